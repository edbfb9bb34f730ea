use serde_json::json;

use super::action::Action;
use super::poll::Stage;
use super::*;
use crate::chat::{Locale, Style, Text};
use crate::game_api::Game;
use crate::games::mastermind::keypad::Input;
use crate::games::mastermind::notation::Notation;
use crate::games::mastermind::rules::pegs::{self, Feedback};
use crate::games::mastermind::rules::solver::Answer;
use crate::games::mastermind::rules::words;
use crate::games::mastermind::tests::{CLASSIC, RESOURCES, Table, WORDS, blocked_word, long_words};

type PegTable = Table<BotGuesses<pegs::Rules>>;

fn start<V: Variant>(rules: V, strategy: Strategy, lies: Lies, seed: u64) -> Table<BotGuesses<V>> {
    let setup = Setup { rules, strategy, lies, answerers: Answerers::Anyone };
    Table::start(seed, |context| BotGuesses::new(setup, context))
}

/// Knuth's rule opens with 1122, and follows 1B 0W with 1344, and then 0B 1W with 3526.
fn knuth() -> PegTable {
    start(CLASSIC, Strategy::Knuth, Lies::None, 1)
}

/// Ann has started the game, and these join her.
fn joined<V: Variant>(mut table: Table<BotGuesses<V>>, names: &[&str]) -> Table<BotGuesses<V>> {
    for name in names {
        table.press(name, "Join");
    }
    table
}

fn agreed<V: Variant>(mut table: Table<BotGuesses<V>>) -> Table<BotGuesses<V>> {
    table.press("Ann", "We agreed on one");
    table
}

fn pinned<V: Variant>(mut table: Table<BotGuesses<V>>, secret: &str) -> Table<BotGuesses<V>> {
    table.act("Ann", Action::Pin(Input::Submit), secret).unwrap();
    table
}

fn press_each(table: &mut PegTable, presses: &[(&str, &str)]) {
    for (name, label) in presses {
        table.press(name, label);
    }
}

fn answers(table: &PegTable) -> Vec<(u8, u8)> {
    table.game.answered().map(|(.., it)| (it.black, it.white)).collect()
}

fn awaited(table: &PegTable) -> Vec<&str> {
    table.game.poll.awaited().map(|player| player.name.as_str()).collect()
}

fn told(table: &PegTable) -> String {
    table.told.as_ref().unwrap().body(Style::Plain, Locale::En)
}

fn say<V: Variant>(table: &Table<BotGuesses<V>>, reply: V::Reply) -> Action<V::Reply> {
    Action::Say(table.game.question(table.game.asked().unwrap()), reply)
}

fn true_answer<V: Variant>(table: &Table<BotGuesses<V>>, secret: &str) -> Action<V::Reply> {
    let (game, index) = (&table.game, table.game.asked().unwrap());
    let secret = game.rules.read(secret, Locale::En).unwrap();
    say(table, game.rules.judge(&game.turns[index].guess, &secret))
}

fn a_lie(table: &PegTable) -> Action<Feedback> {
    let index = table.game.asked().unwrap();
    let offered = CLASSIC.answer_pad(&table.game.turns[index].guess).button_rows.concat();
    say(table, offered.into_iter().find(|&it| Some(it) != table.game.truth(index)).unwrap())
}

/// Plays until the bot has found the secret or is stuck.
fn answer_truly<V: Variant>(table: &mut Table<BotGuesses<V>>, names: &[&str], secret: &str) {
    while table.game.asked().is_ok() {
        if table.game.deadline().is_some() {
            table.wait(15);
            continue;
        }
        let press = true_answer(table, secret);
        for name in names {
            table.act(name, press.clone(), "").unwrap();
        }
    }
}

fn offers_answers<V: Variant>(table: &Table<BotGuesses<V>>) -> bool {
    let board = table.game.view(&RESOURCES).unwrap();
    board.controls().iter().any(|(control, _)| matches!(control.action, Action::Say(..)))
}

#[test]
fn a_game_opens_with_its_table_and_one_tap_begins_it() {
    let table = start(CLASSIC, Strategy::Best, Lies::None, 1);
    assert!(table.game.view(&RESOURCES).unwrap().controls().len() <= 8 && !offers_answers(&table));
    for label in ["Pick one for us", "We agreed on one"] {
        let mut table = table.clone();
        table.press("Ann", label);
        table.press("Ann", "0B 0W");
        assert_eq!(answers(&table).len(), 1);
        for action in [
            Action::Seal,
            Action::Pick,
            Action::Agree,
            Action::AllowLie(true),
            Action::Pin(Input::Submit),
        ] {
            table.assert_refuses("Ann", action, "3456", "pin-too-late");
        }
    }
}

#[test]
fn the_table_keeps_its_players_when_the_lie_is_switched_and_for_the_next_game() {
    let mut table = joined(knuth(), &["Bo"]);
    table.press("Cy", "Allow one lie");
    assert_eq!((table.game.par(), awaited(&table)), (Some(6), vec!["Ann", "Bo", "Cy"]));
    table.press("Bo", "No lie");
    let mut table = pinned(table, "3632");
    answer_truly(&mut table, &["Bo", "Cy"], "3632");
    let player = Player::named("Dee");
    table.game = table.game.sequel(&mut Context::for_test(&player, &RESOURCES)).unwrap();
    assert_eq!((table.game.par(), awaited(&table)), (None, vec!["Dee", "Bo", "Cy"]));
}

#[test]
fn the_bot_waits_from_the_first_guess_until_someone_has_missed_two() {
    let mut table = agreed(joined(knuth(), &["Bo", "Cy"]));
    press_each(&mut table, &[("Bo", "1B 0W"), ("Ann", "1B 0W")]);
    assert!(!table.text().contains("1B 0W"), "an answer could be copied");
    table.wait(14);
    assert_eq!((answers(&table), awaited(&table)), (vec![], vec!["Cy"]));
    table.wait(1);
    assert_eq!((answers(&table), awaited(&table)), (vec![(1, 0)], vec!["Bo", "Ann", "Cy"]));

    press_each(&mut table, &[("Bo", "0B 1W"), ("Ann", "0B 1W")]);
    table.wait(15);
    assert_eq!(awaited(&table), ["Bo", "Ann"]);
    table.press("Cy", "Join");
    assert_eq!(awaited(&table), ["Bo", "Ann", "Cy"]);
}

#[test]
fn a_right_answer_that_the_next_guess_has_overtaken_counts_for_its_own() {
    let table = joined(knuth(), &["Bo"]);
    for mut table in [pinned(table.clone(), "3632"), agreed(table)] {
        table.press("Ann", "1B 0W");
        table.wait(15);
        table.wait(40);
        table.press("Bo", "1B 0W");
        assert_eq!((results::points(&table.game)[1].1, awaited(&table)), (1, vec!["Ann", "Bo"]));
        assert_eq!(told(&table), text!("mastermind-too-late", number = 1u8).to_string());

        table.press("Bo", "1B 0W");
        assert_eq!(awaited(&table), ["Ann"]);
    }
}

#[test]
fn one_quick_player_does_not_answer_for_a_table_of_four() {
    let mut table = agreed(joined(knuth(), &["Bo", "Cy", "Dee"]));
    let late = table.control("1B 0W").unwrap();
    table.press("Bo", "1B 1W");
    table.wait(20);
    let mut in_time = table.clone();
    in_time.press("Ann", "1B 0W");
    in_time.press("Cy", "1B 0W");
    in_time.wait(15);
    assert_eq!(answers(&in_time), [(1, 0)]);

    table.wait(25);
    for (name, stands) in [("Ann", (1, 1)), ("Cy", (1, 1)), ("Dee", (1, 0))] {
        table.act(name, late.clone(), "").unwrap();
        assert_eq!((answers(&table), table.game.asked()), (vec![stands], Ok(1)));
    }
}

#[test]
fn a_player_who_is_one_guess_behind_gets_time_to_catch_up() {
    let mut table = pinned(joined(knuth(), &["Bo"]), "3632");
    table.press("Ann", "1B 0W");
    table.wait(15);
    table.press("Ann", "0B 1W");
    table.wait(10);
    table.press("Bo", "1B 0W");
    table.wait(14);
    assert_eq!(answers(&table).len(), 1);
    table.wait(1);
    assert_eq!(answers(&table).len(), 2);
}

#[test]
fn a_proposed_lie_waits_for_the_slow_and_a_later_vote_backs_no_other() {
    let mut table =
        pinned(joined(start(CLASSIC, Strategy::Best, Lies::One, 1), &["Bo", "Cy"]), "2545");
    let lie = a_lie(&table);
    table.act("Ann", lie.clone(), "").unwrap();
    table.wait(15);
    let mut backed = table.clone();
    backed.act("Bo", lie.clone(), "").unwrap();
    backed.wait(15);
    assert_eq!(backed.game.lie(), Some(0));

    table.wait(30);
    for (name, press) in [("Bo", lie), ("Cy", a_lie(&table))] {
        table.act(name, press, "").unwrap();
        assert_eq!(told(&table), text!("mastermind-vote-too-late", number = 1u8).to_string());
    }
    assert_eq!((table.game.lie(), table.game.turns[0].votes.iter().count()), (None, 1));
    assert_eq!(awaited(&table), ["Ann", "Bo", "Cy"]);
}

#[test]
fn a_majority_stands_at_once_and_a_tie_is_debated() {
    let mut table = agreed(joined(knuth(), &["Bo", "Cy"]));
    press_each(&mut table, &[("Ann", "1B 1W"), ("Bo", "1B 0W")]);
    let mut tied = table.clone();
    table.press("Cy", "1B 0W");
    assert_eq!(answers(&table), [(1, 0)]);

    tied.wait(15);
    assert!(matches!(tied.game.poll.stage, Stage::Debating(_)));
    tied.assert_shows(&text!("mastermind-tie"));
    let mut persuaded = tied.clone();
    persuaded.press("Ann", "1B 0W");
    assert_eq!(answers(&persuaded), [(1, 0)]);
    tied.wait(30);
    assert_eq!(answers(&tied), [(1, 1)]);
    tied.assert_shows(&text!("mastermind-tied", number = 1u8, answer = Text::data("1B 1W")));
}

#[test]
fn a_late_answer_that_differs_is_a_dispute_until_it_is_taken_or_outvoted() {
    let mut table = agreed(knuth());
    let late = table.control("1B 0W").unwrap();
    table.press("Ann", "2B 0W");
    table.act("Bo", late.clone(), "").unwrap();
    table.assert_refuses("Cy", Action::Amend(0), "", "only-players");

    let mut outvoted = table.clone();
    outvoted.press("Cy", "Keep 2B 0W");
    assert!(controls::open_dispute(&outvoted.game).is_none() && !outvoted.text().contains('?'));
    outvoted.assert_refuses("Bo", Action::Amend(0), "", "nothing-to-undo");

    table.press("Bo", "Make answer 1 1B 0W");
    assert_eq!(answers(&table), [(1, 0)]);
    table.assert_refuses("Cy", late, "", "question-gone");
}

#[test]
fn the_referee_plays_on_from_the_truth_and_gives_points() {
    let mut table = pinned(joined(knuth(), &["Bo", "Cy"]), "3632");
    press_each(&mut table, &[("Ann", "0B 2W"), ("Cy", "1B 0W"), ("Bo", "1B 0W")]);
    assert_eq!(answers(&table), [(1, 0)]);
    let second_try = Action::Say(table.game.question(0), Feedback { black: 1, white: 0 });
    table.act("Ann", second_try, "").unwrap();
    table.assert_refuses("Ann", Action::Undo(0), "", "no-undo");

    // The fifth guess is the one code left, so nobody is asked.
    answer_truly(&mut table, &["Bo", "Cy", "Ann"], "3632");
    assert_eq!(table.game.turns.len(), 5);
    table.assert_shows(&text!("mastermind-right", players = Text::data("Bo, Cy, Ann")));
    let points = ["Bo 7", "Cy 5", "Ann 3"].map(|it| format!("mastermind-answers {it}"));
    assert_eq!(table.scores(), points);
}

#[test]
fn only_players_and_moderators_undo_even_once_the_game_is_over() {
    let mut table = agreed(knuth());
    let late = table.control("2B 0W").unwrap();
    table.press("Ann", "4B: that's it!");
    table.assert_refuses("Cy", late, "", "game-over");
    table.assert_refuses("Cy", Action::Undo(0), "", "only-players");
    for name in ["Ann", "Mod"] {
        let mut table = table.clone();
        table.press(name, "Undo");
        assert_eq!(table.game.asked(), Ok(0));
    }
}

#[test]
fn the_last_code_that_fits_is_named_unasked_and_a_slip_can_still_be_found() {
    let mut table = agreed(knuth());
    table.press("Ann", "0B 0W");
    loop {
        answer_truly(&mut table, &["Ann"], "1632");
        if !table.game.is_over() {
            break;
        }
        table.press("Ann", "Undo");
        assert!(offers_answers(&table) && table.game.deadline().is_none());
    }
    table.press("Ann", "Play on");
    answer_truly(&mut table, &["Ann"], "1632");
    let Phase::Found(secret) = table.game.phase() else { panic!("{}", table.text()) };
    let [right, given] = [2, 0].map(|black| Feedback { black, white: 0 });
    assert_eq!(results::false_answers(&table.game, secret), [(0, right, given)]);
}

#[test]
fn a_lie_takes_more_than_half_of_the_table() {
    let table =
        pinned(joined(start(CLASSIC, Strategy::Best, Lies::One, 1), &["Bo", "Cy", "Dee"]), "2545");
    for (liars, honest, is_told) in [
        (&["Ann"][..], &[][..], false),
        (&["Ann", "Bo"], &[], false),
        (&["Ann", "Bo"], &["Cy"], false),
        (&["Ann", "Bo"], &["Cy", "Dee"], false),
        (&["Ann", "Bo", "Cy"], &[], true),
        (&["Ann", "Bo", "Cy"], &["Dee"], true),
    ] {
        let (lie, truth, mut table) = (a_lie(&table), true_answer(&table, "2545"), table.clone());
        for (names, press) in [(liars, lie), (honest, truth)] {
            for name in names {
                table.act(name, press.clone(), "").unwrap();
            }
        }
        while answers(&table).is_empty() {
            table.wait(15);
        }
        assert_eq!(
            (answers(&table).len(), table.game.lie().is_some()),
            (1, is_told),
            "{liars:?} {honest:?}"
        );
    }
}

#[test]
fn once_the_lie_is_told_the_bot_plays_on_move_by_move_and_par_decides() {
    let mut finishes = std::collections::BTreeSet::new();
    for seed in 0..24 {
        let mut table = pinned(start(CLASSIC, Strategy::Best, Lies::One, seed), "2545");
        table.assert_refuses("Ann", say(&table, CLASSIC.win()), "", "must-be-true");
        table.act("Ann", true_answer(&table, "2545"), "").unwrap();
        table.act("Ann", a_lie(&table), "").unwrap();
        table.assert_refuses("Ann", a_lie(&table), "", "must-be-true");
        table.assert_refuses("Ann", Action::Undo(1), "", "no-undo");
        assert_eq!(table.game.halted(Halt::Idle).scores()[0].value, 0);
        while !table.game.is_over() {
            let before = answers(&table).len();
            assert!(!offers_answers(&table));
            table.wait(3);
            assert_eq!(answers(&table).len(), before + 1);
        }
        let finish = if table.game.turns.len() == 7 { 2 } else { 0 };
        assert!(table.game.turns.len() <= 7 && table.game.lie() == Some(1));
        assert_eq!(table.scores(), [format!("mastermind-pegs-liars Ann {finish}")]);
        finishes.insert(finish);
    }
    assert_eq!(finishes.len(), 2);
}

#[test]
fn with_a_lie_allowed_the_codes_that_fit_still_fall() {
    let mut table = agreed(start(CLASSIC, Strategy::Best, Lies::One, 1));
    table.press("Ann", "1B 1W");
    let Outlook { left, needing_a_lie, .. } = table.game.turns[1].outlook.unwrap();
    assert!(left == 1295 && left - needing_a_lie < 300);
    table.assert_shows(&pegs::Rules::left(left - needing_a_lie));
}

#[test]
fn a_lie_about_a_secret_that_the_bot_does_not_hold_is_not_ranked() {
    let mut table = agreed(start(CLASSIC, Strategy::Best, Lies::One, 1));
    answer_truly(&mut table, &["Ann"], "2545");
    assert!(table.game.is_over());
    assert_eq!(table.game.scores(), []);
}

#[test]
fn the_first_answer_after_a_quiet_spell_brings_the_board_down() {
    let mut table = agreed(knuth());
    table.wait(200);
    table.press("Ann", "1B 0W");
    assert!(table.went_to_bottom);
    table.press("Ann", "0B 1W");
    assert!(!table.went_to_bottom);
}

#[test]
fn a_word_is_checked_as_it_is_pinned_or_sealed() {
    let mut table = start(WORDS, Strategy::Best, Lies::None, 1);
    table.assert_refuses("Bo", Action::Seal, "house", "only-starter-seals");
    for action in [Action::Seal, Action::Pin(Input::Submit)] {
        table.assert_refuses("Ann", action.clone(), "horse", "word-unlisted");
        table.assert_refuses("Ann", action, blocked_word(), "word-unlisted");
    }
    table.act("Ann", Action::Seal, "MOUSE").unwrap();
    table.assert_refuses("Ann", true_answer(&table, "mouse"), "", "sealed");
}

#[test]
fn a_sealed_game_stays_hidden_plays_itself_and_counts_for_its_starter() {
    let (mut table, secret) = (start(WORDS, Strategy::Best, Lies::None, 1), &long_words()[25]);
    table.act("Ann", Action::Seal, secret).unwrap();
    assert!(!format!("{:?} {}", table.game, table.text()).to_lowercase().contains(secret));
    while !table.game.is_over() {
        assert!(table.game.scores().is_empty() && !offers_answers(&table));
        table.wait(3);
    }
    let guesses = table.game.turns.len();
    assert!(guesses >= long_words().len(), "each anagram is named in turn");
    assert_eq!(table.scores(), [format!("mastermind-words-stumpers Ann {guesses}")]);
}

#[test]
fn the_starter_may_keep_the_answers_to_themselves() {
    let mut table = knuth();
    table.game.answerers = Answerers::Starter;
    table.assert_refuses("Bo", Action::Agree, "", "starter-answers");
    let mut table = agreed(table);
    table.assert_refuses("Bo", table.control("1B 0W").unwrap(), "", "starter-answers");
    table.press("Ann", "1B 0W");
    assert_eq!(answers(&table), [(1, 0)]);
}

#[test]
fn a_revealed_word_is_never_repeated_unless_it_is_listed() {
    let mut table = agreed(start(WORDS, Strategy::Best, Lies::None, 1));
    table.assert_refuses("Ann", Action::Reveal, "tea", "not-stuck");
    table.act("Ann", say(&table, Answer::Score(99)), "").unwrap();
    table.assert_shows(&text!("mastermind-may-be-unlisted"));
    for word in ["tea", "horse", blocked_word()] {
        let mut table = table.clone();
        table.act("Ann", Action::Reveal, word).unwrap();
        let named = text!("mastermind-revealed", secret = WORDS.show(&word.to_owned()));
        assert_eq!(table.text().contains(&named.to_string()), word == "tea");
    }
}

#[test]
fn an_answer_with_no_control_is_typed() {
    let rules = words::Rules { counting: words::Counting::Both, ..WORDS };
    let mut table = agreed(start(rules, Strategy::Best, Lies::None, 1));
    let typed = Action::SayTyped(table.game.question(0));
    table.assert_refuses("Ann", typed.clone(), "3,2", "not-an-answer");
    table.act("Ann", typed, "2, 14").unwrap();
    assert_eq!(table.game.turns[0].answer, rules.reply_from(&[2, 14]));
}

#[test]
fn a_stored_game_with_no_answer_yet_takes_an_answer_or_a_secret() {
    let rules = words::Rules { length: Some(5), ..WORDS };
    let mut table = start(rules, Strategy::Best, Lies::None, 1);
    let state = json!({
        "starter": table.game.starter, "rules": rules, "strategy": "best",
        "turns": [{"guess": "tea", "answer": null}], "halt": null, "replayed": false,
    });
    table.game = BotGuesses::upgrade(1, state).unwrap();
    assert!(pinned(table.clone(), "house").game.referee().is_some());
    let question = table.game.question(0);
    table.assert_refuses("Bo", Action::Say(question, rules.win()), "", "word-length");
    table.act("Bo", Action::Say(question, Answer::Score(1)), "").unwrap();
    assert_eq!(table.game.asked(), Ok(1));
}

#[test]
fn every_size_fits_a_phone_to_the_end() {
    let names = ["Ann", "A name of thirty-two characters!", "漢字漢字漢字"];
    for (pegs, colors, secret) in [(3, 2, "121"), (5, 3, "31223"), (6, 3, "312231")] {
        for lies in [Lies::None, Lies::One] {
            let rules = pegs::Rules::new(pegs, colors, true).unwrap();
            let mut table = pinned(joined(start(rules, Strategy::Best, lies, 1), &names), secret);
            answer_truly(&mut table, &names, secret);
            assert!(matches!(table.game.phase(), Phase::Found(it) if it.to_string() == secret));
        }
    }
}
