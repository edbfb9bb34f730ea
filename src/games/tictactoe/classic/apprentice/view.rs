//! What the apprentice says of itself.

use crate::chat::{Text, text};
use crate::games::tictactoe::rules::Mark;
use crate::games::tictactoe::rules::classic::apprentice::Progress;

/// How far it has come. `before` is its progress before the game that it has just learned from.
pub fn describe(progress: Progress, before: Option<Progress>) -> Text {
    let taught = match progress.games {
        0 => text!("apprentice-untaught"),
        games => text!("apprentice-taught", games = games),
    };
    let [x, o] = progress.losses.0.map(percent);
    let news = before.map(|before| {
        if Mark::BOTH.into_iter().any(|side| progress.losses[side] < before.losses[side]) {
            let [x, o] = before.losses.0.map(percent);
            text!("apprentice-improved", news = text!("apprentice-better").strong(), x = x, o = o)
        } else if progress.boards > before.boards {
            text!("apprentice-new-boards", boards = progress.boards - before.boards)
        } else {
            text!("apprentice-nothing-new")
        }
    });
    Text::join([taught, text!("apprentice-strength", x = x, o = o)].into_iter().chain(news), " ")
}

fn percent(thousandths: u16) -> Text {
    let thousandths = u32::from(thousandths);
    text!("apprentice-percent", whole = thousandths / 10, tenth = thousandths % 10)
}
