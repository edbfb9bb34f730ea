use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use super::fault::MOST_ENTRIES;
use super::fault::Place::{JsonEntry, Line};
use super::*;
use crate::language::Language::{English, French, German, Russian, Spanish, Turkish};

fn read(file: &ListFile, text: &str, language: Language) -> Result<(String, Tally), ListFault> {
    let words = file.collect(text, language)?;
    words.finish().map(|(words, skipped)| (words.join(" "), skipped))
}

fn words(text: &str, language: Language) -> Result<String, ListFault> {
    read(&ListFile::default(), text, language).map(|(words, _)| words)
}

#[test]
fn an_untidy_list_gives_its_words_and_an_account_of_the_rest() {
    let list = "# mine\n\n  eat \nice cream\n\"ate\",,\ntea%\ndon't\ncafé\nﬁre\nOslo\nNATO\noak*\n";
    let skipped = Tally { count: 5, first: Some(Line(4)) };
    let read = read(&ListFile::default(), list, English);
    assert_eq!(read, Ok(("ate eat fire oak tea".into(), skipped)));
}

#[test]
fn capitals_mark_a_name_only_among_small_letters_and_not_in_german() {
    assert_eq!(words("ELM\nFig\noak\n", English).unwrap(), "elm fig oak");
    assert_eq!(words("Baum\nUNO\ngehen\nrot\nalt\n", German).unwrap(), "alt baum gehen rot");
}

#[test]
fn every_layout_gives_the_same_words() {
    for list in [
        "[My list]\nelm\nfig\noak\nword\n",
        "4\nelm\nfig {new}\noak  # added, rare\nword\n",
        "elm 1,204\nfig 88\noak 7\nword 2.5e-05\n",
        "   1204 elm\n     88 fig\n      7 oak\n      2 word\n",
        "1. elm\n2. fig\n3. oak\n4. word\n",
        "- elm\n- fig\n- oak\n- word\n",
        "'elm',\n'fig',\n'oak',\n'word'\n",
        "elm: a tree\nfig - a fruit, sweet\noak (n.) a tree\nword = name\n",
        "Some trees and their meanings\n\nELM a tree, tall\nFIG fruit\nOAK\nWORD a name\n",
        "Some trees, with their meanings\n\nelm\ta tree\nfig\tfruit\noak\nword\ta name\n",
        "word,9\nelm,8\nfig,7\noak,6\n",
        "elm,9\nword,8\nfig,7\noak,6\n",
        "Entry,Frequency\nelm,9\nword,8\nfig,7\noak,6\n",
        "Trees;;\nSaved;2024-05-01;\n;;\nrank;Word;share\n1;elm;0,5\n2;fig;0,3\n3;oak;0,1\n4;word;0\n",
        "sep=;\nword;count\nelm;1\nfig;2\noak;3\nword;4\n",
        "lemma,word\nelms,elm\nfigs,fig\noaks,oak\nwords,word\n",
        "\"word\",\"sense\"\n\"elm\",\"a tree,\nand its wood\"\nfig,fruit\noak,tree\nword,name\n",
        r#"["elm", "fig", "oak", "word", "ice cream", 4]"#,
        r#"[{"lemma": "a", "Word": "elm"}, {"word": "fig"}, {"word": "oak"}, {"word": "word"}]"#,
        "{\"word\": \"elm\"}\n{\"word\": \"fig\"}\n{\"word\": \"oak\"}\n{\"word\": \"word\"}\n",
        r#"{"elm": 1, "fig": 0.5, "oak": true, "word": 2}"#,
        r#"{"title": "trees", "words": ["elm", "fig", "oak", "word"]}"#,
    ] {
        assert_eq!(words(list, English).as_deref(), Ok("elm fig oak word"), "{list}");
    }
}

#[test]
fn the_heading_of_a_single_column_is_told_by_the_name_of_the_file() {
    for (name, expected) in [("a.CSV", "elm"), ("a.txt", "elm word")] {
        let file = ListFile { path: name.into(), ..ListFile::default() };
        assert_eq!(read(&file, "word\nelm\n", English).unwrap().0, expected);
    }
}

#[test]
fn a_named_column_or_field_is_read_or_missed() {
    let file = ListFile { column: Some("Tree".into()), ..ListFile::default() };
    for list in [
        "word\ttree\noak\telm\nash\tfig\n",
        "tree\nelm\nfig\n",
        r#"[{"word": "oak", "tree": "elm"}, {"tree": "fig"}]"#,
        r#"{"words": ["oak"], "Tree": ["elm", "fig"]}"#,
        r#"{"words": [{"tree": "elm"}, {"tree": "fig"}]}"#,
    ] {
        assert_eq!(read(&file, list, English).unwrap().0, "elm fig", "{list}");
    }
    for list in ["word,count\nelm,1\n", r#"[{"word": "elm"}]"#, r#"{"elm": 1}"#] {
        assert_eq!(read(&file, list, English), Err(ListFault::NoColumn("Tree".into())), "{list}");
    }
}

#[test]
fn what_might_lose_words_is_refused_by_its_cause() {
    use ListFault::{Nested, NoWords, SeveralWords, Slashes, SourceCode};
    for (list, fault) in [
        ("", NoWords(English)),
        ("[]", NoWords(English)),
        ("word,count\n", NoWords(English)),
        ("elm fig oak\nash\nyew fir\n", SeveralWords(Line(1))),
        ("elm\nfig\noak,ash\nyew\n", SeveralWords(Line(3))),
        ("elm\telms\nfig\noak\n", SeveralWords(Line(1))),
        ("1. elm 2. fig\n", SeveralWords(Line(1))),
        ("a: ash, aspen\ne: elder, elm\n", SeveralWords(Line(1))),
        ("word,count,word,count\nelm,1,fig,2\n", SeveralWords(Line(1))),
        ("word,count\nelm,1,fig,2\n", SeveralWords(Line(2))),
        ("count\n9\n8\n", ListFault::MostlyNoWords(Line(2))),
        ("// mine\n[\"elm\"]", SourceCode(Line(2))),
        ("2\nelm/S\nfig\n", Slashes(Line(2))),
        ("elm\nfig/oak\n", Slashes(Line(2))),
        ("elm\nfig:oak\n", SeveralWords(Line(2))),
        ("const trees = [\n'elm',\n];", SourceCode(Line(1))),
        ("elm\n<b>fig</b>\n", ListFault::Unknown(Line(2), "<b>fig</b>".into())),
        ("elm.\nfig.\noak\n", ListFault::MostlyNoWords(Line(1))),
        (
            "word\tsense\n\nfig\t\"a fruit\noak\ta tree\nash\ta tree\n",
            ListFault::OpenQuote(Line(3)),
        ),
        (r#"[["elm", "fig"]]"#, ListFault::ArrayOfArrays),
        (r#"{"first": "elm", "second": "fig"}"#, Nested("first".into())),
        (r#"{"name": "trees", "data": {"words": ["elm"]}}"#, Nested("data".into())),
        (r#"{"words": "elm fig oak"}"#, Nested("words".into())),
        (
            r#"{"words": ["elm"], "more": ["fig"]}"#,
            ListFault::TwoArrays("words".into(), "more".into()),
        ),
        (r#"[{"word": "elm"}, {"tree": "fig"}]"#, ListFault::NoWordField(JsonEntry(2))),
    ] {
        assert_eq!(words(list, English), Err(fault), "{list}");
    }
    for list in ["[\"elm\",\n\"fig\"", "['elm', 'fig']"] {
        assert!(matches!(words(list, English), Err(ListFault::Invalid { format: "JSON", .. })));
    }
}

#[test]
fn a_list_in_another_language_is_refused() {
    for (list, asked, found) in [
        ("ağaç\nçiçek\nkuş\nten\n", English, Turkish),
        ("kitap\nkalem\nelma\nbalık\nten\n", English, Turkish),
        ("стол,5\nрека,4\n", Turkish, Russian),
        ("Haus\nBaum\nKatze\nStraße\nWasser\n", English, German),
        ("maison\nchien\nété\narbre\n", English, French),
        ("casa\nperro\nárbol\nagua\nniño\n", German, Spanish),
        ("perro\ngato\nsilla\ntiempo\nciudad\nmujer\n", English, Spanish),
        ("bread\nwhich\nwould\nthink\nhouse\nagain\n", German, English),
        ("tea\nstone\n", Russian, English),
    ] {
        assert_eq!(words(list, asked), Err(ListFault::OtherLanguage { asked, found }), "{list}");
    }
    let greek = ListFault::UnknownLanguage { asked: English, example: "λόγος".into() };
    assert_eq!(words("λόγος\nφως\ntea\n", English), Err(greek));
    assert_eq!(words("tea\nstone\nrôle\n", English).unwrap(), "stone tea");
    assert_eq!(words("zzyzx\nperro\n", English).unwrap(), "perro zzyzx");
}

#[test]
fn too_many_entries_are_refused_before_they_are_parsed() {
    let list = format!("[\"a\"{}]", ",0".repeat(MOST_ENTRIES));
    assert_eq!(words(&list, English), Err(ListFault::TooManyEntries));
}

const TREES: [&str; 12] =
    ["alder", "ash", "beech", "cedar", "elm", "fig", "fir", "larch", "oak", "pine", "teak", "yew"];

proptest! {
    #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

    /// One space between two words is left out: that is how a phrase is written.
    #[test]
    fn a_damaged_or_rewrapped_list_gives_all_its_words_or_a_refusal(
        trees in subsequence(&TREES[..], 4..=12),
        entry in select(&["{}", "{} 7", "7,{}", "\"{}\"", "{}%", "- {}", "{}\t0.5"][..]),
        per_line in 1..5usize,
        gap in select(&[",", ", ", ";", "\t", "|", "  "][..]),
        joins in vec(any::<Index>(), 0..3),
        wrapping in select(&[
            "{}", "[{}]", "{\"words\": [{}]}", "{\"a\": {\"b\": [{}]}}", "trees = [\n{}\n]",
            "word\n{}", "word,count\n{}", "My trees\n\n{}", "```\n{}\n```",
        ][..]),
    ) {
        let joins: Vec<usize> = joins.iter().map(|join| join.index(trees.len())).collect();
        let mut list = String::new();
        for (index, tree) in trees.iter().enumerate() {
            let is_joined = index % per_line > 0 || joins.contains(&index);
            list.push_str(if index == 0 { "" } else if is_joined { gap } else { "\n" });
            list.push_str(&entry.replace("{}", tree));
        }
        let list = wrapping.replace("{}", &list);
        // Below these headings, a word after a comma is in the column of counts.
        prop_assume!(!wrapping.contains("count") || !list[11..].contains(','));
        if let Ok(words) = words(&list, English) {
            let words: BTreeSet<&str> = words.split(' ').collect();
            prop_assert!(trees.iter().all(|tree| words.contains(tree)), "{list:?} gave {words:?}");
        }
    }

    #[test]
    fn no_text_makes_a_word_that_it_does_not_hold(text in "[abc1 ,;:/\t\n\"\\[\\]{}]{0,40}") {
        for word in words(&text, English).unwrap_or_default().split_whitespace() {
            prop_assert!(text.replace('"', "").contains(word));
        }
    }
}
