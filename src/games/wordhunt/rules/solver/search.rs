//! The depth-first search, which walks a board and a trie together. Scores and paths both come
//! from it.
//!
//! It has no recursion and almost no branches. A stack holds the prefixes that can still grow, each
//! with the set of tiles that would grow it. Every turn takes a batch from the top and grows each
//! by one tile. The batch's trie nodes are all asked for before any is read, so their waits for
//! memory overlap. Results are always written, and kept only by advancing a length.

use super::scoring::{Rules, SHORTEST_WORD};
use crate::games::wordhunt::rules::board::{Board, Position};
use crate::language::{Branch, Letter, Node, Tier, Trie};

/// The densest 6x6 boards take under a tenth of this with a real list. A list of "aaaaaaaaaaaaaa"
/// on a board of As would otherwise never finish.
const STEP_BUDGET: usize = 4_000_000;

/// Enough prefixes to keep the processor busy, and few enough to stay in its first cache.
const BATCH: usize = 64;

/// A bit for each cell, row by row.
type Cells = u64;
const CELL_BITS: u32 = Cells::BITS.ilog2();

/// Searches one board after another, and allocates only while its buffers still grow. It keeps the
/// trail that paths are read from only if `PATHS`.
pub struct Search<'a, const PATHS: bool> {
    trie: &'a Trie,
    /// A lookup, since a `match` on the length is a branch that nothing can predict.
    points_by_length: [u64; 2 * Cells::BITS as usize + 1],
    layout: Box<Layout>,
    stack: Vec<Prefix>,
    /// For each step: the step before it, then its cell. Step 0 is the empty path.
    trail: Vec<u32>,
    /// Every path that spells a word, until they are cut down to one for each word.
    hits: Vec<Hit>,
    /// A bit for each trie node. All clear between searches.
    seen: Vec<u64>,
}

/// The board, as tables.
struct Layout {
    size: (usize, usize),
    neighbours: [Cells; Cells::BITS as usize],
    /// For each cell, the set of the letters that come before its own.
    earlier_letters: [u32; Cells::BITS as usize],
    /// For each byte of a set of letters, the cells that hold those letters.
    cells_with: [[Cells; 256]; 4],
    /// Boggle's QU tiles, and the letter U.
    qu: Option<(Cells, Letter)>,
}

#[derive(Clone, Copy, Default)]
struct Prefix {
    branch: Branch,
    untried: Cells,
    end: Hit,
}

/// A prefix whose trie node has not been read yet.
#[derive(Clone, Copy, Default)]
struct Reached {
    end: Hit,
    /// The unused tiles next to its last.
    free: Cells,
}

/// One turn of the search.
struct Batch<'a> {
    trie: &'a Trie,
    layout: &'a Layout,
    /// The top of the stack. It starts with the batch, and ends with `kept` prefixes in its place.
    top: &'a mut [Prefix; 2 * BATCH],
    kept: usize,
    /// One for each prefix of the batch.
    reached: &'a mut [Reached],
}

/// Where a path has led, on the board and in the trie. Outside the search it is always a word.
#[derive(Clone, Copy, Default)]
pub struct Hit {
    node: Node,
    step: u32,
    used: Cells,
}

#[derive(Debug, PartialEq, Eq)]
pub struct TooManyPaths;

/// The words of the last board, each once, in no order.
pub struct Found<'a, const PATHS: bool> {
    search: &'a Search<'a, PATHS>,
    pub hits: &'a [Hit],
}

impl<'a, const PATHS: bool> Search<'a, PATHS> {
    pub fn new(trie: &'a Trie, rules: Rules) -> Self {
        let layout = Box::new(Layout {
            size: (0, 0),
            neighbours: [0; _],
            earlier_letters: [0; _],
            cells_with: [[0; _]; _],
            qu: None,
        });
        let seen = vec![0; trie.node_count().div_ceil(64)];
        Self {
            trie,
            points_by_length: std::array::from_fn(|letters| rules.points(letters)),
            layout,
            stack: Vec::new(),
            trail: Vec::new(),
            hits: Vec::new(),
            seen,
        }
    }

    pub fn run(&mut self, board: &Board) -> Result<Found<'_, PATHS>, TooManyPaths> {
        let count = self.run_fastest(board)?;
        Ok(Found { search: self, hits: &self.hits[..count] })
    }

    fn run_fastest(&mut self, board: &Board) -> Result<usize, TooManyPaths> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt")
        {
            #[target_feature(enable = "avx2,bmi1,popcnt")]
            fn run<const PATHS: bool>(
                search: &mut Search<PATHS>,
                board: &Board,
            ) -> Result<usize, TooManyPaths> {
                use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
                search.run_portable(board, |branch| _mm_prefetch::<_MM_HINT_T0>(branch.cast()))
            }
            #[expect(
                unsafe_code,
                reason = "the processor has just been asked for these features"
            )]
            return unsafe { run(self, board) };
        }
        self.run_portable(board, |_| ())
    }

    #[expect(clippy::inline_always, reason = "it is compiled anew for each set of features")]
    #[inline(always)]
    fn run_portable(
        &mut self,
        board: &Board,
        prefetch: impl Fn(*const Branch),
    ) -> Result<usize, TooManyPaths> {
        self.layout.lay_out(board);
        let Self { trie, layout, stack, trail, hits, .. } = self;
        let root = trie.branch(Trie::ROOT);
        let first_tiles = layout.cells_with(root.letters());
        let (mut open, mut steps, mut found) = (0, 1, 0);
        let starts = room::<_, { Cells::BITS as usize }>(stack, 0);
        for cell in 0..board.cells().len() {
            let untried = first_tiles & 1 << cell;
            starts[open] = Prefix { branch: root, untried, end: Hit::default() };
            open += usize::from(untried != 0);
        }

        let mut reached = [Reached::default(); BATCH];
        while open > 0 {
            if steps > STEP_BUDGET {
                return Err(TooManyPaths);
            }
            let reached = &mut reached[..open.min(BATCH)];
            open -= reached.len();
            let mut batch = Batch { trie, layout, top: room(stack, open), kept: 0, reached };
            let trail = room(trail, if PATHS { steps } else { 0 });
            match layout.qu {
                None => batch.grow_each::<PATHS>(None, steps, trail, &prefetch),
                qu => batch.grow_each::<PATHS>(qu, steps, trail, &prefetch),
            }
            found += batch.look_up_each(room(hits, found));
            (open, steps) = (open + batch.kept, steps + batch.reached.len());
        }
        Ok(self.keep_one_hit_a_word(found))
    }

    #[expect(clippy::inline_always, reason = "it is compiled anew for each set of features")]
    #[inline(always)]
    fn keep_one_hit_a_word(&mut self, found: usize) -> usize {
        let mut kept = 0;
        for index in 0..found {
            let hit = self.hits[index];
            let long_enough = self.layout.letters_in(hit.used) >= SHORTEST_WORD;
            let (word, bit) = (
                &mut self.seen[hit.node.index() / 64],
                u64::from(long_enough) << (hit.node.index() % 64),
            );
            self.hits[kept] = hit;
            kept += usize::from(!*word & bit != 0);
            *word |= bit;
        }
        for hit in &self.hits[..kept] {
            self.seen[hit.node.index() / 64] = 0;
        }
        kept
    }
}

impl Batch<'_> {
    /// Grows each prefix by its next untried tile.
    #[expect(clippy::inline_always, reason = "it is compiled anew for each set of features")]
    #[inline(always)]
    fn grow_each<const PATHS: bool>(
        &mut self,
        qu: Option<(Cells, Letter)>,
        first_step: usize,
        trail: &mut [u32; BATCH],
        prefetch: impl Fn(*const Branch),
    ) {
        let Self { trie, layout, .. } = *self;
        for (offset, link) in trail.iter_mut().take(self.reached.len()).enumerate() {
            let prefix = self.top[offset];
            let cell = prefix.untried.trailing_zeros() as usize % layout.neighbours.len();
            self.keep(Prefix { untried: prefix.untried & (prefix.untried - 1), ..prefix });

            let mut node = prefix.branch.child_after(layout.earlier_letters[cell]);
            if let Some((_, u)) = qu.filter(|(cells, _)| cells >> cell & 1 == 1) {
                let Some(after_u) = trie.child(node, u) else {
                    // The root is no word, and with no free tile it goes no further.
                    self.reached[offset] = Reached::default();
                    continue;
                };
                node = after_u;
            }
            prefetch(trie.address(node));
            #[expect(clippy::cast_possible_truncation, reason = "within STEP_BUDGET")]
            let step = if PATHS {
                *link = prefix.end.step << CELL_BITS | cell as u32;
                (first_step + offset) as u32
            } else {
                0
            };
            let end = Hit { node, step, used: prefix.end.used | 1 << cell };
            self.reached[offset] = Reached { end, free: layout.neighbours[cell] & !end.used };
        }
    }

    /// Keeps what was reached if it can grow, and puts it in `hits` if it is a word. Returns how many
    /// are words.
    #[expect(clippy::inline_always, reason = "it is compiled anew for each set of features")]
    #[inline(always)]
    fn look_up_each(&mut self, hits: &mut [Hit; BATCH]) -> usize {
        let mut words = 0;
        for offset in 0..self.reached.len() {
            let Reached { end, free } = self.reached[offset];
            let branch = self.trie.branch(end.node);
            let untried = free & self.layout.cells_with(branch.letters());
            self.keep(Prefix { branch, untried, end });
            hits[words % BATCH] = end;
            words += usize::from(branch.ends_word());
        }
        words
    }

    /// Leaves a prefix on the stack, unless it has no tile left to try.
    fn keep(&mut self, prefix: Prefix) {
        self.top[self.kept % self.top.len()] = prefix;
        self.kept += usize::from(prefix.untried != 0);
    }
}

/// A window of a known size, so that writing to it needs no bounds check.
fn room<T: Copy + Default, const N: usize>(buffer: &mut Vec<T>, start: usize) -> &mut [T; N] {
    if buffer.len() < start + N {
        buffer.resize(2 * (start + N), T::default());
    }
    buffer[start..].first_chunk_mut().expect("it has just grown")
}

impl Layout {
    #[expect(clippy::inline_always, reason = "it is compiled anew for each set of features")]
    #[inline(always)]
    fn lay_out(&mut self, board: &Board) {
        let size = (board.width(), board.height());
        if std::mem::replace(&mut self.size, size) != size {
            let cells = || 0..board.cells().len();
            for cell in cells() {
                let touching =
                    cells().filter(|&other| self.position(cell).touches(self.position(other)));
                self.neighbours[cell] = touching.map(|other| 1 << other).sum();
            }
        }

        let mut by_letter: [Cells; 32] = [0; _];
        for (cell, letter) in board.cells().iter().enumerate() {
            if let Some(letter) = letter {
                by_letter[letter.index()] |= 1 << cell;
                self.earlier_letters[cell] = letter.bit() - 1;
            }
        }
        for (table, letters) in self.cells_with.iter_mut().zip(by_letter.as_chunks::<8>().0) {
            // Each letter doubles the table: the sets without it, and then the same with it.
            for (bit, cells) in letters.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | cells);
            }
        }

        let letter = |character| board.has_qu().then(|| board.language().letter(character))?;
        self.qu = letter('q').map(|q| by_letter[q.index()]).zip(letter('u'));
    }

    fn cells_with(&self, letters: u32) -> Cells {
        let bytes = letters.to_le_bytes().into_iter().zip(&self.cells_with);
        bytes.fold(0, |cells, (byte, table)| cells | table[usize::from(byte)])
    }

    fn letters_in(&self, used: Cells) -> usize {
        (used.count_ones() + self.qu.map_or(0, |(cells, _)| (used & cells).count_ones())) as usize
    }

    fn position(&self, cell: usize) -> Position {
        Position { row: cell / self.size.0, column: cell % self.size.0 }
    }
}

impl<const PATHS: bool> Found<'_, PATHS> {
    pub fn points(&self, hit: &Hit) -> u64 {
        self.search.points_by_length[self.search.layout.letters_in(hit.used)]
    }

    pub fn total_points(&self) -> u64 {
        self.hits.iter().map(|hit| self.points(hit)).sum()
    }

    pub fn tier(&self, hit: &Hit) -> Tier {
        self.search.trie.tier(hit.node).expect("a hit is where a word ends")
    }
}

impl Found<'_, true> {
    pub fn path(&self, hit: &Hit) -> Vec<Position> {
        let (mut path, mut step) = (Vec::new(), hit.step);
        while step != 0 {
            let link = self.search.trail[step as usize];
            path.push(self.search.layout.position((link % Cells::BITS) as usize));
            step = link >> CELL_BITS;
        }
        path.reverse();
        path
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{Dictionary, Language};

    /// Each word's node, path and points, in a fixed order.
    fn words(found: &Found<true>) -> Vec<(usize, Vec<Position>, u64)> {
        let describe = |hit: &Hit| (hit.node.index(), found.path(hit), found.points(hit));
        let mut words: Vec<_> = found.hits.iter().map(describe).collect();
        words.sort();
        words
    }

    #[test]
    fn a_reused_fast_search_finds_the_same_words_and_paths_as_a_new_portable_one() {
        let dictionary = Dictionary::built_in(Language::English);
        let mut fast = Search::<true>::new(dictionary.trie(), Rules::Boggle);
        let mut without_paths = Search::<false>::new(dictionary.trie(), Rules::Boggle);
        let mut total = 0;
        for rows in ["stare/qui.n/deols", "zzx/xzx/zxz", "star/line/mopd/ecuh", "sqit/rson/laet"] {
            let rows: Vec<_> = rows.split('/').collect();
            let board = Board::from_rows(Language::English, &rows).unwrap().with_qu(true);
            let mut search = Search::<true>::new(dictionary.trie(), Rules::Boggle);
            let count = search.run_portable(&board, |_| ()).unwrap();
            let portable = Found { search: &search, hits: &search.hits[..count] };
            assert_eq!(words(&fast.run(&board).unwrap()), words(&portable));

            let nodes = |hits: &[Hit]| hits.iter().map(|hit| hit.node).collect::<Vec<_>>();
            let scored = without_paths.run(&board).unwrap();
            assert_eq!(nodes(scored.hits), nodes(portable.hits));
            assert_eq!(scored.total_points(), portable.total_points());
            total += count;
        }
        assert!(total > 500);
    }
}
