//! A solved board on a page: its plan, one family at a time, and then a turn at it.

use serde::Serialize;
use serde_json::{Value, json};

use super::solved::Solved;
use super::view::listed_words;
use crate::chat::Refusal;
use crate::game_api::{Context, Needs, Page, PageEffect};
use crate::games::wordhunt::pace::GAME_SECONDS;
use crate::games::wordhunt::rules::Richness;
use crate::games::wordhunt::turn::view::{Tiles, Traced};
use crate::games::wordhunt::{Family, in_play, plan, practice};

#[derive(Serialize)]
#[serde(tag = "state", rename = "drill")]
struct DrillView {
    tiles: Tiles,
    /// Each with its stem first.
    families: Vec<Vec<Traced>>,
}

impl Page for Solved {
    fn needs(&self, _: Option<&Value>) -> Needs {
        in_play::needs(&self.given.board)
    }

    fn view(&self, context: &mut Context) -> Result<Value, Refusal> {
        let board = &self.given.board;
        in_play::refuse(board, context)?;
        let words = listed_words(&self.given, self.listing.1, context.resources)?;
        let traced = |family: &Family| family.words().map(|word| Traced::of(board, word)).collect();
        let plan = plan::plan(board, &words, self.given.seconds_left());
        let families = plan.iter().map(traced).collect();
        Ok(json!(DrillView { tiles: Tiles::of(board), families }))
    }

    fn act(&self, action: &Value, context: &mut Context) -> Result<PageEffect, Refusal> {
        if action != "again" {
            return Ok(PageEffect::Stay);
        }
        in_play::refuse(&self.given.board, context)?;
        practice::after(&self.given.board, true, Some(GAME_SECONDS), Richness::Typical, context)
    }
}
