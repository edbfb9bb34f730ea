//! The search for processors with AVX-512. It finds words, and keeps no paths.
//!
//! The board lies within a border on a grid of 8 by 8, so one register holds all its letters, and a
//! cell's eight neighbours are the bytes of one 64-bit lane. The search goes breadth first. It takes
//! eight prefixes at a time, tests all 64 ways to grow them at once, and keeps those in the trie.

use std::arch::x86_64::{
    __m512i, _mm512_add_epi8, _mm512_add_epi64, _mm512_and_si512, _mm512_bitshuffle_epi64_mask,
    _mm512_mask_bitshuffle_epi64_mask, _mm512_mask_mov_epi8, _mm512_mask_mov_epi32,
    _mm512_mask_set1_epi32, _mm512_maskz_compress_epi8, _mm512_maskz_compress_epi64,
    _mm512_maskz_mov_epi32, _mm512_maskz_permutexvar_epi8, _mm512_or_si512,
    _mm512_permutexvar_epi8, _mm512_permutexvar_epi64, _mm512_popcnt_epi64, _mm512_set1_epi8,
    _mm512_set1_epi64, _mm512_shuffle_epi8, _mm512_sllv_epi64, _mm512_srli_epi64, _mm512_sub_epi64,
    _mm512_test_epi64_mask,
};
use std::array::from_fn;
use std::iter::zip;

use bytemuck::cast;

use super::{Hit, STEP_BUDGET, TooManyPaths};
use crate::games::wordhunt::rules::board::Board;
use crate::language::{Branch, Trie};

const LANES: usize = 8;
const SIDE: usize = 8;
/// On the border and in holes. No set of letters has it.
const NO_LETTER: u8 = 63;
/// What a step in each direction adds to a cell.
const DIRECTIONS: [i8; 8] = [-9, -8, -7, -1, 1, 7, 8, 9];
const WAYS: usize = LANES * DIRECTIONS.len();
/// Masks for the low byte and the low half of each lane.
const LOW_BYTES: u64 = 0x0101_0101_0101_0101;
const LOW_HALVES: u16 = 0x5555;

#[derive(Default)]
pub struct BreadthFirst {
    prefixes: Level,
    longer: Level,
    /// For each of the prefixes, and then empty to fill the last register.
    branches: Vec<Branch>,
}

/// The prefixes of one length, in two columns that have room to spare.
#[derive(Default)]
struct Level {
    count: usize,
    /// Its trie node, and how many words come no later than it. Until the node has been read, that
    /// count is its parent's.
    places: Vec<[u32; 2]>,
    /// A bit for each cell that is used. The low byte, which is border, holds the last cell.
    paths: Vec<u64>,
}

impl BreadthFirst {
    /// Puts a hit at the start of `hits` for each path that spells a word, and returns their number.
    /// `None` if the processor lacks the instructions, or a tile has two letters.
    pub fn search(
        &mut self,
        trie: &Trie,
        board: &Board,
        hits: &mut Vec<Hit>,
    ) -> Option<Result<usize, TooManyPaths>> {
        let is_able = is_x86_feature_detected!("avx512bitalg")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512vpopcntdq");
        #[expect(unsafe_code, reason = "the processor has just been asked for these features")]
        (is_able && !board.has_qu()).then(|| unsafe { self.search_in_lanes(trie, board, hits) })
    }

    #[target_feature(enable = "avx512bitalg,avx512vbmi,avx512vbmi2,avx512vpopcntdq")]
    fn search_in_lanes(
        &mut self,
        trie: &Trie,
        board: &Board,
        hits: &mut Vec<Hit>,
    ) -> Result<usize, TooManyPaths> {
        let grid = cast(self.start(trie, board));
        let (mut steps, mut found, mut length) = (0, 0, 0);
        while self.prefixes.count > 0 {
            (steps, length) = (steps + self.prefixes.count, length + 1);
            if steps > STEP_BUDGET {
                return Err(TooManyPaths);
            }
            self.read_nodes(trie);
            make_room(hits, found + self.prefixes.count);
            found += self.grow(grid, length, &mut hits[found..]);
            std::mem::swap(&mut self.prefixes, &mut self.longer);
        }
        Ok(found)
    }

    /// Makes a prefix of each tile that starts a word, and returns the grid.
    #[expect(clippy::cast_possible_truncation, reason = "a letter's index is below 32")]
    fn start(&mut self, trie: &Trie, board: &Board) -> [u8; SIDE * SIDE] {
        let (root, level, mut grid) = (trie.nodes()[0].branch, &mut self.prefixes, [NO_LETTER; _]);
        level.clear_for(board.cells().len());
        for (row, tiles) in (1..).zip(board.cells().chunks(board.width())) {
            for (cell, &tile) in (row * SIDE + 1..).zip(tiles) {
                let Some(letter) = tile else { continue };
                grid[cell] = letter.index() as u8;
                level.places[level.count] = [root.child_after(letter.bit() - 1), 0];
                level.paths[level.count] = 1 << cell | cell as u64;
                level.count += usize::from(root.letters & letter.bit() != 0);
            }
        }
        grid
    }

    /// In a loop of its own, so that the waits for memory overlap. A gather takes twice as long.
    fn read_nodes(&mut self, trie: &Trie) {
        let (Level { count, places, .. }, nodes) = (&mut self.prefixes, trie.nodes());
        self.branches.clear();
        self.branches.extend(places[..*count].iter_mut().map(|[node, words]| {
            let node = nodes[*node as usize];
            *words += node.words_from_parent;
            node.branch
        }));
        self.branches.extend([Branch::default(); LANES - 1]);
    }

    /// Makes the longer prefixes. Puts the words among the present ones in `hits`, and counts them.
    #[target_feature(enable = "avx512bitalg,avx512vbmi,avx512vbmi2,avx512vpopcntdq")]
    fn grow(&mut self, grid: __m512i, length: i32, hits: &mut [Hit]) -> usize {
        let Self { prefixes, longer, branches } = self;
        longer.clear_for((DIRECTIONS.len() * prefixes.count).min(STEP_BUDGET + WAYS));
        let (new_places, new_paths) = (&mut longer.places[..], &mut longer.paths[..]);
        let (mut found, mut count, one) = (0, 0, _mm512_set1_epi64(1));
        #[expect(clippy::cast_possible_truncation, reason = "a register has 64 bytes")]
        let byte_numbers = cast(from_fn::<u8, WAYS, _>(|byte| byte as u8));
        let columns =
            zip(prefixes.places.as_chunks::<LANES>().0, prefixes.paths.as_chunks::<LANES>().0);
        for (&branches, (&places, &paths)) in zip(branches.as_chunks::<LANES>().0, columns) {
            let (branches, places, paths) = (cast(branches), cast(places), cast(paths));

            let is_word = _mm512_test_epi64_mask(branches, _mm512_set1_epi64(1 << 32));
            let ends = _mm512_mask_set1_epi32(places, LOW_HALVES, length);
            store(&mut hits[found..], _mm512_maskz_compress_epi64(is_word, ends));
            found += is_word.count_ones() as usize;

            // A byte for each way to grow: the cell that it leads to, and that cell's letter.
            let last_cells =
                _mm512_shuffle_epi8(paths, _mm512_and_si512(byte_numbers, _mm512_set1_epi8(8)));
            let cells = _mm512_add_epi8(last_cells, cast([DIRECTIONS; LANES]));
            let tiles = _mm512_permutexvar_epi8(cells, grid);
            let letters = _mm512_maskz_mov_epi32(LOW_HALVES, branches);
            let is_free = !_mm512_bitshuffle_epi64_mask(paths, cells);
            let is_open = _mm512_mask_bitshuffle_epi64_mask(is_free, letters, tiles);
            let ways = _mm512_maskz_compress_epi8(is_open, byte_numbers);
            let first_children =
                _mm512_mask_mov_epi32(places, LOW_HALVES, _mm512_srli_epi64::<33>(branches));

            let end = count + is_open.count_ones() as usize;
            let mut picks = cast(from_fn::<usize, LANES, _>(|lane| lane));
            // One turn even with no way open, which saves a branch that nothing can predict.
            loop {
                let way = _mm512_maskz_permutexvar_epi8(LOW_BYTES, picks, ways);
                let of_way = |bytes| _mm512_maskz_permutexvar_epi8(LOW_BYTES, way, bytes);
                let of_parent =
                    |lanes| _mm512_permutexvar_epi64(_mm512_srli_epi64::<3>(way), lanes);
                let earlier = _mm512_sub_epi64(_mm512_sllv_epi64(one, of_way(tiles)), one);
                let offset = _mm512_popcnt_epi64(_mm512_and_si512(earlier, of_parent(letters)));
                let place = _mm512_add_epi64(of_parent(first_children), offset);
                let used = _mm512_or_si512(of_parent(paths), _mm512_sllv_epi64(one, of_way(cells)));
                let path = _mm512_mask_mov_epi8(used, LOW_BYTES, of_way(cells));
                store(&mut new_places[count..], place);
                store(&mut new_paths[count..], path);
                (picks, count) = (_mm512_add_epi64(picks, _mm512_set1_epi64(8)), count + LANES);
                if count >= end {
                    break;
                }
            }
            count = end;
            if count > STEP_BUDGET {
                break;
            }
        }
        longer.count = count;
        found
    }
}

impl Level {
    fn clear_for(&mut self, most: usize) {
        self.count = 0;
        make_room(&mut self.places, most);
        make_room(&mut self.paths, most);
    }
}

/// For so many items, and the rest of a register that is stored after the last.
fn make_room<T: Copy + Default>(buffer: &mut Vec<T>, items: usize) {
    buffer.resize(buffer.len().max(items + LANES), T::default());
}

#[inline]
fn store<T: bytemuck::Pod>(to: &mut [T], lanes: __m512i) {
    to[..LANES].copy_from_slice(&cast::<_, [T; LANES]>(lanes));
}
