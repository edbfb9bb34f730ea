//! Hides each game's types behind trait objects, so that the engine needs no list of games.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{
    ActionRole, Context, Effect, Effort, Facts, Game, Halt, Lesson, Needs, Note, Notice, Page,
    Resources, Rivalry, Score, Seat, Status, TimerContext,
};
use crate::chat::{Audience, Invocation, Message, Refusal, Text, Timestamp, UserId, text};

/// A command or an action that has been read, and has yet to run.
pub trait Task: Send {
    fn needs(&self, context: &Context) -> Needs;
    fn run(self: Box<Self>, context: &mut Context) -> Result<AnyEffect, Refusal>;
}

pub type AnyEffect = Effect<Arc<dyn AnyGame>, Link>;

/// What a control leads to, before the engine has given it an id.
pub enum Link {
    /// An action on the game or document that drew the control.
    Action {
        json: Value,
        is_move: bool,
    },
    Command(Invocation),
}

/// Any [`Game`], with JSON in place of its state and actions. The names are that trait's.
pub trait AnyGame: Any + Debug + Send + Sync {
    fn kind(&self) -> &'static str;
    fn version(&self) -> u32;
    fn audience(&self) -> Audience;
    fn player_list(&self) -> Option<&'static str>;
    fn shortest_wait(&self) -> Duration;
    fn state(&self) -> Value;
    fn role(&self, action: &Value) -> Result<ActionRole, Refusal>;
    fn read_action(self: Arc<Self>, action: &Value) -> Result<Box<dyn Task>, Refusal>;
    fn halted(&self, halt: Halt) -> Arc<dyn AnyGame>;
    fn view(&self, resources: &Resources) -> Result<Message<Link>, Refusal>;
    fn page(self: Arc<Self>) -> Option<Arc<dyn Page>>;
    fn expects(&self, player: UserId, now: Timestamp) -> bool;
    fn status(&self) -> Status;
    fn belongs_to(&self, user: UserId) -> bool;
    fn title(&self) -> Text;
    fn deadline(&self) -> Option<Timestamp>;
    fn timer_effort(&self, resources: &Resources) -> Effort;
    fn timed_out(&self, context: &mut TimerContext) -> Arc<dyn AnyGame>;
    fn seat(&self) -> Option<Seat>;
    fn scores(&self) -> Vec<Score>;
    fn rivalry(&self) -> Option<Rivalry>;
    fn notice(&self) -> Option<Notice>;
    fn notes(&self) -> Vec<Note>;
    fn lesson(&self) -> Option<Lesson>;
    fn after_learning(&self, facts: &Facts) -> Option<Arc<dyn AnyGame>>;
}

impl<G: Game> AnyGame for G {
    fn kind(&self) -> &'static str {
        G::KIND
    }

    fn version(&self) -> u32 {
        G::VERSION
    }

    fn audience(&self) -> Audience {
        G::AUDIENCE
    }

    fn player_list(&self) -> Option<&'static str> {
        G::PLAYER_LIST
    }

    fn shortest_wait(&self) -> Duration {
        G::SHORTEST_WAIT
    }

    fn state(&self) -> Value {
        json!(self)
    }

    fn role(&self, action: &Value) -> Result<ActionRole, Refusal> {
        Ok(G::role(&parse_action(action)?))
    }

    fn read_action(self: Arc<Self>, action: &Value) -> Result<Box<dyn Task>, Refusal> {
        Ok(Box::new(ActionTask { game: self, action: parse_action(action)? }))
    }

    fn halted(&self, halt: Halt) -> Arc<dyn AnyGame> {
        erase(Game::halted(self, halt))
    }

    fn view(&self, resources: &Resources) -> Result<Message<Link>, Refusal> {
        Ok(Game::view(self, resources)?.map(link::<G>))
    }

    fn page(self: Arc<Self>) -> Option<Arc<dyn Page>> {
        Game::page(self)
    }

    fn expects(&self, player: UserId, now: Timestamp) -> bool {
        Game::expects(self, player, now)
    }

    fn status(&self) -> Status {
        Game::status(self)
    }

    fn belongs_to(&self, user: UserId) -> bool {
        Game::belongs_to(self, user)
    }

    fn title(&self) -> Text {
        Game::title(self)
    }

    fn deadline(&self) -> Option<Timestamp> {
        Game::deadline(self)
    }

    fn timer_effort(&self, resources: &Resources) -> Effort {
        Game::timer_effort(self, resources)
    }

    fn timed_out(&self, context: &mut TimerContext) -> Arc<dyn AnyGame> {
        erase(Game::timed_out(self, context))
    }

    fn seat(&self) -> Option<Seat> {
        Game::seat(self)
    }

    fn scores(&self) -> Vec<Score> {
        Game::scores(self)
    }

    fn rivalry(&self) -> Option<Rivalry> {
        Game::rivalry(self)
    }

    fn notice(&self) -> Option<Notice> {
        Game::notice(self)
    }

    fn notes(&self) -> Vec<Note> {
        Game::notes(self)
    }

    fn lesson(&self) -> Option<Lesson> {
        Game::lesson(self)
    }

    fn after_learning(&self, facts: &Facts) -> Option<Arc<dyn AnyGame>> {
        Game::after_learning(self, facts).map(erase)
    }
}

struct ActionTask<G: Game> {
    game: Arc<G>,
    action: G::Action,
}

impl<G: Game> Task for ActionTask<G> {
    fn needs(&self, context: &Context) -> Needs {
        self.game.needs(&self.action, context)
    }

    fn run(self: Box<Self>, context: &mut Context) -> Result<AnyEffect, Refusal> {
        Ok(self.game.act(self.action, context)?.map(erase, link::<G>))
    }
}

pub fn parse_action<A: DeserializeOwned>(action: &Value) -> Result<A, Refusal> {
    A::deserialize(action).map_err(|_| text!("unknown-control").into())
}

pub(super) fn erase(game: impl Game) -> Arc<dyn AnyGame> {
    Arc::new(game)
}

#[expect(clippy::needless_pass_by_value, reason = "it is what `Message::map` takes")]
fn link<G: Game>(action: G::Action) -> Link {
    Link::Action { is_move: G::role(&action) == ActionRole::Move, json: json!(action) }
}
