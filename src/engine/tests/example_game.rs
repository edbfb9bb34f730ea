//! The smallest whole game. `docs/architecture.md` shows it.

use serde::{Deserialize, Serialize};

use crate::chat::{Button, Command, Invocation, Message, Options, Player, Refusal, Text, UserId};
use crate::game_api::{
    ActionRole, CommandEntry, Context, Effect, Entry, Game, GameCommand, GameEffect, Halt,
    Headline, KindEntry, Resources, Status,
};

/// Anyone takes one or two stones, until none is left.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Pile {
    starter: Player,
    stones: u8,
    halt: Option<Halt>,
}

#[derive(Serialize, Deserialize)]
enum Action {
    Take(u8),
}

impl Game for Pile {
    const KIND: &'static str = "pile";
    const VERSION: u32 = 1;

    type Action = Action;

    fn role(_: &Action) -> ActionRole {
        ActionRole::Move
    }

    fn act(&self, Action::Take(n): Action, _: &mut Context) -> Result<GameEffect<Self>, Refusal> {
        let stones = self.stones.checked_sub(n).ok_or(Text::data("Too many"))?;
        Ok(Effect::Move(Self { stones, ..self.clone() }))
    }

    fn halted(&self, halt: Halt) -> Self {
        Self { halt: Some(halt), ..self.clone() }
    }

    fn view(&self, _: &Resources) -> Result<Message<Action>, Refusal> {
        let takes = (1..=self.stones.min(2)).filter(|_| !self.is_over());
        Ok(Message::new(self.title())
            .code([Text::data("o".repeat(self.stones.into()))])
            .lines(self.halt.as_ref().map(Text::from))
            .buttons(takes.map(|n| Button::new(n.into(), Action::Take(n)))))
    }

    fn status(&self) -> Status {
        Status::new(self.halt.as_ref(), self.stones == 0)
    }

    fn belongs_to(&self, user: UserId) -> bool {
        user == self.starter.id
    }

    fn title(&self) -> Text {
        Text::data("Pile")
    }
}

struct Play;

impl GameCommand for Play {
    const COMMAND: &'static Command = &Command { path: "pile", parameters: &[], example: "" };

    fn read(_: &Options, _: &Context) -> Result<Self, Refusal> {
        Ok(Self)
    }

    fn run(self, context: &mut Context) -> Result<Effect, Refusal> {
        let stones = context.rng.u8(10..20);
        Ok(Effect::start(Pile { starter: context.player.clone(), stones, halt: None }))
    }
}

pub const ENTRY: Entry = Entry {
    name: "pile",
    kinds: &[KindEntry::game::<Pile>()],
    commands: &[CommandEntry::of::<Play>()],
    contests: &[],
    memories: &[],
    rankings: &[],
    headline: || Headline {
        line: Text::data("Pile: take the last stone."),
        buttons: vec![Button::new(Text::data("Start a pile"), Invocation::of(Play::COMMAND))],
    },
    help: || Message::new(Text::data("Take one or two stones, until none is left.")),
};
