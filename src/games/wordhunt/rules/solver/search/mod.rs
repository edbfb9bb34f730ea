//! Finds every word on a board, by walking the board and a trie together.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod depth_first;
#[cfg(test)]
mod tests;

use self::depth_first::DepthFirst;
use super::scoring::{Rules, SHORTEST_WORD};
use crate::games::wordhunt::rules::board::{Board, Position};
use crate::language::{Letter, PackedNode, Tier, Trie};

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
    avx2: Box<avx2::InColumns>,
    #[cfg(target_arch = "x86_64")]
    avx512: avx512::BreadthFirst,
    /// Every path that spells a word, until they are cut down to one for each word.
    hits: Vec<Hit>,
    /// For each word of the list, the number of the last search that found it.
    seen: Vec<u8>,
    number: u8,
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
            avx2: Box::default(),
            #[cfg(target_arch = "x86_64")]
            avx512: avx512::BreadthFirst::default(),
            hits: Vec::new(),
            seen: vec![0; trie.word_count() + 1],
            number: 0,
        }
    }

    pub fn run(&mut self, board: &Board) -> Result<Found<'_, PATHS>, TooManyPaths> {
        let (trie, hits) = (self.trie, &mut self.hits);
        #[cfg(target_arch = "x86_64")]
        if !PATHS {
            let widest = self.avx512.search(trie, board, hits);
            if let Some(paths) = widest.or_else(|| self.avx2.search(trie, board, hits)) {
                return Ok(self.one_hit_a_word(paths?));
            }
        }
        let paths = self.depth_first.search::<PATHS>(trie, board, hits)?;
        Ok(self.one_hit_a_word(paths))
    }

    fn one_hit_a_word(&mut self, paths: usize) -> Found<'_, PATHS> {
        let number = self.number.checked_add(1).unwrap_or_else(|| {
            self.seen.fill(0);
            1
        });
        let (hits, seen, mut kept) = (&mut self.hits[..paths], &mut self.seen[..], 0);
        for index in 0..paths {
            let hit = hits[index];
            let is_new = std::mem::replace(&mut seen[hit.word()], number) != number;
            hits[kept] = hit;
            kept += usize::from(is_new & (hit.letters() >= SHORTEST_WORD));
        }
        self.number = number;
        Found { search: self, hits: &self.hits[..kept] }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "it takes its number apart")]
impl Hit {
    #[cfg(target_arch = "x86_64")]
    fn new(word: u32, letters: u32) -> Self {
        Self(u64::from(word) << u32::BITS | u64::from(letters))
    }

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

/// Q and U, if the board has Boggle's tile that spells both.
fn qu_letters(board: &Board) -> Option<(Letter, Letter)> {
    let letter = |character| board.has_qu().then(|| board.language().letter(character))?;
    letter('q').zip(letter('u'))
}

/// The index of the node for the second half of a Qu tile.
fn after_u(q: PackedNode, u: Letter) -> Option<usize> {
    (q.branch.letters & u.bit() != 0).then(|| q.branch.child_after(u.bit() - 1) as usize)
}

/// A window of a known size, so that writing to it needs no bounds check.
fn room<T: Copy + Default, const N: usize>(buffer: &mut Vec<T>, start: usize) -> &mut [T; N] {
    if buffer.len() < start + N {
        buffer.resize(2 * (start + N), T::default());
    }
    buffer[start..].first_chunk_mut().expect("it has just grown")
}
