//! What the classic game's own buttons do.

use super::variant::{Classic, ClassicAction};
use super::view;
use crate::chat::{Message, Refusal};
use crate::game_api::{ActionRole, Context, Effect, Lesson, Needs};
use crate::games::tictactoe::matches::{Action, Controls, Match, MatchEffect, Variant};
use crate::games::tictactoe::rules::classic::apprentice::{Apprentice, ApprenticeLesson};
use crate::games::tictactoe::rules::ultimate::UltimateLevel;
use crate::games::tictactoe::rules::{Mark, Nets, Outcome};
use crate::games::tictactoe::ultimate::Ultimate;

/// Whoever is new to ultimate starts at this level.
const FIRST_ULTIMATE_LEVEL: UltimateLevel = UltimateLevel::Easy;

impl Controls for Classic {
    type Action = ClassicAction;

    fn role(action: &ClassicAction) -> ActionRole {
        match action {
            ClassicAction::Mark(_) => ActionRole::Move,
            ClassicAction::TryUltimate => ActionRole::Change,
            ClassicAction::Why | ClassicAction::Review => ActionRole::Look,
        }
    }

    fn needs(game: &Match<Self>, action: &ClassicAction) -> Needs {
        match action {
            ClassicAction::Mark(_) => game.bot_needs(),
            ClassicAction::TryUltimate => Ultimate::bot_needs(FIRST_ULTIMATE_LEVEL),
            ClassicAction::Why | ClassicAction::Review => Needs::default(),
        }
    }

    fn act(
        game: &Match<Self>,
        action: ClassicAction,
        context: &mut Context,
    ) -> Result<MatchEffect<Self>, Refusal> {
        Ok(match action {
            ClassicAction::Mark(cell) => Effect::Move(game.played(cell, context)?),
            ClassicAction::Why => Effect::Tell(view::why(game, context.resources.get::<Nets>())?),
            ClassicAction::Review => Effect::Tell(view::review(game.ended()?)),
            ClassicAction::TryUltimate => game.followed_by(context, |_, context| {
                Match::<Ultimate>::against_bot(FIRST_ULTIMATE_LEVEL, Mark::X, context)
            })?,
        })
    }

    fn view(game: &Match<Self>) -> Message<Action<ClassicAction>> {
        view::board(game)
    }

    fn lesson(game: &Match<Self>) -> Option<Lesson> {
        let outcome = game.outcome()?;
        let is_teacher =
            |mark: Mark| game.player(mark).is_some() && outcome != Outcome::Won(mark.other());
        ApprenticeLesson::of(&game.record, is_teacher).as_ref().map(Lesson::of::<Apprentice>)
    }
}
