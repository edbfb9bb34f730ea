//! The search for processors with AVX2. It finds words, and keeps no paths.
//!
//! It takes the turns of [`super::depth_first`] with eight prefixes to a register. So each field of
//! a prefix is a column of 32-bit numbers, and the board's cells must fit in one of those.

use std::arch::x86_64::{
    __m256i, _mm256_add_epi32 as add, _mm256_and_si256 as and, _mm256_andnot_si256 as not_and,
    _mm256_cmpeq_epi32 as equal, _mm256_movemask_ps as top_bits, _mm256_or_si256 as or,
    _mm256_permutevar8x32_epi32 as pick, _mm256_sllv_epi32 as shift_left,
    _mm256_srlv_epi32 as shift_right, _mm256_xor_si256 as xor,
};
use std::array::from_fn;
use std::iter::zip;

use bytemuck::{cast, cast_slice, pod_read_unaligned};

use super::{Hit, STEP_BUDGET, TooManyPaths, after_u, qu_letters, room};
use crate::games::wordhunt::rules::board::Board;
use crate::language::{Letter, PackedNode, Trie};

const LANES: usize = 8;
/// Enough prefixes to keep the processor busy, and few enough to stay in its first cache.
const BATCH: usize = 128;
/// A prefix's end counts its letters in so many bits, and above them the words that come no later.
/// The rest hold six times as many as a list may have.
const LENGTH_BITS: u32 = 6;
/// Marks a node that a Qu tile led to. It is then out of bounds, so other tiles pay for no test.
const QU: u32 = 1 << 31;

type Lanes = __m256i;
/// Has room for a batch that doubles, and for the rest of the last register.
type Column = [u32; 2 * BATCH + LANES];
/// A bit for each cell, row by row, with a gap after each row so that no shift crosses an edge.
type Cells = u32;

/// For each set of lanes, its members in order.
static MEMBERS: [[u32; LANES]; 1 << LANES] = {
    let (mut members, mut set) = ([[0; _]; _], 1usize);
    while set < 1 << LANES {
        members[set] = members[set ^ 1 << set.ilog2()];
        members[set][set.count_ones() as usize - 1] = set.ilog2();
        set += 1;
    }
    members
};

pub struct InColumns {
    /// Of each prefix: the letters that can follow, its first child, its end, the cells that it has
    /// used, and those that it has yet to try.
    stack: [Vec<u32>; 5],
    reached: Reached,
    /// The ends of those that reached a word.
    words: Column,
}

/// What the prefixes of a batch grow into.
#[repr(align(32))]
struct Reached {
    nodes: Column,
    ends: Column,
    used: Column,
    /// The unused cells next to the last.
    free: Column,
    /// The two halves of the node's branch, once that is read.
    letters: Column,
    first_child_and_end: Column,
}

/// The board, as tables.
struct Layout {
    bits_in_a_row: u32,
    /// For each bit of a letter's index, the cells whose letter has it.
    cells_by_bit: [Cells; 5],
    /// For each three bits of a set of letters, the cells that hold those letters.
    cells_with: [Lanes; 11],
    qu: Cells,
    u: Option<Letter>,
}

/// The last part of some columns, which is being filled.
struct Tail<'a, const N: usize> {
    columns: [&'a mut Column; N],
    count: usize,
}

impl InColumns {
    /// Puts a hit at the start of `hits` for each path that spells a word, and returns their number.
    /// `None` if the processor lacks the instructions, or the board is too large.
    pub fn search(
        &mut self,
        trie: &Trie,
        board: &Board,
        hits: &mut Vec<Hit>,
    ) -> Option<Result<usize, TooManyPaths>> {
        let is_able = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        let fits = (board.width() + 1) * board.height() <= Cells::BITS as usize;
        #[expect(unsafe_code, reason = "the processor has just been asked for these features")]
        (is_able && fits).then(|| unsafe { self.search_in_lanes(trie, board, hits) })
    }

    #[target_feature(enable = "avx2,popcnt")]
    fn search_in_lanes(
        &mut self,
        trie: &Trie,
        board: &Board,
        hits: &mut Vec<Hit>,
    ) -> Result<usize, TooManyPaths> {
        let (Self { stack, reached, words }, layout) = (self, Layout::new(board));
        let root = trie.nodes()[0].branch;
        let (letters, first_child) = (all(root.letters), all(root.child_after(0)));
        let (first_tiles, mut top) = (layout.cells_with(letters), Tail::of(stack, 0));
        for cell in (0..Cells::BITS).step_by(LANES) {
            let untried = and(first_tiles, shift_left(all(1 << cell), cast(MEMBERS[0xff])));
            top.push_where(untried, [letters, first_child, all(0), all(0), untried]);
        }

        let (mut open, mut steps, mut found) = (top.count, 0, 0);
        while open > 0 {
            let count = open.min(BATCH);
            open -= count;
            let (mut top, mut words) = (Tail::of(stack, open), Tail { columns: [words], count: 0 });
            reached.grow(count, &layout, &mut top);
            reached.read_nodes(count, &layout, trie.nodes());
            reached.keep(count, &layout, &mut top, &mut words);
            for (hit, end) in zip(room::<_, BATCH>(hits, found), &words.columns[0][..words.count]) {
                *hit = Hit::new(end >> LENGTH_BITS, end % (1 << LENGTH_BITS));
            }
            (open, steps, found) = (open + top.count, steps + count, found + words.count);
            if steps > STEP_BUDGET {
                return Err(TooManyPaths);
            }
        }
        Ok(found)
    }
}

impl Reached {
    /// Grows each prefix at the `top` by its next untried tile, and leaves there those that have more.
    #[target_feature(enable = "avx2,popcnt")]
    fn grow(&mut self, count: usize, layout: &Layout, top: &mut Tail<5>) {
        let [.., untried] = &mut top.columns;
        store(untried, count, all(0));
        for at in (0..count).step_by(LANES) {
            let [letters, first_child, ends, used, untried] = top.load(at);
            let rest = and(untried, add(untried, all(u32::MAX)));
            top.push_where(rest, [letters, first_child, ends, used, rest]);
            let tile = xor(untried, rest);
            let node = add(first_child, count_ones(layout.letters_before(tile, letters)));
            store(&mut self.nodes, at, or(node, if_any(tile, layout.qu, QU)));
            store(&mut self.ends, at, ends);
            store(&mut self.used, at, or(used, tile));
            store(&mut self.free, at, not_and(or(used, tile), layout.around(tile)));
        }
    }

    /// In a loop of its own, so that the waits for memory overlap.
    #[target_feature(enable = "avx2,popcnt")]
    fn read_nodes(&mut self, count: usize, layout: &Layout, nodes: &[PackedNode]) {
        let step = |node: PackedNode| (node.words_from_parent << LENGTH_BITS) + 1;
        for at in 0..count {
            let node = nodes.get(self.nodes[at] as usize).copied().unwrap_or_else(|| {
                let q = nodes[(self.nodes[at] ^ QU) as usize];
                self.ends[at] += step(q);
                layout.u.and_then(|u| after_u(q, u)).map_or_else(PackedNode::default, |u| nodes[u])
            });
            self.ends[at] += step(node);
            [self.letters[at], self.first_child_and_end[at]] = cast(node.branch);
        }
        store(&mut self.letters, count, all(0));
        store(&mut self.first_child_and_end, count, all(0));
    }

    /// Puts those that can grow at the `top`, and those that are words among the `words`.
    #[target_feature(enable = "avx2,popcnt")]
    fn keep(&self, count: usize, layout: &Layout, top: &mut Tail<5>, words: &mut Tail<1>) {
        for at in (0..count).step_by(LANES) {
            let (letters, ends) = (load(&self.letters, at), load(&self.ends, at));
            let untried = and(layout.cells_with(letters), load(&self.free, at));
            let packed = load(&self.first_child_and_end, at);
            let first_child = shift_right(packed, all(1));
            top.push_where(untried, [letters, first_child, ends, load(&self.used, at), untried]);
            words.push_where(and(packed, all(1)), [ends]);
        }
    }
}

impl<'a, const N: usize> Tail<'a, N> {
    fn of(columns: &'a mut [Vec<u32>; N], start: usize) -> Self {
        Self { columns: columns.each_mut().map(|column| room(column, start)), count: 0 }
    }

    fn load(&self, at: usize) -> [Lanes; N] {
        from_fn(|field| load(self.columns[field], at))
    }

    /// Adds the lanes in which `test` is not zero.
    #[target_feature(enable = "avx2,popcnt")]
    fn push_where(&mut self, test: Lanes, fields: [Lanes; N]) {
        let set = top_bits(cast(equal(test, all(0)))).cast_unsigned() as usize ^ 0xff;
        for (column, field) in zip(&mut self.columns, fields) {
            store(column, self.count, pick(field, cast(MEMBERS[set])));
        }
        self.count += set.count_ones() as usize;
    }
}

impl Layout {
    #[expect(clippy::cast_possible_truncation, reason = "a row has at most six tiles")]
    fn new(board: &Board) -> Self {
        let bits_in_a_row = board.width() as u32 + 1;
        let (mut by_letter, mut cells_by_bit): ([Cells; 33], _) = ([0; _], [0; _]);
        for (row, tiles) in zip(0.., board.cells().chunks(board.width())) {
            for (cell, tile) in zip(row * bits_in_a_row.., tiles) {
                let Some(letter) = tile else { continue };
                by_letter[letter.index()] |= 1 << cell;
                for (bit, cells) in cells_by_bit.iter_mut().enumerate() {
                    *cells |= Cells::from(letter.index() >> bit & 1 == 1) << cell;
                }
            }
        }
        let cells_with = from_fn(|three| {
            let [a, b, c] = by_letter.as_chunks().0[three];
            cast([0, a, b, a | b, c, a | c, b | c, a | b | c])
        });
        let (q, u) = qu_letters(board).unzip();
        let qu = q.map_or(0, |q| by_letter[q.index()]);
        Self { bits_in_a_row, cells_by_bit, cells_with, qu, u }
    }

    /// Those of the `letters` that come before the tile's own.
    #[target_feature(enable = "avx2")]
    fn letters_before(&self, tile: Lanes, letters: Lanes) -> Lanes {
        let mut index = all(0);
        for (&cells, bit) in zip(&self.cells_by_bit, 0..) {
            index = or(index, if_any(tile, cells, 1 << bit));
        }
        not_and(shift_left(all(u32::MAX), index), letters)
    }

    #[target_feature(enable = "avx2")]
    fn around(&self, tile: Lanes) -> Lanes {
        let spread =
            |cells, by| or(cells, or(shift_left(cells, all(by)), shift_right(cells, all(by))));
        spread(spread(tile, 1), self.bits_in_a_row)
    }

    #[target_feature(enable = "avx2")]
    fn cells_with(&self, mut letters: Lanes) -> Lanes {
        let mut cells = all(0);
        for &table in &self.cells_with {
            (cells, letters) = (or(cells, pick(table, letters)), shift_right(letters, all(3)));
        }
        cells
    }
}

impl Default for InColumns {
    fn default() -> Self {
        let [nodes, ends, used, free, letters, first_child_and_end, words] = [[0; _]; _];
        let reached = Reached { nodes, ends, used, free, letters, first_child_and_end };
        Self { stack: Default::default(), reached, words }
    }
}

/// `value` in the lanes that have any of the `bits`, and 0 in the others.
#[target_feature(enable = "avx2")]
fn if_any(lanes: Lanes, bits: u32, value: u32) -> Lanes {
    not_and(equal(and(lanes, all(bits)), all(0)), all(value))
}

fn count_ones(lanes: Lanes) -> Lanes {
    cast(cast::<_, [u32; LANES]>(lanes).map(u32::count_ones))
}

fn all(value: u32) -> Lanes {
    cast([value; LANES])
}

fn load(column: &Column, at: usize) -> Lanes {
    pod_read_unaligned(cast_slice(&column[at..][..LANES]))
}

fn store(column: &mut Column, at: usize, lanes: Lanes) {
    column[at..][..LANES].copy_from_slice(&cast::<_, [u32; LANES]>(lanes));
}
