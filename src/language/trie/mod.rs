//! The words of a list, each with its tier, in a form that can be read in place from the binary.

mod packing;

use std::borrow::Cow;

use self::packing::Packer;
pub use self::packing::{Branch, PackedNode, Tier};
use super::Letter;

#[derive(Debug)]
pub struct Trie {
    nodes: Cow<'static, [PackedNode]>,
    /// The value of each word's tier, in the order of the words.
    tiers: Cow<'static, [u8]>,
}

/// A prefix of at least one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    index: u32,
    /// How many words come before it, and itself if it is one.
    words_so_far: u32,
}

impl Trie {
    pub const ROOT: Node = Node { index: 0, words_so_far: 0 };

    /// Takes different words in ascending order, and makes each [`Tier::Rare`].
    pub fn from_sorted(words: impl IntoIterator<Item = impl IntoIterator<Item = Letter>>) -> Self {
        let (mut packer, mut tiers) = (Packer::default(), Vec::new());
        for word in words {
            packer.add(word.into_iter().map(Letter::bit));
            tiers.push(Tier::Rare as u8);
        }
        Self { nodes: packer.finish().into(), tiers: tiers.into() }
    }

    /// Takes what `build.rs` has written.
    pub(super) fn in_place(nodes: &'static [u8], tiers: &'static [u8]) -> Self {
        Self { nodes: Cow::Borrowed(bytemuck::cast_slice(nodes)), tiers: tiers.into() }
    }

    /// Moves a word to another tier. A word that the trie lacks stays out of it.
    pub fn set_tier(&mut self, word: impl IntoIterator<Item = Letter>, tier: Tier) {
        let node = word.into_iter().try_fold(Self::ROOT, |node, letter| self.child(node, letter));
        if let Some(node) = node.filter(|&node| self.branch(node).ends_word()) {
            self.tiers.to_mut()[node.words_so_far as usize - 1] = tier as u8;
        }
    }

    pub fn child(&self, node: Node, letter: Letter) -> Option<Node> {
        let branch = self.branch(node);
        let has_it = branch.letters & letter.bit() != 0;
        has_it.then(|| self.below(node, branch.child_after(letter.bit() - 1)))
    }

    pub fn children(&self, node: Node) -> impl Iterator<Item = (Letter, Node)> {
        let branch = self.branch(node);
        let nodes = (branch.child_after(0)..).map(move |index| self.below(node, index));
        Letter::in_set(branch.letters).zip(nodes)
    }

    /// The tier of the word that ends at this node, if one does.
    pub fn tier(&self, node: Node) -> Option<Tier> {
        self.branch(node).ends_word().then(|| self.tier_of_nth(node.words_so_far as usize))
    }

    /// Words are counted from 1.
    pub fn tier_of_nth(&self, word: usize) -> Tier {
        [Tier::Common, Tier::Sure, Tier::Rare, Tier::Blocked][usize::from(self.tiers[word - 1])]
    }

    /// Visits every word, in the order of its letters.
    pub fn for_each_word(&self, mut visit: impl FnMut(&[Letter], Tier)) {
        let mut word = Vec::new();
        let mut open = vec![self.children(Self::ROOT)];
        while let Some(siblings) = open.last_mut() {
            if let Some((letter, node)) = siblings.next() {
                word.push(letter);
                if let Some(tier) = self.tier(node) {
                    visit(&word, tier);
                }
                open.push(self.children(node));
            } else {
                word.pop();
                open.pop();
            }
        }
    }

    pub fn word_count(&self) -> usize {
        self.tiers.len()
    }

    /// For a search that adds up the words along its paths itself. Every child is among them.
    pub fn nodes(&self) -> &[PackedNode] {
        &self.nodes
    }

    fn branch(&self, node: Node) -> Branch {
        self.nodes[node.index as usize].branch
    }

    fn below(&self, parent: Node, index: u32) -> Node {
        let words_so_far = parent.words_so_far + self.nodes[index as usize].words_from_parent;
        Node { index, words_so_far }
    }
}

impl Branch {
    pub fn ends_word(self) -> bool {
        self.first_child_and_end & 1 == 1
    }

    /// The index of the child for one of its letters, given the set of all letters before that one.
    pub fn child_after(self, earlier_letters: u32) -> u32 {
        (self.first_child_and_end >> 1) + (self.letters & earlier_letters).count_ones()
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::btree_set;
    use proptest::prelude::*;

    use super::*;
    use crate::language::Language;

    fn letters(word: &str) -> impl Iterator<Item = Letter> {
        word.chars().map(|character| Language::Russian.letter(character).unwrap())
    }

    proptest! {
        #[test]
        fn holds_just_its_words(
            words in btree_set("[абюя]{1,5}", 0..40),
            others in btree_set("[абюя]{1,5}", 0..40),
        ) {
            let mut trie = Trie::from_sorted(words.iter().map(|word| letters(word)));
            for word in &others {
                trie.set_tier(letters(word), Tier::Common);
            }
            for word in words.union(&others) {
                let tier = if others.contains(word) { Tier::Common } else { Tier::Rare };
                let node = letters(word).try_fold(Trie::ROOT, |node, it| trie.child(node, it));
                let found = node.and_then(|node| trie.tier(node));
                prop_assert_eq!(found, words.contains(word).then_some(tier));
            }
            let mut visited = Vec::new();
            trie.for_each_word(|word, _| visited.push(word.to_vec()));
            prop_assert!(words.iter().map(|word| letters(word).collect::<Vec<_>>()).eq(visited));
        }
    }
}
