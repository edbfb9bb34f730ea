//! How a player enters a guess or a secret: on a private keypad, in a form, or with a command.

use serde::{Deserialize, Serialize};

use super::attempt::guess_button;
use super::board::{self, FIELD};
use super::notation::{Keypad, Notation};
use crate::chat::{Audience, Button, Message, Player, Refusal, Tone, text};
use crate::game_api::{ActionRole, Context, Effect, Game, GameEffect};

/// When more people than this have something half typed, the oldest draft is dropped.
const MOST_DRAFTS: usize = 50;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// Opens the keypad, or the form if there is none.
    Open,
    OpenForm,
    Key(char),
    Delete,
    /// Takes what is on the keypad.
    Enter,
    /// Takes what is in the form.
    Submit,
    /// Takes what came with a command. No control holds this.
    Typed(String),
    /// Takes a guess that was held back.
    Confirm(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Secret,
    Guess,
}

/// What each player has on their own keypad. It is stored so that quick presses all count.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Drafts(Vec<Draft>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Draft {
    player: Player,
    typed: String,
    /// Whether it was begun after a quiet spell, so that the board is to be brought down.
    #[serde(default)]
    is_after_quiet: bool,
}

impl Keypad {
    /// Adds what has been typed, the keys, and a row with Delete, Enter and the way to the form.
    pub fn append<A>(
        self,
        message: Message<A>,
        wanted: Wanted,
        typed: &str,
        action: impl Fn(Input) -> A,
    ) -> Message<A> {
        let message = message.line(match wanted {
            Wanted::Secret => text!("mastermind-your-secret", secret = self.preview),
            Wanted::Guess => text!("mastermind-your-guess", guess = self.preview),
        });
        let key = |key: &Button<char>| {
            let press = action(Input::Key(key.control.action));
            Button::new(key.control.label.clone(), press).enabled(key.enabled)
        };
        let delete = Button::new(text!("mastermind-keypad-delete"), action(Input::Delete));
        let enter = Button::new(text!("mastermind-keypad-enter"), action(Input::Enter));
        let form = Button::new(text!("mastermind-keypad-type"), action(Input::OpenForm));
        let is_full = self.keys.iter().all(|key| !key.enabled);
        board::even_rows(&self.keys)
            .fold(message, |message, row| message.buttons(row.iter().map(key)))
            .buttons([
                delete.enabled(!typed.is_empty()),
                enter.tone(Tone::Success).enabled(is_full),
                form,
            ])
    }
}

impl Input {
    pub fn role(&self) -> ActionRole {
        if matches!(self, Self::Open | Self::OpenForm) {
            ActionRole::Look
        } else {
            ActionRole::Change
        }
    }

    /// Whether it hands the game something to read.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Enter | Self::Submit | Self::Typed(_) | Self::Confirm(_))
    }

    /// Changes what is on a player's keypad, and returns what they have handed in, if anything.
    pub fn apply(
        self,
        rules: impl Notation,
        draft: &mut String,
        context: &Context,
    ) -> Result<Option<String>, Refusal> {
        let entry = match self {
            Self::Enter if draft.is_empty() => return Err(text!("mastermind-keypad-empty").into()),
            Self::Enter => draft.clone(),
            Self::Submit => context.field(FIELD).to_owned(),
            Self::Typed(typed) | Self::Confirm(typed) => typed,
            Self::Key(key) => {
                // Quick fingers can press a key before it is drawn as disabled.
                let mut keys = rules.keypad(draft).into_iter().flat_map(|keypad| keypad.keys);
                draft.extend(keys.any(|it| it.enabled && it.control.action == key).then_some(key));
                return Ok(None);
            }
            Self::Delete => {
                draft.pop();
                return Ok(None);
            }
            Self::Open | Self::OpenForm => return Ok(None),
        };
        draft.clear();
        Ok(Some(entry))
    }
}

impl Drafts {
    fn take(&mut self, player: &Player) -> Draft {
        let own = self.0.extract_if(.., |draft| draft.player.id == player.id).next();
        own.unwrap_or(Draft { player: player.clone(), typed: String::new(), is_after_quiet: false })
    }

    /// Empties a player's keypad, and returns what they hand in with this input, if anything.
    pub fn hand_in(
        &mut self,
        input: Input,
        rules: impl Notation,
        context: &Context,
    ) -> Result<Option<String>, Refusal> {
        input.apply(rules, &mut self.take(context.player).typed, context)
    }

    /// Notes that a player has begun, since that ends the quiet spell before their entry comes.
    pub fn begin(&mut self, context: &Context) {
        let mut draft = self.take(context.player);
        draft.is_after_quiet |= board::is_after_quiet(context);
        self.keep(draft);
    }

    fn keep(&mut self, draft: Draft) {
        self.0.extend((draft.is_after_quiet || !draft.typed.is_empty()).then_some(draft));
        self.0.drain(..self.0.len().saturating_sub(MOST_DRAFTS));
    }
}

/// A game with a public board, for which each player types in private.
pub trait TakesInput: Game + Clone {
    fn notation(&self) -> impl Notation;

    fn drafts(&mut self) -> &mut Drafts;

    /// What the game is waiting for, if anything.
    fn wanted(&self) -> Option<Wanted>;

    fn action(wanted: Wanted, input: Input) -> Self::Action;

    /// What a player needs to see above the keypad, since that may hide the board.
    fn recap(&self) -> Message<Self::Action>;

    /// The game once it has been given what it wants.
    fn with_entry(&self, typed: &str, context: &mut Context) -> Result<Self, Refusal>;

    fn require_wanted(&self, wanted: Wanted) -> Result<(), Refusal> {
        match wanted {
            _ if self.wanted() == Some(wanted) => Ok(()),
            _ if self.is_over() => Err(text!("game-over").into()),
            Wanted::Secret => Err(text!("mastermind-pin-too-late").into()),
            Wanted::Guess => Err(text!("mastermind-pin-first").into()),
        }
    }

    fn take(
        &self,
        wanted: Wanted,
        input: Input,
        context: &mut Context,
    ) -> Result<GameEffect<Self>, Refusal> {
        self.require_wanted(wanted)?;
        let mut game = self.clone();
        let mut draft = game.drafts().take(context.player);
        draft.is_after_quiet |= board::is_after_quiet(context);
        let has_keypad = self.notation().keypad(&draft.typed).is_some();
        match input {
            Input::Open if has_keypad => return Ok(Effect::Tell(screen(self, &draft.typed))),
            Input::Open | Input::OpenForm => return Ok(ask(self, wanted)),
            Input::Typed(typed) => return Ok(Effect::Move(game.with_entry(&typed, context)?)),
            _ => {}
        }
        let is_confirmed = matches!(input, Input::Confirm(_));
        if let Some(entry) = input.apply(self.notation(), &mut draft.typed, context)? {
            game = game.with_entry(&entry, context)?;
            // Only a keypad is worth keeping. Any other private message gives way to the board.
            let is_used_up = context.audience == Audience::Private && (is_confirmed || !has_keypad);
            if std::mem::take(&mut draft.is_after_quiet) || is_used_up {
                return Ok(Effect::MoveToBottom(game));
            } else if context.audience == Audience::Channel {
                return Ok(Effect::Move(game));
            }
        }
        let screen = screen(&game, &draft.typed);
        game.drafts().keep(draft);
        Ok(Effect::MoveAndTell(game, screen))
    }
}

/// The recap and, for as long as the game wants something, the keypad or the way to the form.
fn screen<G: TakesInput>(game: &G, typed: &str) -> Message<G::Action> {
    let Some(wanted) = game.wanted() else { return game.recap() };
    match game.notation().keypad(typed) {
        Some(keypad) => {
            keypad.append(game.recap(), wanted, typed, |input| G::action(wanted, input))
        }
        None => game.recap().buttons([guess_button(G::action(wanted, Input::Open))]),
    }
}

fn ask<G: TakesInput>(game: &G, wanted: Wanted) -> GameEffect<G> {
    let (title, label) = match wanted {
        Wanted::Secret => (text!("mastermind-pin"), text!("mastermind-secret-field")),
        Wanted::Guess => (text!("mastermind-name"), text!("mastermind-guess-field")),
    };
    let submit = G::action(wanted, Input::Submit);
    Effect::Ask(board::form(title, label, game.notation().example(), submit))
}
