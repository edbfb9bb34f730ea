//! What a player sees in private before a turn, during it and after it, and how words are typed in.

use std::cmp::Reverse;

use super::{Turn, TurnAction, TurnGame, running_turn};
use crate::chat::{Button, Field, FieldKind, Form, Message, Refusal, Text, Timestamp, Tone, text};
use crate::game_api::{Context, Effect, GameEffect, Manner};
use crate::games::wordhunt::rules::judge::{Judged, points};
use crate::games::wordhunt::{Board, drawing};

/// More would not fit a message.
const OWN_WORDS_SHOWN: usize = 150;

/// Does what a turn's own control asks.
pub fn act<G: TurnGame>(
    game: &G,
    action: &TurnAction,
    context: &Context,
) -> Result<GameEffect<G>, Refusal> {
    let (player, now) = (context.player, context.now);
    if let Some((_, turn)) = game.turn_of(player.id) {
        return Ok(Panel { game, turn }.act(action, context));
    }
    game.may_start(player.id, now)?;
    match action {
        TurnAction::Start => {
            let turn = Turn::new(player, now, game.seconds());
            let message = Panel { game, turn: &turn }.running(Vec::new());
            Ok(Effect::MoveAndTell(game.with_turn(turn), message))
        }
        TurnAction::Show => Ok(Effect::Browse(waiting(game))),
        _ => Err(text!("turn-start-first").into()),
    }
}

/// The panel before a turn. It refreshes when the page has started it.
pub fn waiting<G: TurnGame>(game: &G) -> Message<G::Action> {
    Message::new(game.name().strong())
        .line(text!("turn-waiting", seconds = game.seconds().unwrap_or_default()))
        .page_link(text!("turn-swipe"))
        .buttons([Button::new(text!("turn-start"), TurnAction::Start.into())])
        .refreshing(G::KIND, None, TurnAction::Show.into())
}

pub fn score(turn: &Turn) -> Text {
    text!("turn-score", points = turn.points(), words = turn.words.len()).strong()
}

/// The words of a turn that is over, and why it is not ranked if it is not.
pub fn own_words(turn: &Turn, board: &Board) -> Vec<Text> {
    let mut words: Vec<_> = turn.words.iter().collect();
    words.sort_by_key(|word| (Reverse(points(word)), *word));
    let more = words.len().saturating_sub(OWN_WORDS_SHOWN);
    let shown =
        words.iter().take(OWN_WORDS_SHOWN).map(|it| Text::Data(board.language().capitals(it)));
    let list = Text::join(shown.chain((more > 0).then(|| text!("and-more", count = more))), ", ");
    let list = (!words.is_empty()).then(|| text!("turn-own-words", words = list));
    too_fast(turn).into_iter().chain(list).collect()
}

pub fn too_fast(turn: &Turn) -> Option<Text> {
    turn.is_too_fast.then(|| text!("turn-too-fast").strong())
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

    /// For a view, which has no clock. It refreshes when the time is up.
    pub fn running(&self, lines: Vec<Text>) -> Message<G::Action> {
        let clock = match self.turn.ends {
            Some(ends) => text!("turn-running", ends = Text::Moment(ends)),
            None => text!("turn-no-clock"),
        };
        let own = [
            Button::new(text!("turn-enter"), TurnAction::OpenForm.into()).tone(Tone::Primary),
            Button::new(text!("turn-finish"), TurnAction::Finish.into()),
        ];
        // A swiped word redraws nothing in chat, so a score here would fall behind.
        let is_on_page = self.turn.manner == Some(Manner::Swiped);
        Message::new(clock)
            .code(drawing::board(self.game.board(), &[]))
            .lines(lines)
            .line(if is_on_page { text!("turn-on-page") } else { score(self.turn) })
            .lines(too_fast(self.turn))
            .page_link(text!("turn-swipe"))
            .buttons(own.into_iter().chain(self.game.running_buttons()))
            .refreshing(G::KIND, self.turn.ends, TurnAction::Show.into())
    }

    fn act(&self, action: &TurnAction, context: &Context) -> GameEffect<G> {
        let now = context.now;
        match action {
            TurnAction::OpenForm if self.is_running(now) => Effect::Ask(self.form()),
            TurnAction::Finish if !self.game.is_over() => {
                self.change(&self.turn.finish(now), now, Vec::new())
            }
            TurnAction::Start => Effect::Tell(self.show(now, Vec::new())),
            TurnAction::Show | TurnAction::OpenForm | TurnAction::Finish => {
                Effect::Browse(self.show(now, Vec::new()))
            }
            TurnAction::Typed(words) => self.enter(words, self.is_running(now), context),
            TurnAction::SubmitForm => {
                let has_grace = self.turn.done_at().is_none_or(|done| now <= done);
                self.enter(context.field("words"), has_grace && !self.turn.is_finished(), context)
            }
        }
    }

    fn enter(&self, typed: &str, is_in_time: bool, context: &Context) -> GameEffect<G> {
        let (&Self { game, turn }, now) = (self, context.now);
        let dictionary = context.resources.lexicon.dictionary(game.board().language());
        let mut words = turn.words.clone();
        let mut lines = Judged::typed(typed, &mut words, game.board(), dictionary).lines();
        if is_in_time && !game.is_over() {
            return self.change(
                &turn.with_words(words, Manner::Typed, game.seconds(), now),
                now,
                lines,
            );
        }
        let mut late = words.split_off(turn.words.len());
        let missed_points: u64 = late.iter().map(|word| points(word)).sum();
        lines.insert(0, text!("turn-late", points = missed_points).strong());
        late.retain(|word| !turn.late_words.contains(word));
        // Only a round says which words nobody found.
        if late.is_empty() || G::PLAYER_LIST.is_none() {
            return Effect::Tell(self.show(now, lines));
        }
        let turn = Turn { late_words: [turn.late_words.clone(), late].concat(), ..turn.clone() };
        Effect::MoveAndTell(game.with_turn(turn), self.show(now, lines))
    }

    /// A game of one's own that ends with the turn shows its board.
    fn change(&self, turn: &Turn, now: Timestamp, lines: Vec<Text>) -> GameEffect<G> {
        let game = self.game.with_turn(turn.clone());
        if game.is_over() && G::PLAYER_LIST.is_none() {
            return Effect::Move(game);
        }
        let message = Panel { game: &game, turn }.show(now, lines);
        Effect::MoveAndTell(game, message)
    }

    fn is_running(&self, now: Timestamp) -> bool {
        running_turn(self.game, self.turn.player.id, now).is_some()
    }

    /// The panel after a turn. It refreshes when the game ends.
    fn over(&self, now: Timestamp, lines: Vec<Text>) -> Message<G::Action> {
        let result = Message::new(self.turn.how_it_ended(now))
            .line(score(self.turn))
            .lines(lines)
            .lines(own_words(self.turn, self.game.board()));
        let message = self.game.after_turn(result);
        match self.game.deadline().filter(|&end| !self.game.is_over() && end > now) {
            Some(end) => message.refreshing(G::KIND, Some(end), TurnAction::Show.into()),
            None => message,
        }
    }

    /// The form carries the board and the clock, since on a phone it covers both.
    fn form(&self) -> Form<G::Action> {
        let board =
            self.game.board().faces().map(|row| row.join("  ")).collect::<Vec<_>>().join("\n");
        // A title cannot count down, and a note's label can.
        let label = match self.turn.ends {
            Some(ends) => text!("turn-form-due", ends = Text::Due(ends)),
            None => text!("turn-form-board"),
        };
        let words = FieldKind::Paragraph { example: text!("turn-form-example"), prefilled: None };
        Form {
            title: text!("turn-enter"),
            fields: vec![
                Field { name: "board", label, kind: FieldKind::Note(board) },
                Field { name: "words", label: text!("turn-form-words"), kind: words },
            ],
            action: TurnAction::SubmitForm.into(),
        }
    }
}
