//! Secrets that people hand to the bot.
//!
//! No code outside this file can read one or compare it. It can only have a guess answered, or get
//! text for a board. So the bot's guesser, which takes neither, cannot reach it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::rules::solver::Puzzle;
use super::variant::Variant;
use crate::chat::{Player, Refusal, Text};
use crate::game_api::{Context, Resources};

/// Nobody sees it until it is found.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "", transparent)]
pub struct Sealed<V: Variant>(V::Guess);

/// It stands on the board, for everyone but the guesser.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Pinned<V: Variant> {
    pub by: Player,
    secret: Sealed<V>,
}

impl<V: Variant> Sealed<V> {
    pub fn read(rules: V, typed: &str, context: &Context) -> Result<Self, Refusal> {
        let secret = rules.read_secret(typed, context.locale)?;
        rules.require_playable(&secret, context.resources).map(|()| Self(secret))
    }

    pub fn answer(&self, rules: V, guess: &V::Guess) -> V::Reply {
        rules.judge(guess, &self.0)
    }

    /// A rare word beats the bot far too easily for its game to be ranked with the others.
    pub fn is_common(&self, rules: V, resources: &Resources) -> bool {
        let puzzle = rules.puzzle(resources);
        puzzle.is_likely(V::item(&puzzle, &self.0))
    }
}

impl<V: Variant> Pinned<V> {
    pub fn read(rules: V, typed: &str, context: &Context) -> Result<Self, Refusal> {
        let secret = Sealed::read(rules, typed, context)?;
        Ok(Self { by: context.player.clone(), secret })
    }

    pub fn random(rules: V, context: &mut Context) -> Result<Self, Refusal> {
        Ok(Self { by: context.player.clone(), secret: Sealed(rules.random_secret(context)?) })
    }

    pub fn sealed(&self) -> &Sealed<V> {
        &self.secret
    }

    pub fn show(&self, rules: V) -> Text {
        rules.show(&self.secret.0)
    }

    pub fn explain(&self, rules: V, guess: &V::Guess) -> Vec<Text> {
        rules.explain(guess, &self.secret.0)
    }
}

impl<V: Variant> fmt::Debug for Sealed<V> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Sealed")
    }
}
