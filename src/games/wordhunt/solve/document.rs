//! A solved board, kept so that its message can page and draw paths.

use std::convert::Infallible;
use std::sync::Arc;

use serde_json::{Value, json};

use super::asking::{SOLVE, form, offer};
use super::solved::{Action, Listing, Origin, Solved, Words};
use super::view::{self, Focus};
use crate::chat::{Audience, Invocation, Message, Refusal, text};
use crate::game_api::{Context, Document, Effect, Effort, LoadError, Needs, Page, Resources};
use crate::games::wordhunt::input::given::reader;
use crate::games::wordhunt::input::paste::PasteError;
use crate::games::wordhunt::{GivenBoard, Order, Reader, Rules, in_play};

/// Of a refused text's JSON. A longer one would not fit in the id of the button that brings it back.
const LONGEST_DRAFT: usize = 48;

type SolvedEffect = Effect<Infallible, Action>;

impl Solved {
    pub(super) fn audience(&self) -> Audience {
        if self.origin == Origin::Typed { Audience::Channel } else { Audience::Private }
    }

    fn share(&self, Listing(order, words): Listing) -> Invocation {
        let GivenBoard { board, rules, unsure, .. } = &self.given;
        Invocation::of(&SOLVE)
            .with("board", board.typed("/"))
            .with("language", board.language().code())
            .with("rules", json!(rules))
            .with("order", json!(order))
            .with("common", words == Words::Common)
            .with("unsure", json!(unsure))
            .with("seconds", self.given.seconds_left())
    }

    /// The board that the form holds. It keeps its language and rules unless its letters say otherwise.
    fn fixed(&self, context: &Context) -> Result<GivenBoard, PasteError> {
        let GivenBoard { board, rules, seconds, .. } = &self.given;
        let rules = (*rules == Rules::Boggle || board.has_qu()).then_some(*rules);
        let reader = Reader { default_language: board.language(), rules, ..reader(context) };
        Ok(reader.read(context.field("board"))?.with_seconds(*seconds))
    }

    fn in_other_language(&self) -> GivenBoard {
        let mut given = self.given.clone();
        if let Some(other) = &mut given.alternative {
            std::mem::swap(&mut given.board, other);
        }
        given
    }

    /// The asker's clock is running, so nobody else may change the message under their thumb.
    fn may_change(&self, context: &Context) -> bool {
        context.audience == Audience::Private || context.player.id == self.asker.id
    }

    fn browse(&self, page: Message<Action>, context: &Context) -> SolvedEffect {
        if self.may_change(context) {
            Effect::Browse(page)
        } else {
            Effect::Tell(page.line(text!("wordhunt-own-copy", player = &self.asker)))
        }
    }

    fn replace(
        &self,
        given: GivenBoard,
        listing: Listing,
        context: &Context,
    ) -> Result<SolvedEffect, Refusal> {
        in_play::refuse(&given.board, context)?;
        let stays_public = self.may_change(context) && context.audience == Audience::Channel;
        let origin = if stays_public { Origin::Typed } else { Origin::TypedInPrivate };
        let solved = Self { asker: context.player.clone(), given, listing, origin };
        Ok(if self.may_change(context) {
            Effect::replace(solved)
        } else {
            Effect::open(solved, Audience::Private)
        })
    }
}

impl Document for Solved {
    const KIND: &'static str = "wordhunt-solved";
    const VERSION: u32 = 3;

    type Action = Action;

    /// Later versions only added fields that have defaults.
    fn upgrade(_: u32, state: Value) -> Result<Self, LoadError> {
        Ok(serde_json::from_value(state)?)
    }

    fn first_page(&self, resources: &Resources) -> Result<Message<Action>, Refusal> {
        match self.listing {
            Listing(Order::Swipe, words) => view::plan(self, words, resources),
            listing @ Listing(Order::Score, _) => {
                view::page(self, listing, Focus::Page(0), resources)
            }
        }
    }

    fn page(self: Arc<Self>) -> Option<Arc<dyn Page>> {
        Some(self)
    }

    fn needs(&self, action: &Action, context: &Context) -> Needs {
        match action {
            Action::Plan(_) | Action::Page(..) | Action::Path(..) => Needs::effort(Effort::Heavy),
            Action::SubmitFix(_) => {
                self.fixed(context).map(|given| in_play::needs(&given.board)).unwrap_or_default()
            }
            Action::OtherLanguage(_) => in_play::needs(&self.in_other_language().board),
            Action::Explain(_) | Action::Share(_) | Action::Fix(_) | Action::Refix(..) => {
                Needs::default()
            }
        }
    }

    fn act(&self, action: Action, context: &mut Context) -> Result<SolvedEffect, Refusal> {
        let resources = context.resources;
        Ok(match action {
            Action::Plan(words) => self.browse(view::plan(self, words, resources)?, context),
            Action::Page(listing, number) => {
                self.browse(view::page(self, listing, Focus::Page(number), resources)?, context)
            }
            Action::Path(listing, word) => {
                self.browse(view::page(self, listing, Focus::Word(&word), resources)?, context)
            }
            Action::Explain(words) => Effect::Tell(view::explanation(words)),
            Action::Share(listing) => Effect::Run(self.share(listing)),
            Action::Fix(listing) => {
                Effect::Ask(form(Action::SubmitFix(listing), Some(self.given.board.typed("\n"))))
            }
            Action::Refix(listing, draft) => {
                Effect::Ask(form(Action::SubmitFix(listing), Some(draft)))
            }
            Action::SubmitFix(listing) => match self.fixed(context) {
                Ok(given) => self.replace(given, listing, context)?,
                Err(error) => {
                    let draft = context.field("board");
                    let fits = json!(draft).to_string().encode_utf16().count() <= LONGEST_DRAFT;
                    let again = if fits {
                        Action::Refix(listing, draft.into())
                    } else {
                        Action::Fix(listing)
                    };
                    Effect::Tell(offer(error.into(), text!("wordhunt-fix"), again))
                }
            },
            Action::OtherLanguage(words) => {
                self.replace(self.in_other_language(), Listing(self.listing.0, words), context)?
            }
        })
    }
}
