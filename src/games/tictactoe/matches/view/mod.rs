//! The lines and buttons around either game's board.

mod challenge;

pub(super) use self::challenge::challenge;
use super::state::{CutShort, Series};
use super::{Action, Controls, Match, Variant};
use crate::chat::{Button, Text, Tone, text};
use crate::game_api::Notice;
use crate::games::tictactoe::rules::{GamePosition, Mark, Outcome};

pub fn name<V: Variant>(game: &Match<V>, mark: Mark) -> Text {
    game.player(mark).map_or_else(|| text!("bot-name"), Text::from)
}

pub fn heading<V: Variant>(game: &Match<V>) -> Text {
    let [x, o] = Mark::BOTH.map(|mark| name(game, mark));
    let sides = text!("tictactoe-heading", name = V::name().strong(), x = x, o = o);
    Text::join([sides].into_iter().chain(game.bot().map(Into::into)), " · ")
}

/// What just happened, whose move it is or how the game came out, and the running score. `hint`
/// tells the side to move what to press.
pub fn status_lines<V: Variant>(game: &Match<V>, hint: Option<Text>) -> impl Iterator<Item = Text> {
    let news = Text::join([last_event(game), outlook(game, hint)].into_iter().flatten(), " ");
    [news].into_iter().chain(running_score(game))
}

/// The row under the board: the ways to play on once it is over, then `own`, then Resign.
pub fn last_row<V: Controls>(
    game: &Match<V>,
    own: impl IntoIterator<Item = Button<Action<V::Action>>>,
) -> impl Iterator<Item = Button<Action<V::Action>>> {
    let level_up = game.next_level().filter(|_| game.can_be_followed()).map(|bot| {
        let label = text!("tictactoe-level-up", level = bot);
        Button::new(label, Action::LevelUp).tone(Tone::Success)
    });
    let rematch = Button::new(text!("tictactoe-rematch"), Action::Rematch).tone(Tone::Primary);
    let resign = Button::new(text!("tictactoe-resign"), Action::Resign);
    let ways_on = game.can_be_followed().then_some(rematch).into_iter().chain(level_up);
    ways_on.chain(own).chain(game.is_in_play().then_some(resign))
}

/// Tells the absent side of a slow match that it is their turn, or how the game has ended.
pub(super) fn notice<V: Variant>(game: &Match<V>) -> Option<Notice> {
    let side = game.absent_side()?;
    let (player, rival) = (game.player(side)?, game.player(side.other())?);
    let heading =
        text!("tictactoe-notice", player = player, name = V::name(), rival = Text::name_of(rival));
    let news = match game.move_due().filter(|_| game.is_in_play()) {
        Some(due) => text!("tictactoe-notice-turn", when = Text::Moment(due)),
        None => outlook(game, None)?,
    };
    Some(Notice { to: player.id, text: Text::join([heading, news], " ") })
}

/// A cell or a small board that a side has taken.
pub fn taken_button<A>(mark: Mark, action: A) -> Button<A> {
    let tone = match mark {
        Mark::X => Tone::Primary,
        Mark::O => Tone::Danger,
    };
    Button::new(mark.into(), action).tone(tone).enabled(false)
}

/// The last move, or what cut the game short. A player's own move against the bot is no news.
fn last_event<V: Variant>(game: &Match<V>) -> Option<Text> {
    let to_move = game.position().to_move();
    Some(match &game.cut_short {
        Some(CutShort::Resigned(mark)) => text!("tictactoe-resigned", player = name(game, *mark)),
        Some(CutShort::OutOfTime) => text!("tictactoe-out-of-time", player = name(game, to_move)),
        Some(CutShort::Halted(halt)) => halt.into(),
        None => match game.player(to_move.other()) {
            Some(_) if game.bot().is_some() => return None,
            mover => V::announce(mover, *game.record.moves().last()?),
        },
    })
}

fn outlook<V: Variant>(game: &Match<V>, hint: Option<Text>) -> Option<Text> {
    Some(match (game.outcome(), &game.cut_short) {
        (None, None) => prompt(game, hint),
        (None, Some(CutShort::Halted(_))) => return None,
        (None, Some(_)) => text!("tictactoe-called-off"),
        (Some(Outcome::Drawn), _) => text!("tictactoe-drawn"),
        (Some(Outcome::Won(mark)), cut_short) => match (game.player(mark), cut_short) {
            (Some(player), None) => text!("tictactoe-player-won", player = player),
            (None, None) => text!("tictactoe-bot-won"),
            (Some(player), Some(_)) => text!("tictactoe-player-won-by-default", player = player),
            (None, Some(_)) => text!("tictactoe-bot-won-by-default"),
        },
    })
}

fn prompt<V: Variant>(game: &Match<V>, hint: Option<Text>) -> Text {
    let player = name(game, game.position().to_move());
    let turn = if game.record.moves().is_empty() {
        text!("tictactoe-opening", player = player)
    } else {
        text!("tictactoe-your-move", player = player)
    };
    let clock = game.move_due().map(|due| text!("tictactoe-clock", when = Text::Moment(due)));
    Text::join([turn].into_iter().chain(hint).chain(clock), " ")
}

fn running_score<V: Variant>(game: &Match<V>) -> Option<Text> {
    let series @ Series { won, drawn, lost } = game.series();
    let [host, rival] = [game.mark, game.mark.other()].map(|mark| name(game, mark));
    (series != Series::default()).then(|| {
        text!("tictactoe-score", host = host, won = won, rival = rival, lost = lost, drawn = drawn)
    })
}
