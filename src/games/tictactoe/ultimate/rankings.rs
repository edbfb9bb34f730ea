//! A rating between people, and a record against each level. The default level has a table.

use crate::game_api::{Measure, Ranking};

pub static PEOPLE: Ranking = Ranking::new("tictactoe-ultimate-people", Measure::Rating);
pub static EASY: Ranking = Ranking::new("tictactoe-ultimate-easy", Measure::Record).stats_only();
pub static MEDIUM: Ranking = Ranking::new("tictactoe-ultimate-medium", Measure::Record);
pub static TRICKY: Ranking =
    Ranking::new("tictactoe-ultimate-tricky", Measure::Record).stats_only();
pub static HARD: Ranking = Ranking::new("tictactoe-ultimate-hard", Measure::Record).stats_only();
