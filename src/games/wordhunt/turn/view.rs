//! What one player may know of a turn. Tiles exist only in the states that may show them.
//!
//! `frontends/web/page/types.d.ts` has the same shapes for the page.

use std::cmp::Reverse;

use serde::Serialize;

use super::Turn;
use crate::chat::{Locale, Text, text};
use crate::game_api::{Context, Manner};
use crate::games::wordhunt::review::share;
use crate::games::wordhunt::rules::board::HOLE;
use crate::games::wordhunt::rules::judge::points;
use crate::games::wordhunt::rules::missed::Missed;
use crate::games::wordhunt::rules::solver::Solution;
use crate::games::wordhunt::{Board, Position, Rules, Word};
use crate::language::{Dictionary, Tier};

/// The reader's own, and the best of the others.
const LISTS_SHOWN: usize = 8;

#[derive(Debug, Serialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum TurnView {
    Waiting {
        title: String,
        /// Whether each cell has a tile.
        outline: Vec<Vec<bool>>,
        seconds: Option<u8>,
    },
    Running {
        tiles: Tiles,
        seconds: Option<u8>,
        millis_left: Option<u128>,
        /// In the order of their finding.
        words: Vec<String>,
        points: u64,
        answers: Answers,
        gives_hints: bool,
    },
    Over {
        title: String,
        tiles: Tiles,
        words: Vec<Traced>,
        points: u64,
        remarks: Vec<String>,
        /// `None` while someone can still play the board.
        review: Option<Review>,
        /// Whether the review opens as soon as the game ends.
        is_in_play: bool,
    },
}

#[derive(Debug, Serialize)]
pub struct Tiles {
    language: &'static str,
    /// In capitals. `None` is a hole.
    rows: Vec<Vec<Option<String>>>,
}

/// Lets a page tell a word before the finger lifts. It hides the words from a glance and no more:
/// whoever sees the letters could run a solver anyway.
#[derive(Debug, Serialize)]
pub struct Answers {
    salt: String,
    /// Of the salt and a word in capitals, in the order of their values.
    hashes: Vec<u32>,
    /// By a word's letters.
    points: Vec<u64>,
}

#[derive(Debug, Serialize)]
pub struct Traced {
    /// In capitals.
    word: String,
    points: u64,
    path: Vec<Position>,
    is_common: bool,
}

#[derive(Debug, Serialize)]
pub struct Review {
    summary: String,
    endings: Vec<Ending>,
    missed: Vec<Traced>,
    /// Empty unless there are two or more.
    lists: Vec<PlayerList>,
}

#[derive(Debug, Serialize)]
struct Ending {
    stem: String,
    #[serde(flatten)]
    longer: Traced,
}

#[derive(Debug, Serialize)]
struct PlayerList {
    name: String,
    figures: String,
    words: Vec<Listed>,
}

#[derive(Debug, Serialize)]
struct Listed {
    /// Whether no other player found it.
    is_unique: bool,
    #[serde(flatten)]
    word: Traced,
}

impl TurnView {
    pub fn waiting(
        title: &Text,
        rows: &[impl AsRef<str>],
        seconds: Option<u8>,
        locale: Locale,
    ) -> Self {
        let outline = rows.iter().map(|row| row.as_ref().chars().map(|it| it != HOLE).collect());
        Self::Waiting { title: title.plain(locale), outline: outline.collect(), seconds }
    }
}

impl Tiles {
    pub fn of(board: &Board) -> Self {
        let language = board.language();
        let tile =
            |row, column| Some(language.capitals(&board.spell(&[Position { row, column }])?));
        let row = |row| (0..board.width()).map(|column| tile(row, column)).collect();
        Self { language: language.code(), rows: (0..board.height()).map(row).collect() }
    }
}

impl Answers {
    pub fn new(board: &Board, Solution { words }: &Solution, salt: u64) -> Self {
        let salt = format!("{salt:016x}");
        let hash = |word: &Word| fnv1a(&(salt.clone() + &board.language().capitals(&word.text)));
        let mut hashes: Vec<_> = words.iter().map(hash).collect();
        hashes.sort_unstable();
        // A Qu tile has two letters.
        let points = (0..=2 * board.cells().len()).map(|it| Rules::WordHunt.points(it)).collect();
        Self { salt, hashes, points }
    }
}

fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

impl Traced {
    pub fn of(board: &Board, word: &Word) -> Self {
        Self {
            word: board.language().capitals(&word.text),
            points: word.points,
            path: word.path.clone(),
            is_common: word.tier == Tier::Common,
        }
    }

    /// A word that someone has found. The list may have changed since.
    fn found(board: &Board, text: &str, list: &Dictionary) -> Self {
        let path = board.continue_path(&[], text).unwrap_or_default();
        let tier = list.tier(text).unwrap_or(Tier::Rare);
        Self::of(board, &Word { text: text.to_owned(), points: points(text), tier, path })
    }

    pub fn all_found(board: &Board, words: &[String], list: &Dictionary) -> Vec<Self> {
        best_first(words).map(|word| Self::found(board, word, list)).collect()
    }
}

fn best_first(words: &[String]) -> impl Iterator<Item = &String> {
    let mut words: Vec<_> = words.iter().collect();
    words.sort_by_key(|word| (Reverse(points(word)), *word));
    words.into_iter()
}

impl Review {
    /// `turns` holds the reader's own, if they had one.
    pub fn new(board: &Board, solution: Solution, turns: &[Turn], context: &Context) -> Self {
        let own = turns.iter().find(|turn| turn.player.id == context.player.id);
        let (possible, count) = (solution.points(), solution.words.len());
        let share = text!("review-share", share = share(own.map_or(0, Turn::points), possible));
        let summary =
            Text::join([share, text!("round-possible", points = possible, words = count)], ". ");

        let Missed { endings, others } =
            Missed::new(solution.words, own.map_or(&[], |it| &it.words));
        let ending = |(stem, longer): &(Word, Word)| Ending {
            stem: board.language().capitals(&stem.text),
            longer: Traced::of(board, longer),
        };
        let mut shown: Vec<_> = turns.iter().filter(|_| turns.len() > 1).collect();
        shown.sort_by_cached_key(|it| (it.player.id != context.player.id, Reverse(it.points())));
        shown.truncate(LISTS_SHOWN);
        Self {
            summary: summary.plain(context.locale),
            endings: endings.iter().map(ending).collect(),
            missed: others.iter().map(|word| Traced::of(board, word)).collect(),
            lists: shown.iter().map(|turn| PlayerList::new(board, turn, turns, context)).collect(),
        }
    }
}

impl PlayerList {
    fn new(board: &Board, turn: &Turn, all: &[Turn], context: &Context) -> Self {
        let list = context.resources.lexicon.dictionary(board.language());
        let sayable = best_first(&turn.words).filter(|word| list.tier(word) != Some(Tier::Blocked));
        let words = sayable.map(|word| Listed {
            is_unique: all.iter().filter(|other| other.words.contains(word)).nth(1).is_none(),
            word: Traced::found(board, word, list),
        });
        Self {
            name: Text::name_of(&turn.player).plain(context.locale),
            figures: Manner::beside(turn.manner, turn.points().into()).plain(context.locale),
            words: words.collect(),
        }
    }
}
