//! The apprentice in chat: each server's memory of it, its command, and what it says of itself.

mod command;
mod view;

use serde::Deserialize;
use serde_json::{Value, json};

pub use self::command::ApprenticeCommand;
pub use self::view::describe;
use crate::game_api::{LoadError, Memory, Resources, Versioned};
use crate::games::tictactoe::rules::classic::apprentice::{Apprentice, ApprenticeLesson, Progress};

impl Memory for Apprentice {
    const KIND: &'static str = "tictactoe-apprentice";

    type Lesson = ApprenticeLesson;

    fn learn(&mut self, lessons: Vec<ApprenticeLesson>, _: &Resources) {
        self.study(&lessons);
    }
}

impl Versioned for Apprentice {
    const VERSION: u32 = 2;

    /// Version 1 had only the net that imitates. It plays on by that until it has learned better.
    fn upgrade(_: u32, json: Value) -> Result<Self, LoadError> {
        #[derive(Deserialize)]
        struct Version1 {
            counts: Value,
            net: Option<TaughtNet>,
        }
        #[derive(Deserialize)]
        struct TaughtNet {
            weights: Vec<f32>,
            progress: Progress,
        }

        let Version1 { counts, net } = serde_json::from_value(json)?;
        let (weights, progress) = net.map(|net| (net.weights, net.progress)).unzip();
        let mind = json!({ "imitation": weights });
        Ok(serde_json::from_value(json!({
            "counts": counts,
            "seen": {},
            "studying": mind,
            "playing": [mind, mind],
            "progress": progress.unwrap_or_default(),
        }))?)
    }
}

impl Versioned for ApprenticeLesson {
    const VERSION: u32 = 1;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tictactoe::rules::Mark;
    use crate::games::tictactoe::rules::classic::Strength;
    use crate::games::tictactoe::rules::classic::apprentice::{Teacher, moves};

    fn stored_as_version_1() -> &'static str {
        let rows = include_str!("../../../../engine/tests/stored/v2/rows.sql");
        rows.split('\'').find(|text| text.starts_with(r#"{"counts":"#)).unwrap()
    }

    #[test]
    fn a_net_of_version_1_plays_as_well_as_it_did_and_goes_on_learning() {
        let mut apprentice = Apprentice::from_json(stored_as_version_1()).unwrap();
        let stored: Value = stored_as_version_1().parse().unwrap();
        let Strength { first, second, .. } = Strength::of(|board| moves(&apprentice.scores(board)));
        for (side, odds) in [first, second].into_iter().enumerate() {
            let reported = stored["net"]["progress"]["losses"][side].as_f64().unwrap();
            assert!((1000.0 * odds.loss - reported).abs() <= 0.5, "{odds:?} {reported}");
        }
        assert_eq!(json!(apprentice)["counts"], stored["counts"]);

        let (before, mut rng) = (apprentice.progress(), fastrand::Rng::with_seed(1));
        (0..10).for_each(|_| Teacher::Casual.teach(&mut apprentice, Mark::X, &mut rng));
        let after = Apprentice::from_json(&apprentice.to_json()).unwrap().progress();
        assert_eq!(after.games, before.games + 10);
        assert!(after.losses.0[1] < before.losses.0[1], "{before:?} {after:?}");
    }

    #[test]
    fn a_damaged_memory_is_an_error_and_not_a_fresh_start() {
        let progress = r#""progress":{"games":1,"losses":[1,2]}"#;
        let short_net = format!(r#"{{"counts":{{}},"net":{{"weights":[0.5],{progress}}}}}"#);
        let no_such_board = r#"{"counts":{"OOO......":[0,0,0,1,0,0,0,0,0]},"net":null}"#;
        for json in [&short_net, no_such_board, r#"{"counts":{},"net":5}"#, r#"{"version":2}"#] {
            assert!(Apprentice::from_json(json).is_err(), "{json}");
        }
    }
}
