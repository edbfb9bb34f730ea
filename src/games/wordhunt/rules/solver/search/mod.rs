//! Finds every word on a board, by walking the board and a trie together.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod depth_first;
#[cfg(test)]
mod tests;

use self::depth_first::DepthFirst;
use super::scoring::{Rules, SHORTEST_WORD};
use crate::games::wordhunt::rules::board::{Board, Position};
use crate::language::{PackedNode, Tier, Trie};

/// The densest 6x6 boards take under a tenth of this with a real list. A list of "aaaaaaaaaaaaaa"
/// on a board of As would otherwise never finish.
const STEP_BUDGET: usize = 4_000_000;

/// Searches one board after another, and allocates only while its buffers still grow. It keeps the
/// trail that paths are read from only if `PATHS`.
pub struct Search<'a, const PATHS: bool> {
    trie: &'a Trie,
    /// A lookup, since a `match` on the length is a branch that nothing can predict.
    points_by_length: [u64; 1 << u8::BITS],
    depth_first: Box<DepthFirst>,
    #[cfg(target_arch = "x86_64")]
    breadth_first: avx512::BreadthFirst,
    /// Every path that spells a word, until they are cut down to one for each word.
    hits: Vec<Hit>,
    /// A bit for each word of the list. All clear between searches.
    seen: Vec<u64>,
}

/// Where a path has led. Outside the search it is always a word.
///
/// The high half is how many words of the list come no later than its letters. Below that is its last
/// step in the trail, and in the low byte how many letters it spells. One number is copied faster.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Hit(u64);

#[derive(Debug, PartialEq, Eq)]
pub struct TooManyPaths;

/// The words of the last board, each once, in no order.
pub struct Found<'a, const PATHS: bool> {
    search: &'a Search<'a, PATHS>,
    pub hits: &'a [Hit],
}

impl<'a, const PATHS: bool> Search<'a, PATHS> {
    pub fn new(trie: &'a Trie, rules: Rules) -> Self {
        Self {
            trie,
            points_by_length: std::array::from_fn(|letters| rules.points(letters)),
            depth_first: Box::default(),
            #[cfg(target_arch = "x86_64")]
            breadth_first: avx512::BreadthFirst::default(),
            hits: Vec::new(),
            seen: vec![0; trie.word_count() / 64 + 1],
        }
    }

    pub fn run(&mut self, board: &Board) -> Result<Found<'_, PATHS>, TooManyPaths> {
        #[cfg(target_arch = "x86_64")]
        if !PATHS && let Some(paths) = self.breadth_first.search(self.trie, board, &mut self.hits) {
            return Ok(self.one_hit_a_word(paths?));
        }
        let paths = self.depth_first.search::<PATHS>(self.trie, board, &mut self.hits)?;
        Ok(self.one_hit_a_word(paths))
    }

    fn one_hit_a_word(&mut self, paths: usize) -> Found<'_, PATHS> {
        let (hits, seen, mut kept) = (&mut self.hits[..paths], &mut self.seen[..], 0);
        for index in 0..paths {
            let hit = hits[index];
            let word = &mut seen[hit.word() / 64];
            let bit = u64::from(hit.letters() >= SHORTEST_WORD) << (hit.word() % 64);
            hits[kept] = hit;
            kept += usize::from(!*word & bit != 0);
            *word |= bit;
        }
        for hit in &hits[..kept] {
            seen[hit.word() / 64] = 0;
        }
        Found { search: self, hits: &self.hits[..kept] }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "it takes its number apart")]
impl Hit {
    fn word(self) -> usize {
        (self.0 >> u32::BITS) as usize
    }

    fn step(self) -> u32 {
        self.0 as u32 >> u8::BITS
    }

    fn letters(self) -> usize {
        (self.0 as u8).into()
    }

    /// With one more letter, which leads to this node.
    fn through(self, node: PackedNode) -> Self {
        Self(self.0 + (u64::from(node.words_from_parent) << u32::BITS) + 1)
    }

    fn with_step(self, step: usize) -> Self {
        Self(self.0 ^ (u64::from(self.step()) ^ step as u64) << u8::BITS)
    }
}

impl<const PATHS: bool> Found<'_, PATHS> {
    pub fn points(&self, hit: Hit) -> u64 {
        self.search.points_by_length[hit.letters()]
    }

    pub fn total_points(&self) -> u64 {
        self.hits.iter().map(|&hit| self.points(hit)).sum()
    }

    pub fn tier(&self, hit: Hit) -> Tier {
        self.search.trie.tier_of_nth(hit.word())
    }
}

impl Found<'_, true> {
    pub fn path(&self, hit: Hit) -> Vec<Position> {
        self.search.depth_first.path(hit)
    }
}
