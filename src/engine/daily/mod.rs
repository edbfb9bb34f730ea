//! Daily contests: one puzzle for each date, one ranked try at it, and a server's morning post.

mod calendar;
mod command;
mod morning_post;
mod puzzles;
mod result;
mod schedule;
mod step;
mod zone_names;

pub use calendar::Calendar;
pub use schedule::PostTrouble;
pub use zone_names::{COMMON_ZONES, read_zone, suggest_zones};
