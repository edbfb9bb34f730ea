use fastrand::Rng;

use super::levels::{choose_move, game_against_monte_carlo, play_game};
use super::search::{Search, choose};
use super::training::Trainer;
use super::*;
use crate::games::tictactoe::rules::{Cell, Mark, Nets, Outcome, Record, Symmetry};

fn after(moves: &str) -> Result<Position, IllegalMove> {
    let mut moves = moves.split_whitespace().map(|text| text.parse().unwrap());
    moves.try_fold(Position::default(), Position::play)
}

fn random_game(seed: u64) -> Record<Position> {
    let (mut record, mut rng) = (Record::<Position>::default(), Rng::with_seed(seed));
    while let Some(next) = record.position().random_move(&mut rng) {
        record.play(next).unwrap();
    }
    record
}

fn count_lines(position: &Position, depth: u8) -> usize {
    match depth {
        1 => position.moves().count(),
        _ => position.moves().map(|next| count_lines(&position.after(next), depth - 1)).sum(),
    }
}

/// The result of perfect play for the side to move, by trying everything.
fn solve(position: &Position) -> i8 {
    let best = position.moves().map(|next| -solve(&position.after(next))).max();
    best.unwrap_or_else(|| -i8::from(position.outcome() != Some(Outcome::Drawn)))
}

fn empty_cells(position: &Position) -> u8 {
    (!position.closed()).iter().map(|board| position.small_board(board).free().len()).sum()
}

/// The percentage that a player scores against another, with the sides alternating.
fn score(games: u64, mut game: impl FnMut(Mark, &mut Rng) -> Outcome) -> u64 {
    let sides = (0..games).zip(Mark::BOTH.into_iter().cycle());
    let halves = sides.map(|(seed, side)| game(side, &mut Rng::with_seed(seed)).half_points(side));
    halves.map(u64::from).sum::<u64>() * 50 / games
}

/// How much a move wins at once: 1 for a small board, and 10 more for the game.
fn gain(before: &Position, next: Move) -> i32 {
    let (side, after) = (before.to_move(), before.after(next));
    let boards = after.won()[side].len() - before.won()[side].len();
    i32::from(boards) + 10 * i32::from(after.outcome() == Some(Outcome::Won(side)))
}

/// The most that the other side can win at once after a move.
fn risk(before: &Position, next: Move) -> i32 {
    let after = before.after(next);
    after.moves().map(|reply| gain(&after, reply)).max().unwrap_or(0)
}

/// 1 if a move takes a cell that would have won the other side a small board.
fn block(before: &Position, Move { board, cell }: Move) -> i32 {
    before.small_board(board)[before.to_move().other()].completions().contains(cell).into()
}

/// Three ways to look one move ahead, each as how much it likes a move.
const BEGINNERS: [fn(&Position, Move) -> i32; 3] = [
    |at, next| 2 * gain(at, next) + block(at, next),
    |at, next| 3 * gain(at, next) - 2 * risk(at, next),
    |at, next| 6 * gain(at, next) - 4 * risk(at, next) + block(at, next),
];

/// The percentage that a player scores against a level, by making the move that it likes best.
fn score_against(level: UltimateLevel, liking: fn(&Position, Move) -> i32, nets: &Nets) -> u64 {
    score(400, |side, rng| {
        play_game(|at| match at.to_move() {
            mover if mover == side => {
                at.moves().max_by_key(|&next| (liking(at, next), rng.u32(..)))
            }
            _ => choose_move(nets.ultimate(), level, at, rng),
        })
    })
}

/// The counts are those of `ultimate_tic_tac_toe` in `OpenSpiel`.
#[test]
fn the_lines_of_each_length_have_their_known_counts() {
    const LATE: &str = "51 16 62 24 49 92 26 65 52 28 82 25 53 34 47 72 22 29 94 41 12 21 11 19 97 \
                        73 32 69 96 63 31 14 43 36 64 46 67 79 95 74 45";
    let counts = |moves, depths: u8| {
        let position = after(moves).unwrap();
        (1..=depths).map(|depth| count_lines(&position, depth)).collect::<Vec<_>>()
    };
    assert_eq!(counts("", 5), [81, 720, 6336, 55_080, 473_256]);
    // Boards close, choices are free and games end within these.
    assert_eq!(counts(LATE, 5), [25, 273, 2794, 27_231, 245_705]);
}

#[test]
fn an_illegal_move_is_refused_by_cause() {
    const FIVE_WON: &str = "51 15 52 25 53 35";
    assert_eq!(after("59 11"), Err(IllegalMove::SentElsewhere(Cell::from_digit('9').unwrap())));
    assert_eq!(after("55 55"), Err(IllegalMove::Taken));
    assert_eq!(after(&format!("{FIVE_WON} 59")), Err(IllegalMove::Closed));
    assert!(after(&format!("{FIVE_WON} 99")).is_ok());
    let end = random_game(1).position();
    assert_eq!(end.play("11".parse().unwrap()), Err(IllegalMove::GameOver));
    for text in ["", "5", "50", "05", "591", "5 9", "５９"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn a_game_that_is_turned_move_by_move_gives_the_turned_position() {
    for symmetry in Symmetry::all() {
        let turn = |cell| symmetry.of_cell(cell);
        for (position, Move { board, cell }) in random_game(2).turns() {
            let turned =
                position.turned(symmetry).play(Move { board: turn(board), cell: turn(cell) });
            assert_eq!(turned, Ok(position.after(Move { board, cell }).turned(symmetry)));
        }
    }
}

#[test]
fn the_search_plays_endings_perfectly() {
    let nets = Nets::default();
    let (mut search, mut endings) = (Search::new(nets.ultimate()), 0);
    for seed in 0..100 {
        for (position, _) in random_game(seed).turns().filter(|(at, _)| empty_cells(at) <= 9) {
            let best = choose(&search.rate(&position, 100_000), 0.02, &mut Rng::with_seed(seed));
            assert_eq!(-solve(&position.after(best.unwrap().played)), solve(&position));
            endings += 1;
        }
    }
    assert!(endings > 100, "{endings}");
}

#[test]
fn a_player_who_looks_one_move_ahead_scores_about_half_at_the_default_level() {
    let nets = Nets::default();
    let scores = BEGINNERS.map(|liking| score_against(UltimateLevel::default(), liking, &nets));
    println!("{scores:?}");
    assert!(scores.iter().all(|score| (35..=65).contains(score)), "{scores:?}");
}

#[test]
fn easy_loses_to_a_player_who_looks_one_move_ahead_and_beats_random_moves() {
    let nets = Nets::default();
    let scores = BEGINNERS.map(|liking| score_against(UltimateLevel::Easy, liking, &nets));
    let random = score_against(UltimateLevel::Easy, |_, _| 0, &nets);
    println!("{scores:?} {random}");
    assert!(scores.iter().all(|&score| score > 70) && random < 35, "{scores:?} {random}");
}

#[test]
fn tricky_beats_a_player_who_looks_one_move_ahead_but_not_always() {
    let nets = Nets::default();
    let scores = BEGINNERS.map(|liking| score_against(UltimateLevel::Tricky, liking, &nets));
    println!("{scores:?}");
    assert!(scores.iter().all(|score| (3..30).contains(score)), "{scores:?}");
}

#[test]
fn each_level_scores_at_least_70_percent_against_the_one_below() {
    let nets = Nets::default();
    for (below, games) in
        [(UltimateLevel::Easy, 200), (UltimateLevel::Medium, 200), (UltimateLevel::Tricky, 4)]
    {
        let level = below.harder().unwrap();
        let score = score(games, |side, rng| {
            play_game(|position| {
                let mover = if position.to_move() == side { level } else { below };
                choose_move(nets.ultimate(), mover, position, rng)
            })
        });
        assert!(score >= 70, "{level:?} {score}");
    }
}

#[test]
fn a_short_training_teaches_the_net_to_beat_a_short_monte_carlo_search() {
    let score_after = |rounds| {
        let mut trainer = Trainer::new(1, rounds);
        while let Some(games) = trainer.next_round() {
            trainer.learn(games.into_iter().map(|rng| trainer.play(rng)).collect());
        }
        let net = ValueNet::try_from(&trainer.net()).unwrap();
        score(100, |side, rng| game_against_monte_carlo(&net, UltimateLevel::Tricky, side, 20, rng))
    };
    let (untaught, taught) = (score_after(0), score_after(20));
    assert!(untaught < 40 && taught > 60, "{untaught} {taught}");
}

#[test]
fn the_review_names_the_move_that_threw_a_won_game_away() {
    let nets = Nets::default();
    // Cut a game short at a move that turns a forced win into a forced loss.
    let games = (0..).map(random_game).find_map(|game| {
        let throws_it_away = |(position, played): (Position, Move)| {
            empty_cells(&position) <= 8
                && solve(&position) == 1
                && solve(&position.after(played)) == 1
        };
        let index = game.turns().position(throws_it_away)?;
        Some((index, serde_json::json!(game.moves()[..=index])))
    });
    let (index, moves) = games.unwrap();
    let record: Record<Position> = serde_json::from_value(moves).unwrap();
    let winner = record.position().to_move();

    let review = Review::of(&record, Some(Outcome::Won(winner)), nets.ultimate());
    let turn = review.turning_point.unwrap();
    assert_eq!((turn.index, turn.before, turn.after), (index, 100, 0));
    assert_eq!(solve(&record.turns().last().unwrap().0.after(turn.better)), -1);
    assert_eq!(review.chances.len(), index + 2);
    assert_eq!(review.chances[index + 1], if winner == Mark::X { 100 } else { 0 });
}
