//! A challenge, and what became of it.

use crate::chat::{Button, Message, Text, Tone, text};
use crate::games::tictactoe::matches::challenge::{Challenge, End};
use crate::games::tictactoe::matches::{Action, Controls, Pace};
use crate::games::tictactoe::rules::Mark;

pub fn challenge<V: Controls>(challenge: &Challenge) -> Message<Action<V::Action>> {
    let Challenge { host, mark, guest, pace, lapses, end } = challenge;
    let name = V::name().strong();
    let message = Message::new(match guest {
        Some(guest) => text!("tictactoe-challenge", name = name, host = host, guest = guest),
        None => text!("tictactoe-challenge-open", name = name, host = host),
    });
    if let Some(end) = end {
        return message.line(match end {
            End::Declined(guest) => text!("tictactoe-declined", player = guest),
            End::Withdrawn => text!("tictactoe-withdrawn", player = host),
            End::Lapsed => text!("tictactoe-lapsed"),
            End::Halted(halt) => halt.into(),
        });
    }

    let starter = if *mark == Mark::X { Some(host) } else { guest.as_ref() };
    let starter = starter.map_or_else(|| text!("tictactoe-whoever-accepts"), Text::from);
    let message = message
        .line(text!("tictactoe-terms", starter = starter, when = Text::Moment(*lapses)))
        .lines((*pace == Pace::Slow).then(|| text!("tictactoe-slow-terms")));
    let accept = Button::new(text!("tictactoe-accept"), Action::Accept).tone(Tone::Success);
    let decline = Button::new(text!("tictactoe-decline"), Action::Decline);
    let withdraw = Button::new(text!("tictactoe-withdraw"), Action::Withdraw);
    match guest {
        Some(guest) => message.buttons([accept, decline, withdraw]).pinging(guest.id),
        None => message.buttons([accept, withdraw]),
    }
}
