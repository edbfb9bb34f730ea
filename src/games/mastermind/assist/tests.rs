use super::clues::MOST_CLUES;
use super::*;
use crate::chat::Locale;
use crate::games::mastermind::notation::answers::read_reply;
use crate::games::mastermind::rules::pegs::Feedback;

fn advise(rules: pegs::Rules, lies: Lies, line: &str) -> Result<(usize, String), Refusal> {
    let clues = split_clues(line, Locale::En)?;
    let question = Question { clues: &clues, strategy: Strategy::Knuth, lies };
    let (advice, palette) = question.about_pegs(rules, &mut Rng::new())?;
    Ok((advice.remaining, Text::join(advice.lines_in(palette.as_ref()), "\n").to_string()))
}

fn classic(line: &str) -> Result<(usize, String), Refusal> {
    advise(pegs::Rules::CLASSIC, Lies::None, line)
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
    ] {
        assert_eq!(classic(line), Ok(expected.clone()), "{line}");
    }
    for line in ["1122=0", "1122=none", "1122=-", "1122=····"] {
        assert_eq!(classic(line), classic("1122=0,0"), "{line}");
    }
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
        let (remaining, reply) = classic(line).unwrap();
        assert_eq!(remaining, classic(same_as).unwrap().0, "{line}");
        assert!(reply.contains(&format!("Next guess: {guess}")), "{reply}");
    }
}

#[test]
fn a_lie_keeps_what_contradicts_one_clue_but_never_a_denied_guess() {
    let left = |line| advise(pegs::Rules::CLASSIC, Lies::One, line).unwrap().0;
    assert_eq!(left("1122=1,0"), 1295);
    assert_eq!(left("1111=0,1"), 1295);
    // Two answers to one guess leave the codes that give either.
    assert_eq!(left("1122=1,0 1122=0,0"), 256 + 256);
    assert_eq!(left("1122=1,0 3456=4,0"), 1);
}

#[test]
fn a_bad_clue_is_refused_by_its_cause() {
    for (line, cause) in [
        ("1122", "GUESS=BLACK,WHITE"),
        ("1122=x,0", "GUESS=BLACK,WHITE"),
        ("1122=1", "GUESS=BLACK,WHITE"),
        ("1122=1,2,0", "GUESS=BLACK,WHITE"),
        ("1122=1B 2B", "GUESS=BLACK,WHITE"),
        ("1122=1A 2W", "GUESS=BLACK,WHITE"),
        ("1122=99999999,0", "GUESS=BLACK,WHITE"),
        ("1122=2100", "no count"),
        ("crane=00002", "no count"),
        ("112=1,0", "4 pegs"),
        ("RGB=1,0", "has 3"),
        ("1127=1,0", "1 to 6"),
        ("RGBY=1,0 OPWK=0,1", "8 colours, and the game has 6"),
        ("RRGG=1,0 red red blue blue=1,0", "“R” the same colour as “red”"),
        ("1234=3,1", "No secret"),
        ("1234=257,0", "No secret"),
        ("1111=0,0 2222=1,0 1111=1,0", "among: 1111=0,0 1111=1,0"),
        ("1111=0,0 1111=1,0 2222=0,0 2222=1,0", "more than one"),
        (&"1122=1,0 ".repeat(MOST_CLUES + 1), "at most 30"),
    ] {
        let refusal = classic(line).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{line}: {refusal}");
    }
}

proptest::proptest! {
    #[test]
    fn no_line_panics(line in "[0-4 =,:+bwRG●○⚫⚪·−é(\u{fe0f}-]{0,24}") {
        let _ = classic(&line);
    }
}
