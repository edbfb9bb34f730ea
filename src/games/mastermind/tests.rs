//! The games, played without an engine. `bot_guesses` has its own tests, which use this table too.

use std::sync::LazyLock;
use std::time::Duration;

use fastrand::Rng;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::group::GuessedTogether;
use super::keypad::Input;
use super::rules::solver::Strategy;
use super::rules::words::Counting;
use super::rules::{pegs, words};
use super::variant::Variant;
use super::*;
use crate::chat::{
    Audience, Locale, Message, PHONE_COLUMNS, Player, Rank, Refusal, Row, Style, Text, Timestamp,
};
use crate::game_api::{Context, Effect, Finish, Game, GameEffect, Halt, Resources, TimerContext};
use crate::language::{Dictionary, Language, Tier};

pub const CLASSIC: pegs::Rules = pegs::Rules::CLASSIC;
pub const WORDS: words::Rules =
    words::Rules { language: Language::English, length: None, counting: Counting::Multiset };

/// Words so long and so alike that they fill a board as fast as anything can.
pub fn long_words() -> Vec<String> {
    let stem = "abcdefghijklmnopqrstuvwxyz";
    let turned = |at: usize| format!("{}{}ab", &stem[at..], &stem[..at]);
    (0..stem.len()).map(turned).collect()
}

/// The id of the first message in a text, less `mastermind-`.
pub fn message_id(text: &Text) -> &str {
    match text {
        Text::Phrase(id, _) => id.trim_start_matches("mastermind-"),
        Text::Joined(parts, _) => message_id(&parts[0]),
        _ => panic!("{text:?} is no message"),
    }
}

pub fn blocked_word() -> &'static str {
    include_str!("../../../dictionaries/en/blocked.txt").lines().next().unwrap()
}

pub static RESOURCES: LazyLock<Resources> = LazyLock::new(|| {
    let mut list = long_words();
    list.extend(["house", "mouse", "tea", "eat", blocked_word()].map(String::from));
    list.sort();
    let dictionary = Dictionary::from_sorted(Language::English, list.iter().map(String::as_str));
    let dictionary = dictionary.with_built_in_tiers();
    assert_eq!(dictionary.tier(blocked_word()), Some(Tier::Blocked));
    let mut resources = Resources::default();
    resources.lexicon.replace(Language::English, dictionary);
    resources
});

/// A game in play, with its clock. Whoever is named Mod is a moderator.
#[derive(Clone)]
pub struct Table<G> {
    pub game: G,
    now: Timestamp,
    changed: Timestamp,
    pub went_to_bottom: bool,
    /// What the last player was told in private.
    pub told: Option<Message<Value>>,
}

impl<G: Game + Clone> Table<G> {
    pub fn start(seed: u64, new: impl FnOnce(&mut Context) -> Result<G, Refusal>) -> Self {
        let player = Player::named("Ann");
        let mut context = Context::for_test(&player, &RESOURCES);
        context.rng = Rng::with_seed(seed);
        let (game, now) = (new(&mut context).unwrap(), Timestamp(0));
        Self { game, now, changed: now, went_to_bottom: false, told: None }
    }

    pub fn effect(
        &self,
        name: &str,
        action: G::Action,
        typed: &str,
    ) -> Result<GameEffect<G>, Refusal> {
        let (player, fields) = (Player::named(name), [(board::FIELD.into(), typed.into())]);
        let mut context = Context {
            now: self.now,
            quiet_for: self.now.since(self.changed),
            fields: &fields,
            rank: if name == "Mod" { Rank::Moderator } else { Rank::Member },
            audience: Audience::Channel,
            ..Context::for_test(&player, &RESOURCES)
        };
        self.game.act(action, &mut context)
    }

    pub fn act(&mut self, name: &str, action: G::Action, typed: &str) -> Result<(), Refusal> {
        let effect = self.effect(name, action, typed)?;
        self.went_to_bottom = matches!(effect, Effect::MoveToBottom(_));
        let (game, told) = match effect {
            Effect::Move(game) | Effect::MoveToBottom(game) | Effect::MoveAndAsk(game, _) => {
                (game, None)
            }
            Effect::MoveAndTell(game, told) => (game, Some(told.map(|action| json!(action)))),
            _ => panic!("the game did not move"),
        };
        self.told = told;
        self.keep(&game);
        Ok(())
    }

    /// What the control with this label does, if the board has one.
    pub fn control(&self, label: &str) -> Option<G::Action> {
        let board = self.game.view(&RESOURCES).unwrap();
        let found = board.controls().into_iter().find(|(it, _)| it.label.to_string() == label);
        found.map(|(control, _)| serde_json::from_value(json!(control.action)).unwrap())
    }

    #[track_caller]
    pub fn press(&mut self, name: &str, label: &str) {
        let action = self.control(label).unwrap_or_else(|| panic!("no {label}: {}", self.text()));
        self.act(name, action, "").unwrap();
    }

    /// Presses the first button of the private message.
    pub fn press_told(&mut self, name: &str) {
        let action = self.told.as_ref().unwrap().controls()[0].0.action.clone();
        self.act(name, serde_json::from_value(action).unwrap(), "").unwrap();
    }

    pub fn wait(&mut self, seconds: u64) {
        self.now = self.now + Duration::from_secs(seconds);
        if self.game.deadline().is_some_and(|deadline| deadline <= self.now) {
            let mut context =
                TimerContext { now: self.now, rng: Rng::with_seed(1), resources: &RESOURCES };
            self.keep(&self.game.timed_out(&mut context));
        }
    }

    pub fn text(&self) -> String {
        self.game.view(&RESOURCES).unwrap().body(Style::Plain, Locale::En)
    }

    #[track_caller]
    pub fn assert_shows(&self, line: &Text) {
        assert!(self.text().contains(&line.to_string()), "{}", self.text());
    }

    #[track_caller]
    pub fn assert_refuses(&self, name: &str, action: G::Action, typed: &str, id: &str) {
        let Refusal(reason) = self.effect(name, action, typed).err().expect("a refusal");
        assert_eq!(message_id(&reason), id);
    }

    /// Each score as its ranking, player and value.
    pub fn scores(&self) -> Vec<String> {
        let scores = self.game.scores().into_iter();
        scores.map(|it| format!("{} {} {}", it.ranking.id, it.player.name, it.value)).collect()
    }

    /// Stores and loads the game, and checks that its board fits a message in every language.
    fn keep(&mut self, game: &G) {
        (self.game, self.changed) = (serde_json::from_value(json!(game)).unwrap(), self.now);
        let board = self.game.view(&RESOURCES).unwrap();
        for body in Locale::ALL.map(|locale| board.body(Style::Markdown, locale)) {
            let mut code = body.split("```").skip(1).step_by(2).flat_map(str::lines);
            assert!(code.all(|line| line.width() <= PHONE_COLUMNS), "{body}");
            assert!(body.chars().count() <= 2000 && board.rows.len() <= 5, "{body}");
        }
        assert!(board.rows.iter().all(|row| !matches!(row, Row::Buttons(it) if it.len() > 5)));
    }
}

/// Each guess of a group, after its player's name.
fn guesses<G: GuessedTogether>(table: &Table<G>) -> Vec<String> {
    let (rules, attempts) = (table.game.rules(), table.game.attempts());
    attempts.iter().map(|it| format!("{} {}", it.player.name, rules.plain(&it.guess))).collect()
}

fn typed(guess: &str) -> Input {
    Input::Typed(guess.to_owned())
}

#[test]
fn a_group_that_runs_out_of_tries_loses_together() {
    use we_guess::Action::Guess;
    let mut table = Table::start(1, |context| WeGuess::new(WORDS, context));
    table.assert_refuses("Ann", Guess(Input::Submit), "horse", "word-unlisted");
    let names = ["Ann", "漢字漢字漢字漢字漢字漢字漢字漢字"].into_iter().cycle();
    for (word, name) in long_words().iter().zip(names).take(WORDS.tries()) {
        assert_eq!(table.game.scores(), []);
        table.act(name, Guess(Input::Submit), word).unwrap();
    }
    assert!(table.game.is_over());
    table.assert_refuses("Ann", Guess(Input::Submit), "tea", "game-over");
    let values: Vec<_> = table.game.scores().iter().map(|score| score.value).collect();
    assert_eq!(values, [Finish::Loss as u64; 2]);
}

#[test]
fn each_player_builds_a_guess_of_their_own() {
    use we_guess::Action::Guess;
    let mut table = Table::start(1, |context| WeGuess::new(pegs::Rules::BULLS_AND_COWS, context));
    for (own, other) in "112345".chars().zip("098765".chars()) {
        table.act("Ann", Guess(Input::Key(own)), "").unwrap();
        table.act("Bo", Guess(Input::Key(other)), "").unwrap();
    }
    table.act("Ann", Guess(Input::Enter), "").unwrap();
    table.act("Bo", Guess(Input::Enter), "").unwrap();
    table.press_told("Bo");
    assert_eq!(guesses(&table), ["Ann 1234", "Bo 0987"]);
    table.assert_refuses("Ann", Guess(Input::Enter), "", "keypad-empty");
    table.assert_refuses("Ann", Guess(typed("1123")), "", "code-repeats");
}

#[test]
fn a_guess_that_is_begun_after_a_quiet_spell_brings_the_board_down() {
    use we_guess::Action::Guess;
    let mut table = Table::start(1, |context| WeGuess::new(CLASSIC, context));
    for (quiet, code, goes_down) in [(10, "1122", false), (200, "3344", true)] {
        table.wait(quiet);
        code.chars().for_each(|key| table.act("Bo", Guess(Input::Key(key)), "").unwrap());
        table.act("Bo", Guess(Input::Enter), "").unwrap();
        assert_eq!(table.went_to_bottom, goes_down);
    }
}

#[test]
fn a_stopped_game_has_its_review_and_an_old_one_gets_it_on_request() {
    let mut table = Table::start(1, |context| WeGuess::new(CLASSIC, context));
    table.act("Bo", we_guess::Action::Guess(typed("1122")), "").unwrap();
    table.game = table.game.halted(Halt::Idle);
    let reviewed = table.text();
    assert!(reviewed.contains("1,296 → ") && reviewed.contains("1123 → "));

    let mut state = json!(table.game);
    state.as_object_mut().unwrap().remove("review");
    table.game = WeGuess::upgrade(1, state).unwrap();
    table.press("Cy", "Review");
    assert_eq!(table.text(), reviewed);
}

#[test]
fn a_review_that_takes_searches_is_the_same_whenever_they_are_made() {
    use we_guess::Action::Guess;
    let rules = pegs::Rules::new(5, 5, true).unwrap();
    let mut table = Table::start(1, |context| WeGuess::new(rules, context));
    table.act("Ann", Guess(typed("11223")), "").unwrap();
    let mut stopped = table.clone();
    stopped.game = stopped.game.halted(Halt::Idle);
    stopped.press("Ann", "Review");

    table.act("Ann", Guess(typed("33445")), "").unwrap();
    (0..2).for_each(|_| table.press("Ann", "Give up"));
    assert!(table.control("Review").is_none() && stopped.control("Review").is_none());
    assert!(table.text().contains("I would have needed"));
    assert_eq!(table.text().lines().last(), stopped.text().lines().last());
}

fn we_guess() -> Table<WeGuess<pegs::Rules>> {
    Table::start(1, |context| WeGuess::new(CLASSIC, context))
}

#[test]
fn a_guess_against_an_older_board_waits_for_its_author() {
    use we_guess::Action::Guess;
    let mut table = we_guess();
    for name in ["Bo", "Cy"] {
        table.act(name, Guess(Input::OpenForm), "").unwrap();
    }
    table.act("Ann", Guess(typed("1111")), "").unwrap();
    table.act("Dee", Guess(typed("4444")), "").unwrap();
    table.wait(20);
    table.act("Cy", Guess(Input::Submit), "3333").unwrap();
    let mut overtaken = table.clone();
    table.act("Bo", Guess(Input::Submit), "2222").unwrap();
    assert_eq!(guesses(&table), ["Ann 1111"]);
    table.press_told("Bo");
    assert_eq!(guesses(&table), ["Ann 1111", "Bo 2222"]);

    // Cy's confirmation is itself overtaken, and is asked for again.
    overtaken.game = table.game;
    overtaken.press_told("Cy");
    assert_eq!(guesses(&overtaken).len(), 2);
    overtaken.press_told("Cy");
    assert_eq!(guesses(&overtaken)[2], "Cy 3333");
}

#[test]
fn nobody_guesses_twice_running_while_another_waits_and_nobody_holds_up_the_game() {
    use we_guess::Action::Guess;
    let mut table = we_guess();
    for code in ["1111", "2222"] {
        table.act("Ann", Guess(typed(code)), "").unwrap();
    }
    table.act("Bo", Guess(Input::Open), "").unwrap();
    table.assert_refuses("Ann", Guess(Input::Open), "", "others-first");
    table.wait(59);
    table.act("Bo", Guess(Input::Key('1')), "").unwrap();
    table.act("Ann", Guess(typed("3333")), "").unwrap();
    assert_eq!(guesses(&table).len(), 2);
    table.wait(1);
    table.press_told("Ann");
    assert_eq!(guesses(&table)[2], "Ann 3333");
}

#[test]
fn two_quick_players_cannot_shut_out_one_who_is_typing() {
    use we_guess::Action::Guess;
    let mut table = we_guess();
    table.act("Cy", Guess(Input::OpenForm), "").unwrap();
    for (name, code) in [("Ann", "1111"), ("Bo", "2222")] {
        table.act(name, Guess(typed(code)), "").unwrap();
        table.wait(10);
    }
    table.assert_refuses("Ann", Guess(Input::Open), "", "others-first");
    table.act("Cy", Guess(Input::Submit), "3333").unwrap();
    table.press_told("Cy");
    table.wait(10);
    table.act("Ann", Guess(typed("4444")), "").unwrap();
    assert_eq!(guesses(&table), ["Ann 1111", "Bo 2222", "Cy 3333", "Ann 4444"]);
}

#[test]
fn giving_up_takes_most_of_those_who_are_there_and_is_a_loss() {
    let mut table = we_guess();
    for (name, code) in [("Bo", "1111"), ("Cy", "2222"), ("Dee", "3333")] {
        table.act(name, we_guess::Action::Guess(typed(code)), "").unwrap();
        table.wait(10);
    }
    table.assert_refuses("Eve", we_guess::Action::GiveUp, "", "only-guessers");
    for (name, label) in
        [("Bo", "Give up"), ("Bo", "Give up"), ("Cy", "Play on"), ("Dee", "Give up")]
    {
        table.press(name, label);
        assert!(!table.game.is_over());
    }
    let mut deserted = table.clone();
    table.press("Cy", "Give up");
    assert_eq!(table.scores()[..2], ["mastermind-pegs-breakers Bo 0", "mastermind-classic Bo 11"]);

    deserted.wait(180);
    deserted.press("Dee", "Give up");
    assert_eq!(deserted.scores(), table.scores());
}

#[test]
fn a_game_that_is_dropped_is_lost_by_those_who_guessed() {
    let (mut shared, mut race) = (we_guess(), duel(1, "1335"));
    assert_eq!(
        [shared.game.halted(Halt::Idle).scores(), race.game.halted(Halt::Idle).scores()],
        [[], []]
    );
    shared.act("Bo", we_guess::Action::Guess(typed("1111")), "").unwrap();
    race.act("Bo", duel::Action::Guess(typed("1111")), "").unwrap();
    (shared.game, race.game) = (shared.game.halted(Halt::Idle), race.game.halted(Halt::Idle));
    assert_eq!(shared.scores(), ["mastermind-pegs-breakers Bo 0", "mastermind-classic Bo 11"]);
    assert_eq!(race.scores(), ["mastermind-pegs-duels Bo 0"]);
}

#[test]
fn the_bots_words_are_pleasant_dictionary_forms_in_every_language() {
    let resources = Resources::default();
    let any = WORDS.pleasant_secrets(&resources);
    for (word, is_secret) in [
        ("house", true),
        ("haloing", false),
        ("peals", false),
        ("excrement", false),
        ("murder", false),
    ] {
        assert_eq!(any.iter().any(|it| it == word), is_secret, "{word}");
    }
    let player = Player::named("Ann");
    for language in Language::ALL {
        let rules = words::Rules { language, length: Some(5), counting: Counting::Places };
        let pleasant = rules.pleasant_secrets(&resources);
        let secret = rules.random_secret(&mut Context::for_test(&player, &resources)).unwrap();
        assert!(pleasant.len() > 400 && pleasant.contains(&secret), "{language:?}");
    }
}

fn duel(seed: u64, secret: &str) -> Table<Duel<pegs::Rules>> {
    let mut table = Table::start(seed, |context| Duel::new(CLASSIC, Strategy::Best, context));
    table.assert_refuses("Bo", duel::Action::Guess(typed("1122")), "", "pin-first");
    table.act("Bo", duel::Action::Pin(Input::Submit), secret).unwrap();
    table.assert_refuses("Cy", duel::Action::Pin(Input::Submit), "1111", "pin-too-late");
    table
}

#[test]
fn the_group_wins_a_duel_before_the_bot_has_its_turn_and_a_rematch_keeps_the_score() {
    let mut table = duel(1, "1335");
    let secret = json!(table.game)["bots_secret"].as_str().unwrap().to_owned();
    assert!(!table.text().contains(&secret));
    table.act("Ann", duel::Action::Guess(typed("1111")), "").unwrap();
    table.wait(5);
    table.act("Bo", duel::Action::Guess(typed(&secret)), "").unwrap();
    assert_eq!(json!(table.game)["bots_turns"].as_array().unwrap().len(), 1);
    assert_eq!(table.scores(), ["mastermind-pegs-duels Ann 2", "mastermind-pegs-duels Bo 2"]);

    let Ok(Effect::Sequel { next, .. }) = table.effect("Cy", duel::Action::Again, "") else {
        panic!("no rematch");
    };
    assert_eq!(next.state()["earlier_wins"], json!({"group": 1, "bot": 0}));
}

#[test]
fn the_bot_wins_a_slow_duel_within_five_guesses_by_another_line_each_time() {
    let lines = (0..6).map(|seed| {
        let mut table = duel(seed, "1335");
        for code in ["1111", "2222", "3333", "4444", "5555"] {
            if !table.game.is_over() {
                table.act("Ann", duel::Action::Guess(typed(code)), "").unwrap();
            }
        }
        assert_eq!(table.scores(), ["mastermind-pegs-duels Ann 0"]);
        json!(table.game)["bots_turns"].to_string()
    });
    assert_eq!(lines.collect::<std::collections::HashSet<_>>().len(), 6);
}

#[test]
fn every_true_answer_has_a_control_or_can_be_typed() {
    let words = ["eerie", "there", "asses", "stone", "tones", "mummy"].map(String::from);
    for counting in [Counting::Multiset, Counting::Cartesian, Counting::Both, Counting::Places] {
        let rules = words::Rules { counting, length: Some(5), ..WORDS };
        for (guess, secret) in words.iter().flat_map(|a| words.iter().map(move |b| (a, b))) {
            let (truth, pad) = (rules.judge(guess, secret), rules.answer_pad(guess));
            let menus = pad.menus.iter().map(|(_, replies)| replies);
            let mut offered = pad.button_rows.iter().chain(menus).flatten();
            assert!(
                guess == secret || offered.any(|&it| it == truth),
                "{rules:?} {guess} {secret}"
            );
            assert!(rules.is_possible(guess, truth));
        }
    }
}

#[test]
fn the_worked_examples_are_right() {
    let label = |counting, secret: &str| {
        let rules = words::Rules { counting, length: Some(5), ..WORDS };
        rules.label(rules.judge(&"eerie".to_owned(), &secret.to_owned())).to_string()
    };
    assert_eq!(label(Counting::Both, "tree"), "3 shared, 7 pairs");
    assert_eq!(label(Counting::Places, "there"), "1B 2W");
}
