use serde_json::json;

use super::action::Action;
use super::*;
use crate::game_api::Game;
use crate::games::mastermind::keypad::Input;
use crate::games::mastermind::notation::Notation;
use crate::games::mastermind::rules::{pegs, words};
use crate::games::mastermind::tests::{CLASSIC, Table, WORDS, blocked_word, long_words};

type PegTable = Table<BotGuesses<pegs::Rules>>;

fn start<V: Variant>(rules: V, strategy: Strategy, lies: Lies, seed: u64) -> Table<BotGuesses<V>> {
    let setup = Setup { rules, strategy, lies, answerers: Answerers::Anyone };
    Table::start(seed, |context| BotGuesses::new(setup, context))
}

/// Knuth's rule opens with 1122, and follows 1B 0W with 1344, and then 0B 1W with 3526.
fn knuth() -> PegTable {
    start(CLASSIC, Strategy::Knuth, Lies::None, 1)
}

fn pinned<V: Variant>(mut table: Table<BotGuesses<V>>, secret: &str) -> Table<BotGuesses<V>> {
    table.act("Bo", Action::Pin(Input::Submit), secret).unwrap();
    table
}

/// Ann answers the first guess, and the others press the same button just too late.
fn with_three_players(mut table: PegTable) -> PegTable {
    let press = table.control("1B 0W").unwrap();
    for name in ["Ann", "Bo", "Cy"] {
        table.act(name, press.clone(), "").unwrap();
    }
    table.assert_shows("Guess 2: 1344");
    table
}

fn true_answer<V: Variant>(table: &Table<BotGuesses<V>>, secret: &str) -> Action<V::Reply> {
    let (game, index) = (&table.game, table.game.asked().unwrap());
    let reply = game.rules.judge(&game.turns[index].guess, &game.rules.read(secret).unwrap());
    Action::Say(game.question(index), reply)
}

fn answer_truly<V: Variant>(table: &mut Table<BotGuesses<V>>, names: &[&str], secret: &str) {
    while table.game.asked().is_ok() {
        let press = true_answer(table, secret);
        for name in names {
            if !table.game.is_over() {
                table.act(name, press.clone(), "").unwrap();
            }
        }
    }
}

#[test]
fn the_bot_waits_for_the_last_answerers_and_shows_who_is_in_but_not_what_they_said() {
    let mut table = with_three_players(knuth());
    table.press("Bo", "0B 1W");
    table.assert_shows("Answered: Bo\nWaiting for Ann, Cy");
    assert!(!table.text().contains("0B 1W"));
    table.press("Ann", "0B 1W");
    let mut impatient = table.clone();

    table.press("Cy", "0B 1W");
    table.assert_shows("Guess 3: 3526");
    table.assert_shows("Bo+2");

    impatient.wait(14);
    impatient.press("Bo", "0B 1W");
    impatient.assert_shows("Guess 2");
    impatient.wait(1);
    impatient.press("Bo", "1B 2W");
    impatient.assert_shows("Waiting for Ann. ");
}

#[test]
fn a_disagreement_ends_in_agreement_or_a_majority_or_the_earliest_answer() {
    let mut table = with_three_players(knuth());
    table.press("Ann", "1B 1W");
    table.press("Bo", "0B 1W");
    let mut tied = table.clone();
    table.press("Cy", "0B 1W");
    table.assert_shows("0B 1W: Bo, Cy\n1B 1W: Ann\nYou disagree");

    let mut persuaded = table.clone();
    persuaded.press("Ann", "0B 1W");
    persuaded.assert_shows("Guess 3: 3526");

    table.wait(29);
    table.press("Ann", "2B 0W");
    table.wait(1);
    table.assert_shows("Answer 2: 0B 1W, from Bo, Cy");

    tied.wait(15);
    tied.assert_shows("You disagree");
    tied.wait(30);
    tied.assert_shows("Answer 2: 1B 1W, from Ann");
}

#[test]
fn a_late_answer_that_differs_disputes_the_one_taken() {
    let mut table = knuth();
    let late = table.control("1B 0W").unwrap();
    table.press("Ann", "2B 0W");
    table.act("Bo", late.clone(), "").unwrap();
    table.assert_shows("Answer 1 is disputed: Bo says 1B 0W");
    table.assert_refuses("Cy", Action::Amend(0), "", "Only those who played");
    table.press("Bo", "Make answer 1 1B 0W");
    table.assert_shows("Bo changed answer 1.\nGuess 2: 1344");
    table.assert_refuses("Cy", late, "", "corrected");
}

#[test]
fn the_referee_plays_on_from_the_truth_and_gives_points() {
    let mut table = with_three_players(pinned(knuth(), "3632"));
    for (name, label) in [("Ann", "0B 2W"), ("Cy", "0B 1W"), ("Bo", "0B 1W")] {
        table.press(name, label);
    }
    table.assert_shows("Guess 2 earns 0B 1W\n○ Wrong place: 3🟡\n· Not in the secret: 1🔴 4🟢 4🟢");
    table.assert_shows("✅ Cy, Bo\n❌ Ann\nGuess 3: 3526");
    let second_try = Action::Say(table.game.question(1), pegs::Feedback { black: 0, white: 1 });
    table.act("Ann", second_try, "").unwrap();
    table.assert_refuses("Ann", Action::Undo(0), "", "cannot be undone");

    answer_truly(&mut table, &["Bo", "Cy", "Ann"], "3632");
    table.assert_shows("I found it in 5 guesses");
    let points = ["Bo 8", "Cy 6", "Ann 5"].map(|it| format!("mastermind-answers {it}"));
    assert_eq!(table.scores(), points);
}

#[test]
fn only_players_and_moderators_undo_even_once_the_game_is_over() {
    let mut table = knuth();
    let late = table.control("2B 0W").unwrap();
    table.press("Bo", "4B: that's it!");
    table.assert_refuses("Cy", late, "", "over");
    table.assert_refuses("Cy", Action::Undo(0), "", "Only those who played");
    for name in ["Bo", "Mod"] {
        let mut table = table.clone();
        table.press(name, "Undo");
        table.assert_shows(&format!("{name} undid answer 1"));
    }
}

#[test]
fn no_secret_is_taken_once_the_bot_has_shown_a_second_guess() {
    let mut table = start(CLASSIC, Strategy::Best, Lies::None, 1);
    for label in ["2B 2W", "0B 0W", "Change answer 1", "Undo"] {
        table.press("Ann", label);
    }
    assert_eq!(table.game.answered().count(), 0);
    for action in [Action::Seal, Action::Pick, Action::Pin(Input::Submit)] {
        table.assert_refuses("Ann", action, "3456", "too late");
    }
}

#[test]
fn after_a_slip_the_bot_plays_on_and_names_it() {
    let mut table = knuth();
    table.press("Ann", "0B 0W");
    while !table.game.is_stuck() {
        table.act("Ann", true_answer(&table, "1632"), "").unwrap();
    }
    table.press("Ann", "Play on");
    answer_truly(&mut table, &["Ann"], "1632");
    table.assert_shows("Answer 1 should have been “2B 0W”, not “0B 0W”");
}

#[test]
fn one_lie_is_allowed_and_named_and_par_decides() {
    let mut finishes = std::collections::BTreeSet::new();
    for seed in 0..24 {
        let mut table = pinned(start(CLASSIC, Strategy::Best, Lies::One, seed), "2545");
        let say = |table: &PegTable, reply| {
            Action::Say(table.game.question(table.game.asked().unwrap()), reply)
        };
        table.assert_refuses("Cy", say(&table, CLASSIC.win()), "", "not open to you");
        table.act("Cy", true_answer(&table, "2545"), "").unwrap();
        let lie = |table: &PegTable| {
            let index = table.game.asked().unwrap();
            let offered = CLASSIC.answer_pad(&table.game.turns[index].guess).button_rows.concat();
            say(table, offered.into_iter().find(|&it| Some(it) != table.game.truth(index)).unwrap())
        };
        table.act("Cy", lie(&table), "").unwrap();
        table.assert_refuses("Cy", lie(&table), "", "not open to you");
        table.assert_refuses("Cy", Action::Undo(1), "", "cannot be undone");
        answer_truly(&mut table, &["Cy"], "2545");
        table.assert_shows("The lie was answer 2");
        let finish = if table.game.turns.len() == 7 { 2 } else { 0 };
        assert!(table.game.turns.len() <= 7);
        assert_eq!(table.scores(), [format!("mastermind-pegs-liars Cy {finish}")]);
        finishes.insert(finish);
    }
    assert_eq!(finishes.len(), 2);
}

#[test]
fn a_lie_about_a_secret_that_the_bot_does_not_hold_is_not_ranked() {
    let mut table = start(CLASSIC, Strategy::Best, Lies::One, 1);
    answer_truly(&mut table, &["Ann"], "2545");
    table.assert_shows("You never lied");
    assert_eq!(table.game.scores(), []);
}

#[test]
fn the_first_answer_after_a_quiet_spell_brings_the_board_down() {
    let mut table = knuth();
    table.wait(200);
    table.press("Ann", "1B 0W");
    assert!(table.went_to_bottom);
    table.press("Ann", "0B 1W");
    assert!(!table.went_to_bottom);
}

#[test]
fn a_word_is_checked_as_it_is_pinned_or_sealed() {
    let mut table = start(WORDS, Strategy::Best, Lies::None, 1);
    table.assert_refuses("Bo", Action::Seal, "house", "who started");
    for action in [Action::Seal, Action::Pin(Input::Submit)] {
        table.assert_refuses("Ann", action.clone(), "horse", "not in my list");
        table.assert_refuses("Ann", action, blocked_word(), "not in my list");
    }
    table.act("Ann", Action::Seal, "MOUSE").unwrap();
    table.assert_refuses("Ann", Action::Seal, "tea", "too late");
    table.assert_refuses("Ann", true_answer(&table, "mouse"), "", "sealed");
}

#[test]
fn a_sealed_game_stays_hidden_and_counts_for_its_starter() {
    let (mut table, secret) = (start(WORDS, Strategy::Best, Lies::None, 1), &long_words()[25]);
    table.act("Ann", Action::Seal, secret).unwrap();
    assert!(!format!("{:?} {}", table.game, table.text()).to_lowercase().contains(secret));
    while !table.game.is_over() {
        assert_eq!(table.game.scores(), []);
        table.press("Bo", "Score this guess");
    }
    let guesses = table.game.turns.len();
    assert!(guesses >= long_words().len(), "each anagram is named in turn");
    assert_eq!(table.scores(), [format!("mastermind-words-stumpers Ann {guesses}")]);
}

#[test]
fn the_starter_may_keep_the_answers_to_themselves() {
    let mut table = knuth();
    table.game.answerers = Answerers::Starter;
    table.assert_refuses("Bo", table.control("1B 0W").unwrap(), "", "Only Ann");
    table.press("Ann", "1B 0W");
}

#[test]
fn a_revealed_word_is_never_repeated_unless_it_is_listed() {
    let mut table = start(WORDS, Strategy::Best, Lies::None, 1);
    table.assert_refuses("Ann", Action::Reveal, "tea", "not stuck");
    table
        .act("Ann", Action::Answer(crate::games::mastermind::rules::solver::Answer::Score(99)), "")
        .unwrap();
    table.assert_shows("may also be that the word is not in my list");
    for (word, verdict) in
        [("tea", "was TEA"), ("horse", "not in my"), (blocked_word(), "not in my")]
    {
        let mut table = table.clone();
        table.act("Ann", Action::Reveal, word).unwrap();
        table.assert_shows(verdict);
        assert_eq!(table.text().contains(&format!("was {}", word.to_uppercase())), word == "tea");
    }
}

#[test]
fn an_answer_with_no_control_is_typed() {
    let rules = words::Rules { counting: words::Counting::Both, ..WORDS };
    let mut table = start(rules, Strategy::Best, Lies::None, 1);
    let typed = Action::SayTyped(table.game.question(0));
    table.assert_refuses("Ann", typed.clone(), "3,2", "no answer");
    table.act("Ann", typed, "2, 14").unwrap();
    table.assert_shows("2 shared, 14 pairs");
}

#[test]
fn a_probe_of_the_wrong_length_cannot_be_called_the_secret() {
    let rules = words::Rules { length: Some(5), ..WORDS };
    let mut table = start(rules, Strategy::Best, Lies::None, 1);
    let state = json!({
        "starter": table.game.starter, "rules": rules, "strategy": "best",
        "turns": [{"guess": "tea", "answer": null}], "halt": null, "replayed": false,
    });
    table.game = BotGuesses::upgrade(1, state).unwrap();
    table.assert_refuses("Ann", Action::Answer(rules.win()), "", "has 5 letters");
}

#[test]
fn every_size_fits_a_phone_to_the_end() {
    for (pegs, colors, secret) in [(3, 2, "121"), (5, 3, "31223"), (6, 3, "312231")] {
        for lies in [Lies::None, Lies::One] {
            let rules = pegs::Rules::new(pegs, colors, true).unwrap();
            let mut table = pinned(start(rules, Strategy::Best, lies, 1), secret);
            answer_truly(&mut table, &["A name of thirty-two characters!", "漢字漢字漢字"], secret);
            table.assert_shows(&format!("Your secret is {secret}"));
        }
    }
}
