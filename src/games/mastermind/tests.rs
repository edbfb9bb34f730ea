//! The games, played without an engine. `bot_guesses` has its own tests, which use this table too.

use std::sync::LazyLock;
use std::time::Duration;

use fastrand::Rng;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::keypad::Input;
use super::rules::solver::Strategy;
use super::rules::words::Counting;
use super::rules::{pegs, words};
use super::variant::Variant;
use super::*;
use crate::chat::{Audience, Locale, PHONE_COLUMNS, Player, Rank, Refusal, Row, Style, Text, Timestamp};
use crate::game_api::{Context, Effect, Finish, Game, GameEffect, Resources, TimerContext};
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
}

impl<G: Game + Clone> Table<G> {
    pub fn start(seed: u64, new: impl FnOnce(&mut Context) -> Result<G, Refusal>) -> Self {
        let player = Player::named("Ann");
        let mut context = Context::for_test(&player, &RESOURCES);
        context.rng = Rng::with_seed(seed);
        let (game, now) = (new(&mut context).unwrap(), Timestamp(0));
        Self { game, now, changed: now, went_to_bottom: false }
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
        let (Effect::Move(game) | Effect::MoveToBottom(game) | Effect::MoveAndTell(game, _)) =
            effect
        else {
            panic!("the game did not move");
        };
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
    pub fn assert_shows(&self, words: &str) {
        assert!(self.text().contains(words), "{}", self.text());
    }

    #[track_caller]
    pub fn assert_refuses(&self, name: &str, action: G::Action, typed: &str, cause: &str) {
        let refusal = self.effect(name, action, typed).err().expect("a refusal").to_string();
        assert!(refusal.contains(cause), "{refusal}");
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

fn typed(guess: &str) -> Input {
    Input::Typed(guess.to_owned())
}

#[test]
fn a_group_that_runs_out_of_tries_loses_together() {
    use we_guess::Action::Guess;
    let mut table = Table::start(1, |context| WeGuess::new(WORDS, context));
    table.assert_refuses("Ann", Guess(Input::Submit), "horse", "not in my list");
    let names = ["Ann", "漢字漢字漢字漢字漢字漢字漢字漢字"].into_iter().cycle();
    for (word, name) in long_words().iter().zip(names).take(WORDS.tries()) {
        assert_eq!(table.game.scores(), []);
        table.act(name, Guess(Input::Submit), word).unwrap();
    }
    table.assert_shows("The secret was");
    table.assert_refuses("Ann", Guess(Input::Submit), "tea", "over");
    let values: Vec<_> = table.game.scores().iter().map(|score| score.value).collect();
    assert_eq!(values, [Finish::Loss as u64, 21, Finish::Loss as u64, 21]);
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
    table.assert_shows("1 1234");
    table.assert_shows("2 0987");
    table.assert_refuses("Ann", Guess(Input::Enter), "", "first");
    table.assert_refuses("Ann", Guess(typed("1123")), "", "repeats");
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
    table.game = table.game.halted(crate::game_api::Halt::Idle);
    let reviewed = table.text();
    assert!(reviewed.contains("1,296 → ") && reviewed.contains("I would have needed"));

    let mut state = json!(table.game);
    state.as_object_mut().unwrap().remove("review");
    table.game = WeGuess::upgrade(1, state).unwrap();
    table.press("Cy", "Review");
    assert_eq!(table.text(), reviewed);
}

fn duel(seed: u64, secret: &str) -> Table<Duel<pegs::Rules>> {
    let mut table = Table::start(seed, |context| Duel::new(CLASSIC, Strategy::Best, context));
    table.assert_refuses("Bo", duel::Action::Guess(typed("1122")), "", "Pin your own secret");
    table.act("Bo", duel::Action::Pin(Input::Submit), secret).unwrap();
    table.assert_refuses("Cy", duel::Action::Pin(Input::Submit), "1111", "too late");
    table
}

#[test]
fn the_group_wins_a_duel_before_the_bot_has_its_turn_and_a_rematch_keeps_the_score() {
    let mut table = duel(1, "1335");
    let secret = json!(table.game)["bots_secret"].as_str().unwrap().to_owned();
    assert!(!table.text().contains(&secret));
    table.act("Ann", duel::Action::Guess(typed("1111")), "").unwrap();
    table.act("Bo", duel::Action::Guess(typed(&secret)), "").unwrap();
    assert_eq!(json!(table.game)["bots_turns"].as_array().unwrap().len(), 1);
    assert_eq!(table.scores(), ["mastermind-pegs-duels Ann 2", "mastermind-pegs-duels Bo 2"]);

    let Ok(Effect::Sequel { next, .. }) = table.effect("Cy", duel::Action::Again, "") else {
        panic!("no rematch");
    };
    assert!(next.view(&RESOURCES).unwrap().body(Style::Plain, Locale::En).contains("you 1, me 0"));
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
