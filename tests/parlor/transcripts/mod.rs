//! Whole games, played through `parlor chat`.
//!
//! A snapshot is both the script and the expected output: its prompts hold what is typed. To add a
//! game, write a new `.snap` with the prompts alone, run the test, and review the difference.

use std::fs;

use crate::sandbox::Sandbox;

fn typed_in(transcript: &str) -> String {
    let typed = transcript.lines().filter_map(|line| {
        let (name, typed) = line.split_once('>').unwrap_or(("", line));
        let is_prompt = !name.is_empty() && name.chars().all(char::is_alphabetic);
        if is_prompt { Some(typed) } else { line.strip_prefix("...") }
    });
    typed.map(|line| line.trim().to_owned() + "\n").collect()
}

/// A deadline is shown by the real clock.
fn without_times(transcript: &str) -> String {
    let hide = |part: &str| match part.strip_suffix(" UTC").and_then(|it| it.rsplit_once(' ')) {
        Some((before, _)) => format!("{before} HH:MM:SS UTC"),
        None => part.to_owned(),
    };
    transcript.split_inclusive(" UTC").map(hide).collect()
}

/// A link has a random port and a random token.
fn without_links(transcript: &str) -> String {
    let hide = |line: &str| match line.split_once("http://127.0.0.1:") {
        Some((label, _)) => format!("{label}LINK\n"),
        None => line.to_owned(),
    };
    transcript.split_inclusive('\n').map(hide).collect()
}

#[test]
fn every_transcript_replays() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/parlor/transcripts");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let transcripts: Vec<_> = files.filter(|path| path.extension().unwrap() == "snap").collect();
    assert!(!transcripts.is_empty());
    for path in transcripts {
        let script = typed_in(&fs::read_to_string(&path).unwrap());
        let finished = Sandbox::new().pipe("chat --seed 1", script);
        assert_eq!((finished.status, finished.err.as_str()), (0, ""), "{}", path.display());
        insta::with_settings!(
            {snapshot_path => "", prepend_module_to_snapshot => false, omit_expression => true},
            {insta::assert_snapshot!(path.file_stem().unwrap().to_str(), without_links(&without_times(&finished.out)))}
        );
    }
}

#[test]
fn chat_goes_on_where_it_left_off_and_keeps_out_of_the_bots_database() {
    let sandbox = Sandbox::new();
    sandbox.pipe("chat", "/mastermind pegs bot-guesses strategy:knuth\r\nWe agreed\r\n1B 0W\r\n");
    assert!(sandbox.pipe("chat", "0B 1W\n").out.contains("44 codes fit"));
    assert!(sandbox.path("parlor-chat.db").exists() && !sandbox.path("parlor.db").exists());
}
