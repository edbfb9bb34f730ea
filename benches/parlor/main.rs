//! `cargo bench --features bench`, optionally with `-- solver` or `-- scale`.

mod scale;
mod solver;

use std::time::Duration;

use criterion::Criterion;

fn main() {
    let brief = Criterion::default().warm_up_time(Duration::from_secs(1));
    let mut criterion = brief.measurement_time(Duration::from_secs(3)).configure_from_args();
    let wants = |group| {
        let mut filters =
            std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).peekable();
        filters.peek().is_none() || filters.any(|filter| filter.starts_with(group))
    };
    let runtime = tokio::runtime::Runtime::new().expect("a runtime");
    // First, so that its memory figures are its own.
    if wants("scale") {
        scale::run(&mut criterion, &runtime);
    }
    if wants("solver") {
        solver::run(&mut criterion, &runtime);
    }
    criterion.final_summary();
}
