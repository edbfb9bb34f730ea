//! The searches that make Mastermind's books.

use fastrand::Rng;

use super::pegs::{Book, Code, PegPuzzle, Rules};
use super::solver::{Answer, Duplicates, LieSearch, Lies, Plan, Puzzle, Search, Strategy};
use super::tree::{Position, Trial, walk};

/// Bulls and Cows has two large branches, after no bull and one cow or two, in which only a far
/// wider search finds the optimum. Trying every second guess so widely would take many times as long, so it
/// starts from one that the usual search rates best, or joint best.
const HARD_BRANCHES: [(Answer, &str); 2] = [(Answer::Score(1), "2567"), (Answer::Score(2), "2356")];

/// The text of a book's file, unless the search finds no way to keep within its limit of guesses.
pub fn make(book: &Book, on_line: impl Fn() + Sync) -> Option<String> {
    let puzzle = PegPuzzle::new(book.rules);
    if book.strategy == Strategy::Knuth {
        return Some(book.line(&[], best_knuth_opening(&puzzle)?));
    }
    let plan = plan(book.rules);
    let limit = if book.lies == Lies::One { puzzle.limit_with_a_lie()? } else { plan.limit };
    let lines = walk(&puzzle, &Position::start(&puzzle, book.lies), &|position| {
        let Position { clues, candidates } = position;
        let limit = limit.saturating_sub(clues.len());
        if candidates.len() <= limit.min(2) {
            return None;
        }
        let guess = match book.lies {
            Lies::None => best_guess(&puzzle, book.rules, position, Plan { limit, ..plan }),
            // The most even guesses would leave a group that lies at random one win in nine.
            Lies::One => LieSearch::new(&puzzle, usize::MAX).sporting().within(candidates, limit),
        };
        on_line();
        Some((guess.or(candidates.iter().next())?, guess.map(|guess| book.line(clues, guess))))
    });
    let mut lines = lines.into_iter().collect::<Option<Vec<_>>>()?;
    // By their answers, so that each position comes before those that follow from it.
    lines.sort_by_cached_key(|line| line.rsplit_once(' ').map(|(answers, _)| answers.to_owned()));
    Some(lines.concat())
}

fn best_guess(puzzle: &PegPuzzle, rules: Rules, at: &Position<Code>, plan: Plan) -> Option<Code> {
    let is_taken = |&(answer, _): &(_, _)| {
        rules == Rules::BULLS_AND_COWS && at.clues.first().is_some_and(|it| it.answer == answer)
    };
    let plan = match HARD_BRANCHES.into_iter().find(is_taken) {
        Some((_, second)) if at.clues.len() == 1 => return second.to_owned().try_into().ok(),
        // Four pegs can earn 13 answers besides the win.
        Some(_) => {
            Plan { widths: &[200; 4], most_parts: 13, duplicates: Duplicates::PartShapes, ..plan }
        }
        None => plan,
    };
    Search::new(puzzle, plan).guess(at.candidates.consistent(), at.clues.is_empty())
}

fn plan(rules: Rules) -> Plan {
    let plan = |limit, widths, probes| Plan {
        widths,
        shortlist: usize::MAX,
        probes,
        sample: 2048,
        work: usize::MAX,
        limit,
        ..Plan::THOROUGH
    };
    match rules {
        Rules::CLASSIC => plan(5, &[20; 3], rules.size()),
        Rules::SEVEN_COLORS => plan(6, &[40; 4], rules.size()),
        Rules::BULLS_AND_COWS => {
            Plan { margin: 4 * Plan::THOROUGH.margin, ..plan(7, &[40; 4], rules.size()) }
        }
        _ => plan(7, &[24, 2], 8192),
    }
}

/// The opening from which Knuth's rule takes the fewest guesses, as published figures assume.
fn best_knuth_opening(puzzle: &PegPuzzle) -> Option<Code> {
    puzzle.openings()?.into_iter().min_by_key(|&opening| {
        let trial =
            Trial { puzzle, strategy: Strategy::Knuth, lies: Lies::None, opening: Some(opening) };
        trial.play_all(&mut Rng::new(), || {}).into_iter().sum::<usize>()
    })
}
