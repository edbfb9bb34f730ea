//! The review of a finished game: the move that turned it, and the estimate after every move.

use std::iter::zip;

use super::diagram::Diagram;
use super::{UltimateMessage, button};
use crate::chat::{Message, Text, text};
use crate::games::tictactoe::matches::Match;
use crate::games::tictactoe::matches::view::name;
use crate::games::tictactoe::rules::Mark;
use crate::games::tictactoe::rules::ultimate::{Move, Position, Review, TurningPoint};
use crate::games::tictactoe::ultimate::variant::{Ultimate, UltimateAction};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const BARS_PER_LINE: usize = 20;

pub fn review(game: &Match<Ultimate>, review: &Review) -> UltimateMessage {
    let message = Message::new(text!("tictactoe-review").strong());
    let turn = review.turning_point.and_then(|at| Some((at, game.record.turns().nth(at.index)?)));
    let message = match turn {
        Some((turning_point, (position, played))) => {
            let signs = vec![(played, '?'), (turning_point.better, '!')];
            let diagram = Diagram { position, in_play: None, last_move: None, signs };
            message
                .line(what_turned_it(game, turning_point, &position, played))
                .code(diagram.lines())
        }
        None => message.line(text!("ultimate-review-no-turn")),
    };
    message
        .line(chances_heading(game))
        .code(chart(review, game.mark))
        .buttons([button(text!("ultimate-move-by-move"), UltimateAction::MoveByMove)])
}

/// A line for each move of X and the answer to it.
pub fn move_by_move(game: &Match<Ultimate>, review: &Review) -> UltimateMessage {
    let turning_move = review.turning_point.map(|at| at.index);
    let entries = zip(game.record.moves(), chances(review, game.mark)).enumerate();
    let entries = entries.map(|(index, (Move { board, cell }, chances))| {
        let (number, board, cell) = (index + 1, board.number(), cell.number());
        let sign = if turning_move == Some(index) { '?' } else { ' ' };
        format!("{number:>2}. {board}-{cell}{sign}{chances:>3}%")
    });
    let entries: Vec<_> = entries.collect();
    Message::new(chances_heading(game))
        .line(text!("ultimate-move-by-move-legend"))
        .code(entries.chunks(2).map(|pair| Text::Data(pair.join("   "))))
        .buttons([button(text!("tictactoe-review"), UltimateAction::Review)])
}

fn what_turned_it(
    game: &Match<Ultimate>,
    TurningPoint { index, better, before, after }: TurningPoint,
    position: &Position,
    played: Move,
) -> Text {
    text!(
        "ultimate-review-turn",
        number = index + 1,
        player = name(game, position.to_move()),
        board = played.board,
        cell = played.cell,
        before = before,
        after = after,
        better_board = better.board,
        better_cell = better.cell,
    )
}

fn chances_heading(game: &Match<Ultimate>) -> Text {
    text!("ultimate-review-chances", player = name(game, game.mark), mark = game.mark)
}

/// One side's chances after each move.
fn chances(review: &Review, side: Mark) -> impl Iterator<Item = u8> {
    let for_side =
        move |&of_x: &u8| if side == Mark::X { of_x } else { 100u8.saturating_sub(of_x) };
    review.chances.iter().skip(1).map(for_side)
}

/// A bar for each move. A line starts with the number of its first move, and ends with the figure
/// for its last.
fn chart(review: &Review, side: Mark) -> Vec<Text> {
    let chances: Vec<_> = chances(review, side).collect();
    let bar = |&percent: &u8| BARS[(usize::from(percent) * BARS.len() / 100).min(BARS.len() - 1)];
    let lines = zip((1..).step_by(BARS_PER_LINE), chances.chunks(BARS_PER_LINE));
    let lines = lines.map(|(first, chances): (usize, _)| {
        let (bars, last) =
            (chances.iter().map(bar).collect::<String>(), chances[chances.len() - 1]);
        Text::Data(format!("{first:>2} {bars} {last}%"))
    });
    lines.collect()
}
