//! Mastermind's subcommands.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn assist_and_eval_play_as_knuth_did() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.run("assist pegs --strategy knuth 1122=1,0 --json").json(),
        json!({"clues": [{"guess": "1122", "answer": "1B 0W"}], "remaining": 256, "guess": "1344"})
    );
    assert_eq!(
        sandbox.run("eval pegs --strategy knuth --json").json(),
        json!({"games": 1296, "total": 5801, "mean": 4.476, "max": 5, "distribution": [1, 6, 62, 533, 694]})
    );
}

#[test]
fn best_is_the_default_and_an_opening_may_be_forced() {
    let sandbox = Sandbox::new();
    let best = sandbox.run("eval pegs --json").json();
    assert_eq!((&best["total"], &best["max"]), (&json!(5626), &json!(5)));
    let wasteful = sandbox.run("eval pegs --strategy knuth --opening 1111 --json").json();
    assert!(wasteful["total"].as_u64() > Some(5801));
}

#[test]
fn a_book_is_written_as_it_is_built_in() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("book 4x6 --out made").status, 0);
    let made = std::fs::read_to_string(sandbox.path("made/4x6.txt")).unwrap();
    assert!(made.lines().eq(include_str!("../../books/4x6.txt").lines()));
    sandbox.run("book 9x9 --out made").assert_bad_input("bulls-and-cows");
}

fn with_six_turkish_words() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("six.txt", "Muzaffer\nKadir\nYılmaz\nAbaküs\nSürat\nDemlik\n");
    sandbox
}

#[test]
fn assist_narrows_a_list_of_words() {
    let sandbox = with_six_turkish_words();
    for (clues, left) in [
        ("Muzaffer=2", json!(["demlik", "kadir", "sürat"])),
        ("Muzaffer=2 KADİR=3", json!(["demlik"])),
        ("Muzaffer=2 --length 5", json!(["kadir", "sürat"])),
        ("Muzaffer=2 --counting cartesian", json!(["abaküs", "demlik", "kadir", "sürat"])),
        ("ü=1", json!(["abaküs", "sürat"])),
    ] {
        let line = format!("assist words --language tr --dictionary six.txt --json {clues}");
        let advice = sandbox.run(&line).json();
        assert_eq!(advice["candidates"], left, "{clues}");
        assert_eq!(advice["remaining"], left.as_array().unwrap().len());
    }
}

#[test]
fn eval_plays_every_word() {
    let sandbox = with_six_turkish_words();
    let eval = |options: &str| {
        sandbox
            .run(&format!("eval words --language tr --dictionary six.txt --json {options}"))
            .json()
    };
    assert_eq!(eval("--strategy random")["games"], 6);
    // There are three lengths, so three words are found at once.
    assert_eq!(eval("--length-told")["distribution"][0], 3);
    assert_eq!(eval("--opening jöle")["distribution"][0], 0);
}

#[test]
fn bad_input_is_refused_by_its_cause() {
    let sandbox = with_six_turkish_words();
    let words = "words --language tr --dictionary six.txt";
    for (line, cause) in [
        (
            format!("assist {words} muzaffer=2 kadir=3 demlik=0"),
            "among: KADİR = 3 shared, DEMLİK = 0 shared",
        ),
        (format!("assist {words} quiz=1"), "Turkish letters"),
        (format!("assist {words} kadir=1,0"), "WORD=COUNT"),
        (format!("assist {words} {}=1", "ab".repeat(20)), "too long"),
        (format!("assist {words} --length 200"), "no words"),
        (format!("eval {words} --opening 123"), "Turkish letters"),
        ("eval words --dictionary missing.txt".into(), "missing.txt"),
        ("eval pegs --pegs 5 --colors 4 --no-repeats".into(), "at least 5"),
    ] {
        sandbox.run(&line).assert_bad_input(cause);
    }
}

#[test]
fn assist_answers_in_a_tables_own_colours() {
    let advice = Sandbox::new().run("assist pegs --strategy knuth --json RRGG=1B0W").json();
    assert_eq!((&advice["remaining"], &advice["guess"]), (&json!(256), &json!("1344")));
    assert_eq!(advice["colors"], json!(["R", "G", null, null, null, null]));
}

#[test]
fn two_numbers_and_a_lie_narrow_a_list_of_words() {
    let sandbox = with_six_turkish_words();
    for (clues, left) in [
        ("Muzaffer=2,2 --counting both", json!(["demlik", "kadir", "sürat"])),
        ("kitap=1B2W --counting places --length 5", json!(["kadir"])),
        ("kadir=5,0 --counting places --length 5", json!(["kadir"])),
        ("Muzaffer=2 kadir=1 --lies 1", json!(["demlik", "sürat", "yılmaz"])),
    ] {
        let line = format!("assist words --language tr --dictionary six.txt --json {clues}");
        assert_eq!(sandbox.run(&line).json()["candidates"], left, "{clues}");
    }
    sandbox.run("assist words --counting places").assert_bad_input("--length");
    sandbox.run("eval words --counting places").assert_bad_input("--length-told");
    sandbox.run("eval pegs --lies 2").assert_bad_input("0 lies or 1");
}

#[test]
fn eval_plays_a_sample_that_a_seed_repeats() {
    let sandbox = Sandbox::new();
    let eval = || sandbox.run("eval pegs --lies 1 --games 50 --seed 3 --json").json();
    let report = eval();
    assert_eq!((&report["games"], &report["max"]), (&json!(50), &json!(7)));
    assert_eq!(report, eval());
}
