//! Keeps an old drawing of a message from landing after a newer one.
//!
//! Whoever edits a message offers its drawing, and then takes a permit for each try. A permit always
//! carries the newest drawing, and begins only once no older one is on its way to Discord.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{Mutex, watch};
use tokio::time::Instant;

use crate::chat::{ControlId, Locale, Message, MessageId, Revision};

/// Longer than a drawing can take from the engine to its offer, a slow deferral included.
const REMEMBER_FOR: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct EditOrder(DashMap<MessageId, Arc<Slot>>);

pub struct Drawing {
    pub message: Message<ControlId>,
    pub locale: Locale,
    pub version: Version,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    /// A board in answer to a press, which may bring another game into the message.
    Answer(Revision),
    /// A board that is sent unasked. It is outdated once the message shows another game.
    Redraw(Revision),
    /// Newer than whatever was offered before it.
    Unnumbered,
    /// Nothing follows it.
    Last,
}

/// The edits of one message.
pub struct Slot {
    state: watch::Sender<State>,
    /// Held by the one redraw that is at work. It says when the next may be sent.
    pub next_redraw: Mutex<Instant>,
}

struct State {
    newest: Arc<Drawing>,
    offered_at: Instant,
    is_shown: bool,
    revision: Option<Revision>,
    permits: usize,
    permits_are_outdated: bool,
}

pub struct EditPermit<'a> {
    slot: &'a Slot,
    pub drawing: Arc<Drawing>,
}

impl EditOrder {
    /// The drawing becomes the message's newest, unless a newer one has been offered.
    pub fn offer(&self, id: MessageId, drawing: &Arc<Drawing>) -> Arc<Slot> {
        let slot = Arc::clone(&self.0.entry(id).or_insert_with(|| Slot::new(drawing).into()));
        slot.state.send_modify(|state| state.consider(drawing));
        slot
    }

    pub fn forget_settled(&self) {
        self.0.retain(|_, slot| {
            let state = slot.state.borrow();
            // Pages with pictures are large and many, and have no order to keep once they are sent.
            let is_page = state.revision.is_none() && state.newest.message.picture.is_some();
            Arc::strong_count(slot) > 1 || (!is_page && state.offered_at.elapsed() < REMEMBER_FOR)
        });
    }
}

impl State {
    fn consider(&mut self, drawing: &Arc<Drawing>) {
        let is_outdated = match (drawing.version, self.revision) {
            _ if self.newest.version == Version::Last => true,
            (Version::Redraw(offered), Some(known)) if offered.game != known.game => true,
            (Version::Redraw(offered) | Version::Answer(offered), Some(known)) => {
                offered.game == known.game && offered.number < known.number
            }
            _ => false,
        };
        if is_outdated {
            return;
        }
        if let Version::Redraw(offered) | Version::Answer(offered) = drawing.version {
            self.revision = Some(offered);
        }
        (self.newest, self.offered_at) = (Arc::clone(drawing), Instant::now());
        (self.is_shown, self.permits_are_outdated) = (false, self.permits > 0);
    }
}

impl Slot {
    fn new(first: &Arc<Drawing>) -> Self {
        let state = State {
            newest: Arc::clone(first),
            offered_at: Instant::now(),
            is_shown: false,
            revision: None,
            permits: 0,
            permits_are_outdated: false,
        };
        Self { state: watch::Sender::new(state), next_redraw: Instant::now().into() }
    }

    /// Whether Discord has the newest drawing.
    pub fn is_shown(&self) -> bool {
        self.state.borrow().is_shown
    }

    pub fn newest(&self) -> Arc<Drawing> {
        Arc::clone(&self.state.borrow().newest)
    }

    /// Permits with the same drawing run side by side, so a crowd's presses do not queue.
    pub async fn permit(&self) -> EditPermit<'_> {
        let mut changes = self.state.subscribe();
        loop {
            if let Some(permit) = self.try_permit() {
                return permit;
            }
            // It fails only without a sender, which is `self`.
            let _ = changes.changed().await;
        }
    }

    fn try_permit(&self) -> Option<EditPermit<'_>> {
        let mut drawing = None;
        self.state.send_if_modified(|state| {
            if !state.permits_are_outdated {
                state.permits += 1;
                drawing = Some(Arc::clone(&state.newest));
            }
            false
        });
        drawing.map(|drawing| EditPermit { slot: self, drawing })
    }
}

impl EditPermit<'_> {
    /// Discord has taken this permit's drawing.
    pub fn succeed(self) {
        let is_newest = |state: &State| Arc::ptr_eq(&state.newest, &self.drawing);
        self.slot.state.send_modify(|state| state.is_shown |= is_newest(state));
    }
}

impl Drop for EditPermit<'_> {
    fn drop(&mut self) {
        self.slot.state.send_modify(|state| {
            state.permits -= 1;
            state.permits_are_outdated &= state.permits > 0;
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::{GameId, Style, Text};

    fn offer(order: &EditOrder, name: &str, version: Version) -> Arc<Slot> {
        let message = Message::new(Text::data(name));
        order.offer(MessageId(1), &Drawing { message, locale: Locale::En, version }.into())
    }

    fn board(game: u64, number: u32) -> Version {
        Version::Redraw(Revision { game: GameId(game), number })
    }

    fn name(drawing: &Drawing) -> String {
        drawing.message.body(Style::Plain, Locale::En)
    }

    #[test]
    fn the_newest_drawing_wins_in_whatever_order_they_come() {
        let order = EditOrder::default();
        for (offered, version, newest) in [
            ("move 2", board(1, 2), "move 2"),
            ("move 1", board(1, 1), "move 2"),
            ("rules", Version::Unnumbered, "rules"),
            ("move 1", board(1, 1), "rules"),
            ("rematch", Version::Answer(Revision { game: GameId(2), number: 0 }), "rematch"),
            ("move 3", board(1, 3), "rematch"),
            ("moved", Version::Last, "moved"),
            ("rematch 1", board(2, 1), "moved"),
        ] {
            assert_eq!(name(&offer(&order, offered, version).newest()), newest);
            order.forget_settled();
        }
    }

    #[test]
    fn a_newer_drawing_waits_for_every_older_one_that_is_on_its_way() {
        let order = EditOrder::default();
        let slot = offer(&order, "old", board(1, 1));
        let (first, second) = (slot.try_permit().unwrap(), slot.try_permit().unwrap());
        offer(&order, "new", board(1, 2));
        first.succeed();
        assert!(slot.try_permit().is_none() && !slot.is_shown());
        drop(second);

        let permit = slot.try_permit().unwrap();
        assert_eq!(name(&permit.drawing), "new");
        permit.succeed();
        assert!(slot.is_shown());
    }
}
