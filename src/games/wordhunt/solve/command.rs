//! `/wordhunt solve`.

use serde::Deserialize;

use super::asking::{SOLVE, form, offer};
use super::solved::{Listing, Origin, Solved, Words};
use crate::chat::{
    Audience, Command, ControlId, Form, Invocation, Message, Options, Refusal, text,
};
use crate::game_api::{Context, Effect, GameCommand, Needs};
use crate::games::wordhunt::input::given::reader;
use crate::games::wordhunt::input::paste::PasteError;
use crate::games::wordhunt::{GivenBoard, Order, Position, Reader, Rules, in_play};
use crate::language::Language;

pub enum Solve {
    Board(Box<Solved>),
    /// No board came, so a form asks for one.
    Ask(Form<Invocation>),
    /// Why what came is no board, with a button for the form.
    Unread(Message<Invocation>),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SolveOptions {
    board: Option<String>,
    language: Option<Language>,
    rules: Option<Rules>,
    seconds: Option<u8>,
    order: Order,
    private: bool,
    common: bool,
    /// Set only by buttons: what to fill the form with.
    draft: Option<String>,
    /// Set only by Share: the doubts of the picture that the board was read from.
    unsure: Vec<Position>,
    /// Set only by buttons. Short for `private` and `order:score`, since an id has little room.
    all: bool,
}

impl GameCommand for Solve {
    const COMMAND: &'static Command = &SOLVE;
    const ON_MESSAGES: bool = true;

    fn read(options: &Options, context: &Context) -> Result<Self, Refusal> {
        let SolveOptions {
            board: pasted,
            language,
            rules,
            seconds,
            order,
            private,
            common,
            draft,
            unsure,
            all,
        } = options.parse()?;
        let mut again = Invocation { options: options.clone(), ..Invocation::of(Self::COMMAND) };
        again.options.remove("board");
        again.options.remove("draft");
        // An id has no room for both, and each order has a use for only one.
        again.options.remove(if order == Order::Swipe { "order" } else { "seconds" });

        let reader = Reader { language, rules, ..reader(context) };
        let typed = pasted.as_deref().map(|pasted| reader.read(pasted));
        // A picture comes first: the text beside it in a message is mostly chat.
        let pictured = context.upload.map(|bytes| reader.read_picture(bytes));
        let (given, origin) = match (pictured, typed) {
            (None, None) => return Ok(Self::Ask(form(again, draft))),
            (Some(Ok(given)), _) => (given, Origin::Picture),
            (None, Some(Ok(given))) if !private && !all => {
                (GivenBoard { unsure, ..given }, Origin::Typed)
            }
            (_, Some(Ok(given))) => (given, Origin::TypedInPrivate),
            (Some(Err(Refusal(reason))), _) => {
                return Ok(Self::Unread(offer(
                    reason,
                    text!("wordhunt-type-it"),
                    again.with("private", true),
                )));
            }
            (None, Some(Err(error @ (PasteError::Link | PasteError::NoLetters)))) => {
                return Ok(Self::Unread(offer(error.into(), text!("wordhunt-type-it"), again)));
            }
            (None, Some(Err(error))) => {
                // Typing the board again would cost the player a good part of their 80 seconds.
                let with_draft = again.clone().with("draft", pasted);
                let fits = ControlId::from(with_draft.clone()).fits();
                let action = if fits { with_draft } else { again };
                return Ok(Self::Unread(offer(error.into(), text!("wordhunt-fix"), action)));
            }
        };
        let given = given.with_seconds(seconds);
        let words = if common { Words::Common } else { Words::All };
        let listing = Listing(if all { Order::Score } else { order }, words);
        Ok(Self::Board(Box::new(Solved { asker: context.player.clone(), given, listing, origin })))
    }

    fn needs(&self, _: &Context) -> Needs {
        match self {
            Self::Board(solved) => in_play::needs(&solved.given.board).seen_by(solved.audience()),
            Self::Ask(_) | Self::Unread(_) => Needs::default().seen_by(Audience::Private),
        }
    }

    fn run(self, context: &mut Context) -> Result<Effect, Refusal> {
        Ok(match self {
            Self::Board(solved) => {
                in_play::refuse(&solved.given.board, context)?;
                let audience = solved.audience();
                Effect::open(*solved, audience)
            }
            Self::Ask(form) => Effect::Ask(form),
            Self::Unread(message) => Effect::Tell(message),
        })
    }
}
