//! How a trie is laid out in memory. `build.rs` includes this file, so it names nothing else.
//!
//! A node's children lie side by side in alphabetical order, so a node needs only the set of their
//! letters and the index of the first. A child's offset is the count of smaller letters in the set.
//!
//! Prefixes that have the same endings share their children, which saves most nodes. So a
//! word is known not by its node but by its place in the list, which is added up along its path.

use std::collections::HashMap;

use bytemuck::{Pod, Zeroable, cast_slice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// Most people know it.
    Common,
    /// Less known, but a word game will almost surely accept it.
    Sure,
    /// A word game may refuse it.
    Rare,
    /// A word, but not one for the bot to say.
    Blocked,
}

#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct PackedNode {
    pub branch: Branch,
    /// How many words come after its parent, up to and including itself.
    pub words_from_parent: u32,
}

/// How a prefix can go on.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Branch {
    /// The set of letters that can come next.
    pub letters: u32,
    /// Twice the index of the first child, plus 1 if a word ends here.
    pub first_child_and_end: u32,
}

/// Takes words in ascending order. The root comes first among the nodes that it makes.
pub struct Packer {
    packed: Vec<PackedNode>,
    /// Where each run of children starts among the packed nodes.
    runs: HashMap<Box<[u32]>, u32>,
    /// The nodes along the last word, each followed by its children. Until they are packed, they
    /// count all the words that start with them.
    open: Vec<PackedNode>,
    /// The last word's letters, each with the place of its node in `open`.
    path: Vec<(u32, usize)>,
}

impl Default for Packer {
    fn default() -> Self {
        let root = vec![PackedNode::default()];
        Self { packed: root.clone(), runs: HashMap::new(), open: root, path: Vec::new() }
    }
}

impl Packer {
    /// Each letter is a set with one member.
    pub fn add(&mut self, word: impl IntoIterator<Item = u32>) {
        let (mut word, mut shared) = (word.into_iter().peekable(), 0);
        while self.path.get(shared).is_some_and(|(letter, _)| word.next_if_eq(letter).is_some()) {
            shared += 1;
        }
        self.close_down_to(shared);
        for letter in word {
            debug_assert!(self.newest().letters < letter, "words are sorted");
            self.newest().letters |= letter;
            self.path.push((letter, self.open.len()));
            self.open.push(PackedNode::default());
        }
        // The root has no place in the list, so it is never a word.
        self.newest().first_child_and_end |= u32::from(!self.path.is_empty());
    }

    pub fn finish(mut self) -> Vec<PackedNode> {
        self.close_down_to(0);
        self.close(0);
        self.packed[0].branch = self.open[0].branch;
        self.packed
    }

    fn newest(&mut self) -> &mut Branch {
        &mut self.open[self.path.last().map_or(0, |&(_, place)| place)].branch
    }

    fn close_down_to(&mut self, depth: usize) {
        for index in (depth..self.path.len()).rev() {
            self.close(self.path[index].1);
        }
        self.path.truncate(depth);
    }

    /// Packs the children of an open node, unless the same run is packed already.
    fn close(&mut self, place: usize) {
        let [node, children @ ..] = &mut self.open[place..] else { return };
        let ends = |node: &PackedNode| node.branch.first_child_and_end & 1;
        let mut words = 0;
        for child in &mut *children {
            let up_to_child = words + ends(child);
            words += std::mem::replace(&mut child.words_from_parent, up_to_child);
        }
        node.words_from_parent = words + ends(node);
        if !children.is_empty() {
            let first = self.runs.get(cast_slice(children)).copied().unwrap_or_else(|| {
                let first = u32::try_from(self.packed.len()).expect("a list's size has a limit");
                self.runs.insert(cast_slice(children).into(), first);
                self.packed.extend_from_slice(children);
                first
            });
            node.branch.first_child_and_end |= first << 1;
        }
        self.open.truncate(place + 1);
    }
}
