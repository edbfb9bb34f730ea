//! Word Hunt, from a board's score to a whole reply.

use std::hint::black_box;

use criterion::Criterion;
use parlor::bench::{Bot, English};
use tokio::runtime::Runtime;

const TYPICAL: &[&str] = &["oatr", "ihps", "htnr", "enei"];
const DENSEST_4X4: &[&str] = &["pers", "latg", "sine", "ters"];
/// The best that a hill climb over the built-in list found.
const DENSEST_6X6: &[&str] = &["lsgdrt", "manese", "ietils", "dsraco", "noperu", "cutsdp"];

pub fn run(criterion: &mut Criterion, runtime: &Runtime) {
    let english = English::load();
    let mut score = english.scorer();
    let bot = runtime.block_on(Bot::open("sqlite::memory:"));
    for (name, rows) in
        [("typical 4x4", TYPICAL), ("densest 4x4", DENSEST_4X4), ("densest 6x6", DENSEST_6X6)]
    {
        let mut group = criterion.benchmark_group(format!("solver/{name}"));
        group.bench_function("score", |bencher| bencher.iter(|| score(black_box(rows))));
        group.bench_function("plan", |bencher| bencher.iter(|| english.plan(black_box(rows))));
        let command = format!("wordhunt solve board:{}", rows.join("/"));
        group.bench_function("reply", |bencher| {
            bencher.iter(|| runtime.block_on(bot.command(1, &command)));
        });
    }
}
