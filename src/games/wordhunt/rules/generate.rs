//! Makes boards that are worth playing.

use std::sync::OnceLock;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::Rules;
use super::Search;
use super::board::{Board, CROSS, DONUT, HOLE, Position};
use crate::language::{ByLanguage, Dictionary, Language, Letter, Tier};

/// Every board has a common word this long or longer.
pub const LONG_WORD: usize = 7;
const LONGEST_PLANTED: usize = 9;

/// Of the common words of a rich board, how many a typical one has at least.
const TYPICAL_PERCENT: usize = 32;
const DEALS: usize = 200;
const TRIES: usize = 20;
const CHANGES_A_TRY: usize = 600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    #[default]
    #[serde(rename = "4x4")]
    Four,
    #[serde(rename = "5x5")]
    Five,
    Donut,
    Cross,
}

impl Shape {
    pub const NAMES: [&str; 4] = ["4x4", "5x5", "donut", "cross"];

    /// `None` for a board that the bot would not have made.
    pub fn of(board: &Board) -> Option<Self> {
        let outline = board.rows().concat().replace(|cell| cell != HOLE, "#");
        let all = [Self::Four, Self::Five, Self::Donut, Self::Cross];
        all.into_iter().find(|shape| shape.pattern().concat() == outline)
    }

    pub fn pattern(self) -> &'static [&'static str] {
        match self {
            Self::Four => &["####"; 4],
            Self::Five => &["#####"; 5],
            Self::Donut => &DONUT,
            Self::Cross => &CROSS,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Richness {
    /// Built around a long word, and full of common ones.
    #[default]
    Rich,
    /// Random letters, as the phone game deals them: now poor, now rich.
    Typical,
}

/// The list has no word of about [`LONG_WORD`] letters to build a board around.
#[derive(Debug, PartialEq, Eq)]
pub struct ListTooThin;

/// The long words that boards are built around, listed when first needed.
#[derive(Debug, Default)]
pub struct SeedWords(ByLanguage<OnceLock<Seeds>>);

#[derive(Debug)]
struct Seeds {
    words: Vec<Box<[Letter]>>,
    /// Common, unless an operator's list has no long common words.
    tier: Tier,
}

impl Seeds {
    fn of(dictionary: &Dictionary) -> Self {
        let seed = |word: &[Letter]| {
            (LONG_WORD..=LONGEST_PLANTED).contains(&word.len()).then(|| word.into())
        };
        let mut words = Vec::new();
        dictionary.for_each_common_word(|word| words.extend(seed(word)));
        if !words.is_empty() {
            return Self { words, tier: Tier::Common };
        }
        dictionary.for_each_playable_word(|word| words.extend(seed(word)));
        Self { words, tier: Tier::Rare }
    }

    /// As often as the language uses it.
    fn random_letter(&self, rng: &mut Rng) -> Option<Letter> {
        let word = rng.choice(&self.words)?;
        rng.choice(word).copied()
    }
}

/// Lays a long word on the board, fills in the rest, and changes one tile at a time for as long as
/// that loses no common words. A list too thin for the bound gets the best board that was found.
///
/// A typical board is dealt again until it has a part of that bound, and is not improved.
pub fn board(
    shape: Shape,
    wanted: Richness,
    language: Language,
    dictionary: &Dictionary,
    seeds: &SeedWords,
    rng: &mut Rng,
) -> Result<Board, ListTooThin> {
    let seeds = seeds.0[language].get_or_init(|| Seeds::of(dictionary));
    let mut search = Search::<false>::new(dictionary.trie(), Rules::WordHunt);
    let mut richness = |board: &Board| {
        let found = search.run(board);
        found.map_or(0, |found| {
            found.hits.iter().filter(|&&hit| found.tier(hit) <= seeds.tier).count()
        })
    };

    let enough = language.descriptor().fewest_common_words;
    if wanted == Richness::Typical {
        let mut dealt = (0..DEALS).filter_map(|_| deal(shape, language, seeds, rng));
        if let Some(board) = dealt.find(|board| 100 * richness(board) >= TYPICAL_PERCENT * enough) {
            return Ok(board);
        }
    }
    let mut best: Option<(usize, Board)> = None;
    for _ in 0..TRIES {
        let Some((mut board, free)) = plant(shape, language, seeds, rng) else { continue };
        let mut words = richness(&board);
        for _ in 0..CHANGES_A_TRY {
            let change = rng.choice(&free).zip(seeds.random_letter(rng)).filter(|_| words < enough);
            let Some((&tile, letter)) = change else { break };
            let changed = board.clone().with_letter(tile, letter);
            let changed_words = richness(&changed);
            if changed_words >= words {
                (board, words) = (changed, changed_words);
            }
        }
        if words >= enough {
            return Ok(board);
        }
        best = best.filter(|(most, _)| *most >= words).or(Some((words, board)));
    }
    best.map(|(_, board)| board).ok_or(ListTooThin)
}

fn deal(shape: Shape, language: Language, seeds: &Seeds, rng: &mut Rng) -> Option<Board> {
    let mut fill = |cell| {
        if cell == HOLE { Some(HOLE) } else { Some(language.lower(seeds.random_letter(rng)?)) }
    };
    let rows =
        shape.pattern().iter().map(|row| row.chars().map(&mut fill).collect::<Option<String>>());
    Board::from_rows(language, &rows.collect::<Option<Vec<_>>>()?)
}

/// A board with one long word along a random path, and the tiles that are off that path.
fn plant(
    shape: Shape,
    language: Language,
    seeds: &Seeds,
    rng: &mut Rng,
) -> Option<(Board, Vec<Position>)> {
    let word = rng.choice(&seeds.words)?;
    let mut board = deal(shape, language, seeds, rng)?;

    let mut free: Vec<Position> = board.tiles().map(|(tile, _)| tile).collect();
    rng.shuffle(&mut free);
    let mut last: Option<Position> = None;
    for &letter in word {
        let next = free.iter().position(|&tile| last.is_none_or(|last| last.touches(tile)))?;
        let tile = free.remove(next);
        (board, last) = (board.with_letter(tile, letter), Some(tile));
    }
    Some((board, free))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::wordhunt::rules::solve;

    #[test]
    fn every_board_has_its_shape_its_common_words_and_a_long_one() {
        for language in Language::ALL {
            let (list, seeds) = (Dictionary::built_in(language), SeedWords::default());
            for shape in [Shape::Four, Shape::Five, Shape::Donut, Shape::Cross] {
                for seed in 0..100 {
                    let board = board(
                        shape,
                        Richness::Rich,
                        language,
                        &list,
                        &seeds,
                        &mut Rng::with_seed(seed),
                    )
                    .unwrap();
                    let outline = board.rows().join("/").replace(char::is_alphabetic, "#");
                    assert_eq!(outline, shape.pattern().join("/"));

                    let mut words = solve(&board, &list, Rules::WordHunt).unwrap().words;
                    words.retain(|word| word.tier == Tier::Common);
                    assert!(
                        words.len() >= language.descriptor().fewest_common_words,
                        "{:?}",
                        board.rows()
                    );
                    assert!(words[0].path.len() >= LONG_WORD, "{:?}", board.rows());
                }
            }
        }
    }

    /// With `--nocapture`, this prints the figures that the docs give.
    #[test]
    fn typical_boards_are_as_poor_and_as_rich_as_the_phone_games() {
        let (list, seeds) = (Dictionary::built_in(Language::English), SeedWords::default());
        let mut rng = Rng::with_seed(1);
        let mut points = [(); 1000].map(|()| {
            let board =
                board(Shape::Four, Richness::Typical, Language::English, &list, &seeds, &mut rng);
            solve(&board.unwrap(), &list, Rules::WordHunt).unwrap().points()
        });
        points.sort_unstable();
        let [poor, median, rich] = [10, 500, 990].map(|place| points[place]);
        println!("1%: {poor}, median: {median}, 99%: {rich}");
        assert!(poor < 30_000 && (75_000..100_000).contains(&median) && rich > 250_000);
    }

    #[test]
    fn a_thin_list_gets_a_poor_board_or_a_reason() {
        let with_list = |list: &[&str]| {
            let list = Dictionary::from_sorted(Language::English, list.iter().copied());
            let (seeds, mut rng) = (SeedWords::default(), Rng::with_seed(1));
            board(Shape::Four, Richness::Rich, Language::English, &list, &seeds, &mut rng)
        };
        assert!(with_list(&["kitchen", "tea"]).unwrap().can_spell("kitchen"));
        assert_eq!(with_list(&["tea"]), Err(ListTooThin));
    }
}
