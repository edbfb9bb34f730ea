//! How a game opens: people join, and choose whether they may lie and how to keep their secret.

use super::action::Action;
use super::{BotGuesses, Secret};
use crate::chat::{Button, Message, Refusal, Tone, text};
use crate::game_api::Context;
use crate::games::mastermind::board::{first_names, heading};
use crate::games::mastermind::keypad::{Drafts, Input};
use crate::games::mastermind::options::Answerers;
use crate::games::mastermind::variant::Variant;

/// So many players are named at the table.
const MOST_SEATS: usize = 12;

impl<V: Variant> BotGuesses<V> {
    /// The same table under the other rule, for which the bot opens with another guess.
    pub(super) fn with_lie(
        &self,
        is_allowed: bool,
        context: &mut Context,
    ) -> Result<Self, Refusal> {
        let Self { mode, turns, .. } = Self::new(self.setup().allowing_a_lie(is_allowed), context)?;
        let mut game = Self { mode, turns, ..self.clone() };
        game.join(context.player);
        Ok(game)
    }

    /// The game under way.
    pub(super) fn with_secret(&self, secret: Secret<V>, context: &mut Context) -> Self {
        let mut game = Self { secret, drafts: Drafts::default(), ..self.clone() };
        game.is_secret_rare =
            game.held_secret().is_some_and(|it| !it.is_common(self.rules, context.resources));
        game.join(context.player);
        game.played_on(context.now, context.resources, &mut context.rng)
    }

    /// The next game, at which those who played this one to its end keep their seats.
    pub(super) fn sequel(&self, context: &mut Context) -> Result<Self, Refusal> {
        let mut next = Self::new(self.setup(), context)?;
        if self.answerers == Answerers::Anyone {
            self.poll.attentive().for_each(|player| next.join(player));
        }
        Ok(next)
    }
}

pub fn board<V: Variant>(game: &BotGuesses<V>) -> Message<Action<V::Reply>> {
    let is_open = game.answerers == Answerers::Anyone;
    let who = if is_open {
        text!("mastermind-at-the-table", players = first_names(&game.players, MOST_SEATS))
    } else {
        text!("mastermind-starter-answers", player = &game.starter)
    };
    let (goal, switch) = match game.par() {
        Some(par) => {
            (text!("mastermind-invitation-to-lie", par = par), text!("mastermind-forbid-lie"))
        }
        None => (text!("mastermind-invitation"), text!("mastermind-allow-lie")),
    };
    let ways = [
        (text!("mastermind-pick"), text!("mastermind-way-pick"), Action::Pick),
        (text!("mastermind-pin"), text!("mastermind-way-pin"), Action::Pin(Input::Open)),
        (text!("mastermind-agree"), text!("mastermind-way-agree"), Action::Agree),
        (text!("mastermind-seal"), text!("mastermind-way-seal"), Action::AskToSeal),
    ];
    let lines = ways.iter().map(|(name, what, _)| {
        text!("mastermind-way", name = name.clone().strong(), what = what.clone())
    });
    let message = heading(game.rules, []).line(goal).line(who).lines(lines);
    let [pick, pin, agree, seal] = ways.map(|(name, _, action)| Button::new(name, action));
    let join = is_open.then(|| join_button().tone(Tone::Success));
    message
        .buttons(join.into_iter().chain([
            Button::new(switch, Action::AllowLie(game.par().is_none())),
            Button::new(text!("mastermind-rules"), Action::Rules),
        ]))
        .buttons([pick.tone(Tone::Primary), pin])
        .buttons([agree, seal])
}

pub fn join_button<Reply>() -> Button<Action<Reply>> {
    Button::new(text!("mastermind-join"), Action::Join)
}
