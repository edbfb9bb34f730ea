//! Teaches the nets. A seed decides everything, so it always gives the same files.

use std::iter::zip;

use fastrand::Rng;

use super::{easy, hard};
use crate::games::tictactoe::rules::{Level, NetRole, Nets};
use crate::neural::{Learner, Net, Objective, TrainingTable, falling_rates};

const VALUE_TABLE: &str = include_str!("../../../../../../nets/value.dat");
const MOVE_TABLE: &str = include_str!("../../../../../../nets/move.dat");

/// A table is gone through until this many pairs have been studied, so that a short one is learnt
/// exactly and a long one takes no longer.
const PAIRS_STUDIED: usize = 300_000;
const TABLE_RATE: f32 = 0.01;
const TABLE_HIDDEN: usize = 18;

/// One hidden layer learns never to lose, but blurs the best traps with the next best.
const SELF_PLAY_WIDTHS: [usize; 4] = [18, 32, 32, 1];
const SELF_PLAY_RATE: f32 = 0.005;
const ROUNDS: u16 = 200;
const PASSES_A_ROUND: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The easy level, from the winner's moves in random games.
    Random,
    /// The medium level, from two tables that people can edit.
    Divide,
    /// The hard level, by temporal-difference learning in games against itself.
    Td,
}

/// A table to learn from, and the text that it was read from.
pub struct TrainingFile {
    pub role: NetRole,
    pub table: TrainingTable,
    pub text: String,
}

/// What a method made.
#[derive(Debug, Default)]
pub struct Trained {
    /// Each file's name and text.
    pub table_files: Vec<(String, String)>,
    pub net_files: Vec<(String, String)>,
    /// For each table, its name and the furthest that its net is from any output in it.
    pub worst_errors: Vec<(String, f32)>,
    /// The nets as their files read, and not as training left them in memory.
    pub nets: Nets,
}

/// The weights of this role's net grew without bound, since its table's numbers are too large.
#[derive(Debug, PartialEq, Eq)]
pub struct Diverged(pub NetRole);

impl Method {
    pub fn level(self) -> Level {
        match self {
            Self::Random => Level::Easy,
            Self::Divide => Level::Medium,
            Self::Td => Level::Hard,
        }
    }

    /// The nets that it teaches from a table each.
    pub fn table_roles(self) -> &'static [NetRole] {
        match self {
            Self::Random => &[NetRole::Oxo],
            Self::Divide => &[NetRole::Value, NetRole::Move],
            Self::Td => &[],
        }
    }

    /// Learns from `tables`, or else from its own. `progress` hears of each step, and how many
    /// there are for that net.
    pub fn train(
        self,
        tables: Option<Vec<TrainingFile>>,
        seed: u64,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Trained, Diverged> {
        let (mut trained, mut rng) = (Trained::default(), Rng::with_seed(seed));
        // Forked even if unused, so that a table read back from its file gives the same net.
        let mut table_rng = rng.fork();
        let tables = tables.unwrap_or_else(|| self.own_tables(&mut table_rng));
        for TrainingFile { role, table, text } in tables {
            let net = trained.add(role, &learn_table(&table, &mut rng, &mut progress))?;
            trained.worst_errors.push((role.table_file(), worst_error(&net, &table)));
            trained.table_files.push((role.table_file(), text));
        }
        if self == Self::Td {
            trained.add(NetRole::Td, &learn_by_self_play(&mut rng, progress))?;
        }
        Ok(trained)
    }

    fn own_tables(self, rng: &mut Rng) -> Vec<TrainingFile> {
        let embedded = |role, text: &str| {
            let table = text.parse().expect("an embedded table reads");
            TrainingFile { role, table, text: text.to_owned() }
        };
        match self {
            Self::Random => {
                let table = easy::winners_moves(rng);
                vec![TrainingFile { role: NetRole::Oxo, text: table.to_string(), table }]
            }
            Self::Divide => {
                vec![embedded(NetRole::Value, VALUE_TABLE), embedded(NetRole::Move, MOVE_TABLE)]
            }
            Self::Td => Vec::new(),
        }
    }
}

impl Trained {
    fn add(&mut self, role: NetRole, learner: &Learner) -> Result<Net, Diverged> {
        let file = learner.net().to_string();
        let net: Net = file.parse().map_err(|_| Diverged(role))?;
        self.nets.replace(role, net.clone()).map_err(|_| Diverged(role))?;
        self.net_files.push((role.net_file(), file));
        Ok(net)
    }
}

fn learn_table(
    table: &TrainingTable,
    rng: &mut Rng,
    mut progress: impl FnMut(usize, usize),
) -> Learner {
    let shape = table.shape();
    let mut learner = Learner::new(&[shape.inputs, TABLE_HIDDEN, shape.outputs], rng);
    let passes = u16::try_from(PAIRS_STUDIED.div_ceil(table.pairs().len())).unwrap_or(u16::MAX);
    for (pass, rate) in zip(1.., falling_rates(TABLE_RATE, passes)) {
        learner.study(table, Objective::SQUARED_ERROR, rate, rng);
        progress(pass, passes.into());
    }
    learner
}

fn learn_by_self_play(rng: &mut Rng, mut progress: impl FnMut(usize, usize)) -> Learner {
    let mut learner = Learner::new(&SELF_PLAY_WIDTHS, rng);
    for (round, rate) in zip(1.., falling_rates(SELF_PLAY_RATE, ROUNDS)) {
        let table = hard::self_play(&mut learner, rng);
        (0..PASSES_A_ROUND)
            .for_each(|_| learner.study(&table, Objective::SQUARED_ERROR, rate, rng));
        progress(round, ROUNDS.into());
    }
    learner
}

fn worst_error(net: &Net, table: &TrainingTable) -> f32 {
    let outputs = table.pairs().flat_map(|(inputs, targets)| zip(net.run(inputs), targets));
    outputs.map(|(output, target)| (output - target).abs()).fold(0.0, f32::max)
}
