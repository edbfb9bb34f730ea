//! The search for any processor, and the one that gives paths.
//!
//! It has no recursion and almost no branches. A stack holds the prefixes that can still grow, each
//! with the set of tiles that would grow it. Every turn takes a batch from the top and grows each
//! by one tile. The batch's trie nodes are all found before any is read, so their waits for memory
//! overlap. Results are always written, and kept only by advancing a length.

use bytemuck::cast;

use super::{Hit, STEP_BUDGET, TooManyPaths, after_u, qu_letters, room};
use crate::games::wordhunt::rules::board::{Board, Position};
use crate::language::{Branch, Letter, PackedNode, Trie};

/// Enough prefixes to keep the processor busy, and few enough to stay in its first cache.
const BATCH: usize = 64;

/// A bit for each cell, row by row.
type Cells = u64;
const CELL_BITS: u32 = Cells::BITS.ilog2();

#[derive(Default)]
pub struct DepthFirst {
    layout: Layout,
    stack: Vec<Prefix>,
    /// For each step: the step before it, then its cell. Step 0 is the empty path.
    trail: Vec<u32>,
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
    /// A [`Branch`]. As one number it is stored in one step, and stores are what the search waits for.
    branch: u64,
    untried: Cells,
    used: Cells,
    end: Hit,
}

/// A prefix whose trie node has not been read yet, so its end has yet to go through that.
#[derive(Clone, Copy, Default)]
struct Reached {
    node: usize,
    /// The unused tiles next to its last.
    free: Cells,
    used: Cells,
    end: Hit,
}

/// One turn of the search.
struct Batch<'a> {
    nodes: &'a [PackedNode],
    layout: &'a Layout,
    /// The top of the stack. It starts with the batch, and ends with `kept` prefixes in its place.
    top: &'a mut [Prefix; 2 * BATCH],
    kept: usize,
    /// One for each prefix of the batch.
    reached: &'a mut [Reached],
}

impl DepthFirst {
    /// Puts a hit at the start of `hits` for each path that spells a word, and returns their number.
    pub fn search<const PATHS: bool>(
        &mut self,
        trie: &Trie,
        board: &Board,
        hits: &mut Vec<Hit>,
    ) -> Result<usize, TooManyPaths> {
        let (Self { layout, stack, trail }, nodes) = (self, trie.nodes());
        layout.lay_out(board);
        let root = nodes[0].branch;
        let first_tiles = layout.cells_with(root.letters);
        let (mut open, mut steps, mut found) = (0, 0, 0);
        let starts = room::<_, { Cells::BITS as usize }>(stack, 0);
        for cell in 0..board.cells().len() {
            let untried = first_tiles & 1 << cell;
            starts[open] = Prefix { branch: cast(root), untried, ..Prefix::default() };
            open += usize::from(untried != 0);
        }

        let mut reached = [Reached::default(); BATCH];
        while open > 0 {
            let reached = &mut reached[..open.min(BATCH)];
            open -= reached.len();
            let mut batch = Batch { nodes, layout, top: room(stack, open), kept: 0, reached };
            let trail = room(trail, if PATHS { steps + 1 } else { 0 });
            batch.grow_each::<PATHS>(steps + 1, trail);
            found += batch.look_up_each(room(hits, found));
            (open, steps) = (open + batch.kept, steps + batch.reached.len());
            if steps > STEP_BUDGET {
                return Err(TooManyPaths);
            }
        }
        Ok(found)
    }

    /// The tiles of a hit from the last search, which kept its trail.
    pub fn path(&self, hit: Hit) -> Vec<Position> {
        let (mut path, mut step) = (Vec::new(), hit.step());
        while step != 0 {
            let link = self.trail[step as usize];
            path.push(self.layout.position((link % Cells::BITS) as usize));
            step = link >> CELL_BITS;
        }
        path.reverse();
        path
    }
}

impl Batch<'_> {
    /// Grows each prefix by its next untried tile.
    #[expect(clippy::cast_possible_truncation, reason = "a cell is below 64")]
    fn grow_each<const PATHS: bool>(&mut self, first_step: usize, trail: &mut [u32; BATCH]) {
        let Self { nodes, layout, .. } = *self;
        for (offset, link) in trail.iter_mut().take(self.reached.len()).enumerate() {
            let prefix = self.top[offset];
            let cell = prefix.untried.trailing_zeros() as usize % layout.neighbours.len();
            self.keep(Prefix { untried: prefix.untried & (prefix.untried - 1), ..prefix });

            let branch: Branch = cast(prefix.branch);
            let mut node = branch.child_after(layout.earlier_letters[cell]) as usize;
            let mut end = prefix.end;
            if PATHS {
                *link = end.step() << CELL_BITS | cell as u32;
                end = end.with_step(first_step + offset);
            }
            if let Some((_, u)) = layout.qu.filter(|(cells, _)| cells >> cell & 1 == 1) {
                let Some(next) = after_u(nodes[node], u) else {
                    // The root is no word, and with no free tile it goes no further.
                    self.reached[offset] = Reached::default();
                    continue;
                };
                (node, end) = (next, end.through(nodes[node]));
            }
            let used = prefix.used | 1 << cell;
            self.reached[offset] =
                Reached { node, free: layout.neighbours[cell] & !used, used, end };
        }
    }

    /// Keeps what was reached if it can grow, and puts it in `hits` if it is a word. Returns how many
    /// are words.
    fn look_up_each(&mut self, hits: &mut [Hit; BATCH]) -> usize {
        let mut words = 0;
        for offset in 0..self.reached.len() {
            let Reached { node, free, used, end } = self.reached[offset];
            let (branch, end) = (self.nodes[node].branch, end.through(self.nodes[node]));
            let untried = free & self.layout.cells_with(branch.letters);
            self.keep(Prefix { branch: cast(branch), untried, used, end });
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

impl Default for Layout {
    fn default() -> Self {
        Self {
            size: (0, 0),
            neighbours: [0; _],
            earlier_letters: [0; _],
            cells_with: [[0; _]; _],
            qu: None,
        }
    }
}

impl Layout {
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

        self.qu = qu_letters(board).map(|(q, u)| (by_letter[q.index()], u));
    }

    fn cells_with(&self, letters: u32) -> Cells {
        let bytes = letters.to_le_bytes().into_iter().zip(&self.cells_with);
        bytes.fold(0, |cells, (byte, table)| cells | table[usize::from(byte)])
    }

    fn position(&self, cell: usize) -> Position {
        Position { row: cell / self.size.0, column: cell % self.size.0 }
    }
}
