//! What the people in a crowd do.

use std::collections::HashMap;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::crowd::{Player, Shown};
use crate::payloads::{PRIVATE, command, command_with, message, press, submit};

/// The crowd puts each person's own id in its place.
pub const SOMEONE: &str = "1";
const COMMON_WORDS: &str = include_str!("../../dictionaries/en/common.txt");
/// English letters, about as often as Scrabble has them.
const TILES: &[u8] = b"aaaaaaaaabbccddddeeeeeeeeeeeeffggghhiiiiiiiiijkllllmmnnnnnnooooooooppqrrrrrrssssttttttuuuuvvwwxyyz";

fn random_board(rng: &mut Rng) -> String {
    let mut row = || (0..4).map(|_| char::from(*rng.choice(TILES).unwrap())).collect::<String>();
    [row(), row(), row(), row()].join(" ")
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The labels of a message's buttons and menu entries that can be used.
fn labels(message: &Value) -> Vec<&str> {
    let controls = list(&message["components"]).iter().flat_map(|row| list(&row["components"]));
    let enabled = controls.filter(|it| it["disabled"] != true && it["url"].is_null());
    let entries = enabled.flat_map(|control| list(&control["options"]).iter().chain([control]));
    entries.filter_map(|entry| entry["label"].as_str()).collect()
}

/// Seven times in ten a press on the newest message, and else any command with any options.
pub struct Anything {
    /// Each command's path and options.
    commands: Vec<(String, Vec<Value>)>,
}

impl Anything {
    pub fn new(registered: &Value, skipped: Option<&str>) -> Self {
        let slash = list(registered).iter().filter(|command| command["type"] == 1);
        let mut commands: Vec<_> = slash.flat_map(|command| leaves("", command)).collect();
        commands.retain(|(path, _)| Some(path.as_str()) != skipped);
        Self { commands }
    }
}

fn leaves(parent: &str, command: &Value) -> Vec<(String, Vec<Value>)> {
    let path = format!("{parent} {}", command["name"].as_str().unwrap()).trim().to_owned();
    let options = list(&command["options"]);
    if options.iter().any(|option| option["type"] == 1 || option["type"] == 2) {
        options.iter().flat_map(|branch| leaves(&path, branch)).collect()
    } else {
        vec![(path, options.to_vec())]
    }
}

fn random_option(option: &Value, rng: &mut Rng) -> Option<Value> {
    let value = if option["name"] == "board" {
        random_board(rng).into()
    } else if option["required"] == true {
        "1122".into()
    } else if rng.f32() > 0.3 {
        return None;
    } else if let Some(choice) = rng.choice(list(&option["choices"])) {
        choice["value"].clone()
    } else if option["type"] == 5 {
        rng.bool().into()
    } else {
        rng.u64(option["min_value"].as_u64()?..=option["max_value"].as_u64()?).into()
    };
    Some(json!({"name": option["name"], "type": option["type"], "value": value}))
}

impl Player for Anything {
    fn act(&mut self, _: u64, shown: &Shown, rng: &mut Rng) -> Value {
        if let Some(form) = &shown.form {
            let mut filled = submit(SOMEONE, form, &random_board(rng));
            if !shown.message.is_null() {
                filled["message"] = message();
                filled["message"]["flags"] = shown.message["flags"].as_u64().unwrap_or(0).into();
            }
            return filled;
        }
        if let Some(label) = rng.choice(labels(&shown.message)).filter(|_| rng.f32() < 0.7) {
            return press(SOMEONE, &shown.message, label);
        }
        let (path, options) = rng.choice(&self.commands).unwrap();
        let given = options.iter().filter_map(|option| random_option(option, rng));
        command_with(SOMEONE, path, given.collect())
    }
}

/// The bot guesses random common words of untold length, and gets true answers.
pub struct WordGames {
    words: Vec<&'static str>,
    secrets: HashMap<u64, &'static str>,
}

impl WordGames {
    pub fn new() -> Self {
        let words = COMMON_WORDS.lines().filter(|word| (4..=10).contains(&word.len()));
        Self { words: words.collect(), secrets: HashMap::new() }
    }

    /// `None` once the game is over.
    fn answer(&self, seat: u64, board: &Value) -> Option<String> {
        let is_guess = |line: &&str| line.contains("Guess ") && line.contains(": ");
        let (_, guess) = board["content"].as_str()?.lines().find(is_guess)?.split_once(": ")?;
        let guess: String =
            guess.split(' ').next()?.chars().filter(char::is_ascii_uppercase).collect();
        let (guess, secret) = (guess.to_lowercase(), self.secrets.get(&seat)?);
        let count = |word: &str, letter| word.matches(letter).count();
        let shared: usize = ('a'..='z').map(|c| count(&guess, c).min(count(secret, c))).sum();
        let label =
            if guess == *secret { "That's it".to_owned() } else { format!("{shared} shared") };
        labels(board).iter().any(|shown| shown.starts_with(&label)).then_some(label)
    }
}

impl Player for WordGames {
    fn act(&mut self, seat: u64, shown: &Shown, rng: &mut Rng) -> Value {
        if labels(&shown.message).contains(&"We agreed on one") {
            return press(SOMEONE, &shown.message, "We agreed on one");
        }
        if let Some(label) = self.answer(seat, &shown.message) {
            return press(SOMEONE, &shown.message, &label);
        }
        self.secrets.insert(seat, rng.choice(&self.words).unwrap());
        command(SOMEONE, "mastermind words bot-guesses", &[])
    }

    fn is_served(&self, reply: &Value) -> bool {
        reply["flags"] != PRIVATE
    }
}

/// Each action is a new random 4x4 board, whose reply has its picture.
pub struct TypedSolves;

impl Player for TypedSolves {
    fn act(&mut self, _: u64, _: &Shown, rng: &mut Rng) -> Value {
        command(SOMEONE, "wordhunt solve", &[("board", &random_board(rng))])
    }

    fn is_served(&self, reply: &Value) -> bool {
        reply["content"].as_str().is_some_and(|text| text.contains("```"))
    }
}

/// Tic-tac-toe against the bot, game after game.
pub struct Noughts;

impl Player for Noughts {
    fn act(&mut self, _: u64, shown: &Shown, rng: &mut Rng) -> Value {
        let cells = labels(&shown.message).into_iter().filter(|label| label.parse::<u8>().is_ok());
        match rng.choice(cells.collect::<Vec<_>>()) {
            Some(cell) => press(SOMEONE, &shown.message, cell),
            None => command(SOMEONE, "tictactoe play", &[]),
        }
    }

    fn is_served(&self, reply: &Value) -> bool {
        reply["flags"] != PRIVATE
    }
}
