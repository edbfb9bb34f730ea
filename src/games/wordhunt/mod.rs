//! Word Hunt: boards that are pasted or pictured and then solved, and timed turns to play.

mod boards;
mod daily;
mod help;
mod hint;
mod in_play;
mod input;
mod practice;
mod render;
mod review;
mod round;
mod rules;
mod solve;
mod turn;

pub use input::paste::{GivenBoard, Reader};
pub use input::screenshot;
pub use render::{drawing, picture};
pub use rules::{Board, Family, Order, Position, Rules, Search, Shape, Word, pace, plan, solve};
pub use solve::{WORDS_PER_PAGE, doubts, summary};

use crate::game_api::{CommandEntry, Contest, ContestEntry, Entry, KindEntry};

pub const ENTRY: Entry = Entry {
    name: "wordhunt",
    kinds: &[
        KindEntry::document::<solve::Solved>(),
        KindEntry::game::<round::Round>(),
        KindEntry::game::<practice::Practice>(),
        KindEntry::game::<daily::Daily>(),
    ],
    commands: &[
        CommandEntry::of::<solve::Solve>(),
        CommandEntry::of::<practice::command::StartPractice>(),
        CommandEntry::of::<round::command::Play>(),
        CommandEntry::of::<round::command::Enter>(),
        CommandEntry::of::<review::Review>(),
    ],
    contests: &[ContestEntry::of::<daily::Daily>()],
    memories: &[],
    rankings: &[
        daily::Daily::RANKING,
        &turn::TIMED_TURNS,
        &round::MATCHES,
        &round::STANDARD_ROUNDS,
        &round::OTHER_ROUNDS,
        &round::EARLIER_ROUNDS,
    ],
    headline: help::headline,
    help: help::page,
};
