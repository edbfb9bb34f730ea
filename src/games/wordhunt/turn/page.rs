//! A turn on a page: what its player sees, does and swipes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::view::{Answers, Review, Tiles, Traced, TurnView};
use super::{NETWORK_GRACE, TIMED_TURNS, Turn, TurnGame, panel, running_turn};
use crate::chat::{Refusal, Text, Timestamp, UserId, text};
use crate::game_api::{
    AnyGame, Context, Effort, Game, Manner, Needs, Page, PageEffect, Recorded, Resources,
    parse_action,
};
use crate::games::wordhunt::rules::judge::{self, WordVerdict};
use crate::games::wordhunt::{Position, Rules, hint, solve};

pub struct TurnPage<G>(pub Arc<G>);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum PageStep {
    Start,
    Finish,
    /// Counted from 0, since a word was last found.
    Hint(usize),
    Again,
    Next,
}

/// What came of some paths.
#[derive(Serialize)]
struct Swiped {
    /// One for each path, and none once the turn is over.
    verdicts: Vec<WordVerdict>,
    is_over: bool,
    words: usize,
    points: u64,
}

impl<G: TurnGame> TurnPage<G> {
    /// A turn with no clock begins in chat at once, and on a page only on Start.
    fn is_waiting(&self, player: UserId) -> bool {
        let is_untouched = |turn: &Turn| turn.ends.is_none() && turn.manner.is_none();
        let turn = self.0.turn_of(player);
        !self.0.is_over() && turn.is_none_or(|(_, turn)| is_untouched(turn))
    }

    fn require_start(&self, context: &Context) -> Result<(), Refusal> {
        match self.0.turn_of(context.player.id) {
            Some(_) => Ok(()),
            None => self.0.may_start(context.player.id, context.now),
        }
    }

    fn turn_view(&self, context: &mut Context) -> Result<TurnView, Refusal> {
        let (game, player, locale) = (&*self.0, context.player.id, context.locale);
        let (board, seconds) = (game.board(), game.seconds());
        if self.is_waiting(player) {
            self.require_start(context)?;
            return Ok(TurnView::waiting(&game.name(), &board.rows(), seconds, locale));
        }
        let list = context.resources.lexicon.dictionary(board.language());
        let solution = || solve(board, list, Rules::WordHunt);
        if let Some(turn) = running_turn(game, player, context.now) {
            return Ok(TurnView::Running {
                tiles: Tiles::of(board),
                seconds,
                millis_left: turn.ends.map(|ends| ends.since(context.now).as_millis()),
                words: turn.words.iter().map(|word| board.language().capitals(word)).collect(),
                points: turn.points(),
                answers: Answers::new(board, &solution()?, context.rng.u64(..)),
                gives_hints: game.gives_hints(),
            });
        }
        let own = game.turn_of(player).map(|(_, turn)| turn);
        let comparison = own.and_then(|turn| self.remark(turn, context));
        let result = game.winner_line().map(|line| [line, text!("page-rematch-in-chat")]);
        let result = result.map(|parts| Text::join(parts, " · "));
        let mut remarks: Vec<_> = result.into_iter().chain(comparison).collect();
        let review = match (game.open_review(context), own) {
            (Ok(turns), _) => Some(Review::new(board, solution()?, &turns, context)),
            (Err(later), None) => return Err(later.into()),
            (Err(later), Some(_)) => {
                remarks.push(later);
                None
            }
        };
        Ok(TurnView::Over {
            title: game.name().plain(locale),
            tiles: Tiles::of(board),
            words: Traced::all_found(board, own.map_or(&[], |turn| &turn.words), list),
            points: own.map_or(0, Turn::points),
            remarks: remarks.iter().map(|remark| remark.plain(locale)).collect(),
            review,
            is_in_play: !game.is_over(),
        })
    }

    /// How a turn compares with its player's others.
    fn remark(&self, turn: &Turn, context: &Context) -> Option<Text> {
        let Some(tally) = context.facts.tally.as_ref().filter(|_| !turn.is_too_fast) else {
            return panel::too_fast(turn);
        };
        let scores = if self.0.is_over() { Game::scores(&*self.0) } else { Vec::new() };
        let is_counted = turn.progress().is_some_and(|own| scores.contains(&own));
        let (points, own) = (turn.points(), u64::from(is_counted));
        let total = tally.total.saturating_sub(own * points);
        let Some(mean) = total.checked_div(tally.games.saturating_sub(own)) else {
            return Some(text!("page-first-turn"));
        };
        Some(if turn.ends.is_some() && points >= tally.highest && points > mean {
            text!("page-best-turn", mean = mean)
        } else if points >= mean {
            text!("page-above-average", mean = mean, points = points - mean)
        } else {
            text!("page-below-average", mean = mean, points = mean - points)
        })
    }

    fn moved(&self, turn: Turn) -> Arc<dyn AnyGame> {
        Arc::new(self.0.with_turn(turn))
    }
}

impl<G: TurnGame> Page for TurnPage<G> {
    fn needs(&self, action: Option<&Value>) -> Needs {
        match action.map(parse_action) {
            None => Needs { tally: Some(&TIMED_TURNS), ..self.0.review_needs() },
            Some(Ok(PageStep::Again | PageStep::Next)) => {
                Needs { effort: Effort::Heavy, ..self.0.review_needs() }
            }
            Some(_) => Needs::default(),
        }
    }

    fn view(&self, context: &mut Context) -> Result<Value, Refusal> {
        Ok(json!(self.turn_view(context)?))
    }

    fn act(&self, action: &Value, context: &mut Context) -> Result<PageEffect, Refusal> {
        let (game, player, now) = (&*self.0, context.player, context.now);
        let (own, running) = (game.turn_of(player.id), running_turn(game, player.id, now));
        let is_done = running.is_none() && !self.is_waiting(player.id);
        Ok(match (parse_action(action)?, own) {
            (PageStep::Start, _) if self.is_waiting(player.id) => {
                self.require_start(context)?;
                let turn = Turn::new(player, now, game.seconds());
                PageEffect::Move(self.moved(Turn { manner: Some(Manner::Swiped), ..turn }))
            }
            (PageStep::Finish, Some((_, turn))) if !game.is_over() && !turn.is_finished() => {
                PageEffect::Move(self.moved(turn.finish(now)))
            }
            (PageStep::Hint(number), Some((_, turn))) if game.gives_hints() => {
                let hint = hint::for_page(game.board(), &turn.words, number, context)?;
                PageEffect::Answer(json!(hint))
            }
            (PageStep::Again, _) if is_done => {
                game.open_review(context)?;
                game.practise(true, context)?
            }
            (PageStep::Next, _) if is_done => game.practise(false, context)?,
            _ => PageEffect::Stay,
        })
    }

    fn record(
        &self,
        entry: &Value,
        player: UserId,
        now: Timestamp,
        resources: &Resources,
    ) -> Result<Recorded, Refusal> {
        let (game, paths): (&G, Vec<Vec<Position>>) = (&self.0, parse_action(entry)?);
        let (place, turn) = game.turn_of(player).ok_or_else(|| text!("turn-start-first"))?;
        let is_over = game.is_over() || !turn.is_running(now, NETWORK_GRACE);
        let (list, mut words) =
            (resources.lexicon.dictionary(game.board().language()), turn.words.clone());
        let in_time = paths.iter().filter(|_| !is_over);
        let verdicts =
            in_time.map(|path| judge::swiped(path, &mut words, game.board(), list)).collect();

        let has_scored = words.len() > turn.words.len();
        let turn = turn.with_words(words, Manner::Swiped, game.seconds(), now);
        let answer =
            json!(Swiped { verdicts, is_over, words: turn.words.len(), points: turn.points() });
        let item = place.filter(|_| has_scored).map(|place| (place, json!(turn).to_string()));
        Ok(Recorded { game: has_scored.then(|| self.moved(turn)), item, answer })
    }
}
