//! What a player sees in private during a turn and after it, and how words get into it.

use super::{Judged, Turn, TurnAction};
use crate::chat::{Button, Field, FieldKind, Form, Message, Text, Timestamp, Tone, text};
use crate::game_api::{Context, Effect, Game, GameEffect};
use crate::games::wordhunt::{Board, drawing};

/// A game that is played in turns, and what it adds to their panels.
pub trait TurnGame: Game<Action: From<TurnAction>> {
    fn board(&self) -> &Board;

    /// The game with this in place of the same player's turn.
    fn with_turn(&self, turn: Turn) -> Self;

    /// Beside Enter words and Finish.
    fn running_buttons(&self) -> Vec<Button<Self::Action>> {
        Vec::new()
    }

    /// Adds what comes next to the result of a turn that is over. The game may still be in play.
    fn after_turn(&self, result: Message<Self::Action>) -> Message<Self::Action>;
}

pub struct Panel<'a, G> {
    pub game: &'a G,
    pub turn: &'a Turn,
}

impl<G: TurnGame> Panel<'_, G> {
    /// The panel as it stands, with some lines under the board.
    pub fn show(&self, now: Timestamp, lines: Vec<Text>) -> Message<G::Action> {
        if self.is_running(now) { self.running(lines) } else { self.over(now, lines) }
    }

    /// For a view, which has no clock. It brings itself up to date when the time is up.
    pub fn running(&self, lines: Vec<Text>) -> Message<G::Action> {
        let clock = match self.turn.ends {
            Some(ends) => text!("turn-running", ends = Text::Moment(ends)),
            None => text!("turn-no-clock"),
        };
        let own = [
            Button::new(text!("turn-enter"), TurnAction::OpenForm.into()).tone(Tone::Primary),
            Button::new(text!("turn-finish"), TurnAction::Finish.into()),
        ];
        let message = Message::new(clock)
            .code(drawing::board(self.game.board(), &[]))
            .lines(lines)
            .line(self.score())
            .buttons(own.into_iter().chain(self.game.running_buttons()));
        message.refreshing(G::KIND, self.turn.ends, TurnAction::Show.into())
    }

    /// Does what a turn's own control asks.
    pub fn act(&self, action: &TurnAction, context: &Context) -> GameEffect<G> {
        let now = context.now;
        match action {
            TurnAction::OpenForm if self.is_running(now) => Effect::Ask(self.form(now)),
            TurnAction::Finish if !self.game.is_over() => {
                self.change(&self.turn.finish(now), now, Vec::new())
            }
            TurnAction::Show | TurnAction::OpenForm | TurnAction::Finish => {
                Effect::Browse(self.show(now, Vec::new()))
            }
            TurnAction::Typed(words) => self.enter(words, self.turn.is_running(now), context),
            TurnAction::SubmitForm => {
                let has_grace = self.turn.done_at().is_none_or(|done| now <= done);
                self.enter(context.field("words"), has_grace && !self.turn.is_finished(), context)
            }
        }
    }

    fn enter(&self, typed: &str, is_in_time: bool, context: &Context) -> GameEffect<G> {
        let (board, mut turn) = (self.game.board(), self.turn.clone());
        let dictionary = context.resources.lexicon.dictionary(board.language());
        let mut lines = Judged::typed(typed, &mut turn.words, board, dictionary).lines();
        if is_in_time && !self.game.is_over() {
            return self.change(&turn, context.now, lines);
        }
        lines.insert(0, text!("turn-late", points = turn.points() - self.turn.points()).strong());
        Effect::Tell(self.show(context.now, lines))
    }

    /// A game that ends with the turn shows its own board.
    fn change(&self, turn: &Turn, now: Timestamp, lines: Vec<Text>) -> GameEffect<G> {
        let game = self.game.with_turn(turn.clone());
        if game.is_over() {
            return Effect::Move(game);
        }
        let message = Panel { game: &game, turn }.show(now, lines);
        Effect::MoveAndTell(game, message)
    }

    fn is_running(&self, now: Timestamp) -> bool {
        !self.game.is_over() && self.turn.is_running(now)
    }

    pub fn score(&self) -> Text {
        text!("turn-score", points = self.turn.points(), words = self.turn.words.len()).strong()
    }

    /// It brings itself up to date when the game ends.
    fn over(&self, now: Timestamp, lines: Vec<Text>) -> Message<G::Action> {
        let result = Message::new(self.turn.how_it_ended(now)).line(self.score()).lines(lines);
        let message = self.game.after_turn(result);
        match self.game.deadline().filter(|&end| !self.game.is_over() && end > now) {
            Some(end) => message.refreshing(G::KIND, Some(end), TurnAction::Show.into()),
            None => message,
        }
    }

    /// The form carries the board and the clock, since on a phone it covers both.
    fn form(&self, now: Timestamp) -> Form<G::Action> {
        let board =
            self.game.board().faces().map(|row| row.join("  ")).collect::<Vec<_>>().join("\n");
        let words = FieldKind::Paragraph { example: text!("turn-form-example"), prefilled: None };
        Form {
            title: match self.turn.ends {
                Some(ends) => text!("turn-form-title", seconds = ends.since(now).as_secs()),
                None => text!("turn-enter"),
            },
            fields: vec![
                Field {
                    name: "board",
                    label: text!("turn-form-board"),
                    kind: FieldKind::Note(board),
                },
                Field { name: "words", label: text!("turn-form-words"), kind: words },
            ],
            action: TurnAction::SubmitForm.into(),
        }
    }
}
