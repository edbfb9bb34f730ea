use super::clues::MOST_CLUES;
use super::*;
use crate::chat::Locale;
use crate::games::mastermind::notation::answers::read_reply;
use crate::games::mastermind::rules::pegs::Feedback;
use crate::games::mastermind::tests::message_id;

fn advise(lies: Lies, typed: &str) -> Result<(Advice<pegs::Rules>, Option<Palette>), Refusal> {
    let clues = split_clues(typed, Locale::En)?;
    let question = Question { clues: &clues, strategy: Strategy::Knuth, lies };
    question.about_pegs(pegs::Rules::CLASSIC, &mut Rng::new())
}

/// How many codes remain, and the next guess.
fn classic(typed: &str) -> Result<(usize, Code), Refusal> {
    advise(Lies::None, typed).map(|(advice, _)| (advice.remaining, advice.guess))
}

#[test]
fn answers_are_read_as_people_write_them() {
    let expected = classic("1122=1,2 1344=0,1").unwrap();
    for line in [
        "1122=1,2,1344=0,1;",
        "red red orange orange = 1, 2 / 🔴🟡🟢🟢 = 0 , 1",
        "1 1 2 2=1 2\n1 3 4 4=0 1",
        "1122=1B 2W 1344=0B 1W",
        "1122=1b2w, 1344=1w",
        "1122=2W 1B 1344=W1",
        "1122=1A2B 1344=1B",
        "1122=1 bull and 2 cows 1344=1 cow",
        "1122=1 black peg, 2 white pegs; 1344=1 white.",
        "1122=1 red 2 white red yellow green green=1 white",
        "1122=●○○· 1344=○ · · ·",
        "1122=⚫️⚪️⚪️ 1344=⚪",
        "1122=BWW 1344=w",
        "1122=+1-2 1344=−1",
        "1122=+-- 1344=+0 -1",
        "1122 -> (1, 2) 1344 → [0/1]",
        "1122: 1-2 1344: 0-1",
        "1122 1B 2W 1 3 4 4 0,1",
        "１１２２＝１，２ 1344=0,1",
        "1122 1 2\r\n1344 0 1",
        "red red orange orange 1 2\nred yellow green green 0 1",
        "1122 BWW\n1344 ⚪",
        "1122 - 1,2\n1344 – ○",
        "1122 - 1B 2W 1344 — 0B 1W",
        "1122-1,2 1-3-4-4 - 0,1",
        "1122 - +1-2\n1344 -1",
        "1 1 2 2 : 1 2\n1, 3, 4, 4: 0 1",
        "1 1 2 2 - 1,2\n1, 3, 4, 4 - 0,1",
        "1122 black=1 white=2\n1344 white: 1",
        "1122 1B 2W 1344=0,1",
        "1 red 2 2=1,2\nred 3 green 4=0,1",
        "1. 1122 1B 2W\n2. 1344 0B 1W",
        "1) 1 1 2 2 = 1,2 2) 1 3 4 4 = 0,1",
        "Guess 1 1122 1,2\nGuess 2 - 1344 - 0,1",
        "1 - 1122 - 1,2\n2️⃣ 1344 0,1",
        "• 1122 = 1,2\n* 1344 = 0,1",
        "#1 1122 1,2\n#2 1344 0,1",
        "1: 1122 - 1,2\n\n2: 1344 - 0,1",
        "Guess 1: 1122 -> 1,2\nGuess 2: 1344 -> 0,1",
        "Versuch 1: 1122 1,2 Versuch 2: 1344 0,1",
        "1 1122=1 2 2 1344=0 1",
        "1. 1122 1 black 2 white 2. 1344 0 black 1 white",
        "1 1122 🔴🔴🟠🟠 ●○○·\n2 1344 🔴🟡🟢🟢 ○···",
        "```\n…\n 9 1122 🔴🔴🟠🟠 ●○○·!Ann+2\n10 1344🔴🟡🟢🟢 ○··· 2 Bo\n```",
        "1 1122 🔴🔴🟠🟠 ●○○· Ann Lee 2 1344 🔴🟡🟢🟢 ○···?Bo",
    ] {
        assert_eq!(classic(line), Ok(expected), "{line}");
    }
    for line in
        ["1122=0", "1122=none", "1122=-", "1122=····", "1122 0", "1122 -", "1122 - 0", "1122 none"]
    {
        assert_eq!(classic(line), classic("1122=0,0"), "{line}");
    }
}

#[test]
fn word_clues_are_read_from_lists_and_from_boards() {
    for typed in [
        "stone 2\nchair 1",
        "stone - 2\nchair - 1",
        "stone-2, chair-1",
        "stone 2. chair 1.",
        "1 stone=2 2 chair=1",
        "1. stone: 2 2. chair: 1",
        "1 stone 2 shared 2 chair 1 shared",
        "1 stone 2 Ann\n2 chair 1?Bo+1",
    ] {
        let clues = split_clues(typed, Locale::En).unwrap();
        let read: Vec<_> = clues.iter().map(|it| (it.guess.as_str(), &it.numbers[..])).collect();
        assert_eq!(read, [("stone", &[2][..]), ("chair", &[1])], "{typed}");
    }
    assert_eq!(split_clues("1 blackbird 1● 2○ Ann", Locale::En).unwrap()[0].numbers, [1, 2]);
}

#[test]
fn the_reply_shows_how_each_clue_was_read() {
    let (advice, _) = advise(Lies::None, "1122=----").unwrap();
    let answer = pegs::Rules::CLASSIC.label(Feedback { black: 0, white: 4 });
    assert!(advice.lines().contains(&Reading { guess: "1122".into(), answer }.line()));
}

#[test]
fn every_boards_own_label_reads_back() {
    let (rules, answer) = (pegs::Rules::CLASSIC, Feedback { black: 1, white: 2 });
    for (shown_in, read_in) in Locale::ALL.into_iter().flat_map(|it| [(it, it), (it, Locale::En)]) {
        let label = rules.label(answer).plain(shown_in);
        assert_eq!(read_reply(rules, &rules.code(8), &label, read_in), Ok(answer), "{label}");
    }
}

#[test]
fn a_word_that_names_a_peg_is_still_a_guess() {
    let clues = split_clues("stone=2 black=1 cow = 0 a=1, shared=3 shared", Locale::En).unwrap();
    let read: Vec<_> = clues.iter().map(|it| (it.guess.as_str(), &it.numbers[..])).collect();
    let expected: [(_, &[u16]); 5] =
        [("stone", &[2]), ("black", &[1]), ("cow", &[0]), ("a", &[1]), ("shared", &[3])];
    assert_eq!(read, expected);
}

#[test]
fn a_table_may_have_its_own_colours() {
    for (line, same_as, guess) in [
        ("1 R R G G 1B 0W", "1122=1,0", "R, another"),
        ("RRGG=1,0", "1122=1,0", "R, another colour (1), another colour (2), another colour (2)"),
        (
            "r r g g=1,0 RBYY=0,1",
            "1122=1,0 1344=0,1",
            "B, another colour (1), g, another colour (2)",
        ),
        ("red red white white=1,0 red teal green green=0,1", "1122=1,0 1344=0,1", "teal, "),
        (
            "light blue, light blue, pink, pink=4,0",
            "1122=4,0",
            "light blue, light blue, pink, pink",
        ),
        ("🍎🍎🍐🍐=0,4", "1122=0,4", "🍐, 🍐, 🍎, 🍎"),
    ] {
        let (advice, palette) = advise(Lies::None, line).unwrap();
        assert_eq!(advice.remaining, classic(same_as).unwrap().0, "{line}");
        let named = palette.unwrap().spell(advice.guess).to_string();
        assert!(named.starts_with(guess), "{named}");
    }
}

#[test]
fn a_lie_keeps_what_contradicts_one_clue_but_never_a_denied_guess() {
    let left = |line| advise(Lies::One, line).unwrap().0.remaining;
    assert_eq!(left("1122=1,0"), 1295);
    assert_eq!(left("1111=0,1"), 1295);
    // Two answers to one guess leave the codes that give either.
    assert_eq!(left("1122=1,0 1122=0,0"), 256 + 256);
    assert_eq!(left("1122=1,0 3456=4,0"), 1);
}

#[test]
fn a_bad_clue_is_refused_by_its_cause() {
    for (line, cause) in [
        ("1122", "clue-form"),
        ("1122=x,0", "clue-form"),
        ("1122=1", "clue-form"),
        ("1122=1,2,0", "clue-form"),
        ("1122=1B 2B", "clue-form"),
        ("1122=1A 2W", "clue-form"),
        ("1122=99999999,0", "clue-form"),
        ("1122=2100", "clue-no-count"),
        ("crane=00002", "clue-no-count"),
        ("112=1,0", "code-length"),
        ("RGB=1,0", "code-length"),
        ("1127=1,0", "code-colors"),
        ("RGBY=1,0 OPWK=0,1", "too-many-colors"),
        ("RRGG=1,0 red red blue blue=1,0", "initial-and-name"),
        ("bbBB=1,0", "small-and-capital"),
        ("bbRR=1,0 BBGG=0,1", "small-and-capital"),
        ("1122=\n1,0", "clue-form"),
        ("1122=1\n0", "clue-form"),
        ("1 1122 1B 2X", "clue-form"),
        ("1 1122 🔴🔴🟠🟡 ●○··", "code-length"),
        ("1234=3,1", "clue-impossible"),
        ("1234=257,0", "clue-impossible"),
        ("1111=0,0 2222=1,0 1111=1,0", "assist-stuck"),
        ("1111=0,0 1111=1,0 2222=0,0 2222=1,0", "assist-stuck-twice"),
        (&"1122=1,0 ".repeat(MOST_CLUES + 1), "too-many-clues"),
    ] {
        assert_eq!(message_id(&classic(line).unwrap_err().0), cause, "{line}");
    }
}

proptest::proptest! {
    #[test]
    fn no_line_panics(line in "[0-4 \n.#=,:+bwRG●○⚫⚪·−é(\u{fe0f}-]{0,24}") {
        let _ = classic(&line);
    }
}
