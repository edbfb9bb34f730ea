//! What ultimate's own buttons do.

use super::variant::{Ultimate, UltimateAction};
use super::view;
use crate::chat::{Message, Refusal, text};
use crate::game_api::{ActionRole, Context, Effect, Effort, Needs};
use crate::games::tictactoe::matches::{Action, Controls, Match, MatchEffect};
use crate::games::tictactoe::rules::Nets;
use crate::games::tictactoe::rules::ultimate::Review;

impl Controls for Ultimate {
    type Action = UltimateAction;

    fn role(action: &UltimateAction) -> ActionRole {
        match action {
            UltimateAction::Pick(_) | UltimateAction::Unpick | UltimateAction::Mark(_) => {
                ActionRole::Move
            }
            UltimateAction::Review => ActionRole::Change,
            UltimateAction::Rules | UltimateAction::MoveByMove => ActionRole::Look,
        }
    }

    fn needs(game: &Match<Self>, action: &UltimateAction) -> Needs {
        match action {
            UltimateAction::Mark(_) => game.bot_needs(),
            UltimateAction::Review if game.variant.review.is_none() => {
                Needs::effort(Effort::Search)
            }
            _ => Needs::default(),
        }
    }

    fn act(
        game: &Match<Self>,
        action: UltimateAction,
        context: &mut Context,
    ) -> Result<MatchEffect<Self>, Refusal> {
        let picking = |picked| game.with(Self { picked, review: None });
        Ok(match (action, &game.variant.review) {
            (UltimateAction::Pick(board), _) => {
                game.require_turn(context.player)?;
                game.position().check_board(board)?;
                Effect::Move(picking(Some(board)))
            }
            (UltimateAction::Unpick, _) => {
                game.require_turn(context.player)?;
                Effect::Move(picking(None))
            }
            (UltimateAction::Mark(next), _) => Effect::Move(picking(None).played(next, context)?),
            (UltimateAction::Rules, _) => Effect::Tell(view::rules()),
            (UltimateAction::Review, Some(review)) => Effect::Tell(view::review(game, review)),
            (UltimateAction::Review, None) => {
                let net = context.resources.get::<Nets>().ultimate();
                let review = Review::of(&game.ended()?.record, game.outcome(), net);
                let message = view::review(game, &review);
                Effect::MoveAndTell(game.with(Self { picked: None, review: Some(review) }), message)
            }
            (UltimateAction::MoveByMove, Some(review)) => {
                Effect::Tell(view::move_by_move(game, review))
            }
            (UltimateAction::MoveByMove, None) => return Err(text!("unknown-control").into()),
        })
    }

    fn view(game: &Match<Self>) -> Message<Action<UltimateAction>> {
        view::board(game)
    }
}
