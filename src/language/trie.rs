//! A trie of 8-byte nodes, laid out level by level.
//!
//! A node's children lie side by side in alphabetical order, so a node needs only the set of their
//! letters and the index of the first. A child's offset is the count of smaller letters in the set.

use super::Letter;

#[derive(Debug)]
pub struct Trie {
    nodes: Vec<Branch>,
}

/// A prefix of at least one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// Most people know it.
    Common = 1,
    /// Less known, but a word game will almost surely accept it.
    Sure = 2,
    /// A word game may refuse it.
    Rare = 3,
    /// A word, but not one for the bot to say.
    Blocked = 4,
}

impl Tier {
    pub(super) fn from_value(value: u32) -> Option<Self> {
        match value {
            1 => Some(Self::Common),
            2 => Some(Self::Sure),
            3 => Some(Self::Rare),
            4 => Some(Self::Blocked),
            _ => None,
        }
    }
}

/// What a node holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Branch {
    child_letters: u32,
    /// The first child's index, then three bits for the tier; 0 if no word ends here.
    first_child_and_tier: u32,
}

const TIER_BITS: u32 = 3;
const TIER_MASK: u32 = (1 << TIER_BITS) - 1;

impl Trie {
    pub const ROOT: Node = Node(0);

    /// Takes words in ascending order, and makes each [`Tier::Rare`].
    pub fn from_sorted(words: impl IntoIterator<Item = impl IntoIterator<Item = Letter>>) -> Self {
        let mut trie = TrieBuilder::default();
        for word in words {
            trie.start_word(0);
            word.into_iter().for_each(|letter| trie.push(letter));
            trie.end_word(Tier::Rare);
        }
        trie.finish()
    }

    /// Moves a word to another tier. A word that the trie lacks stays out of it.
    pub fn set_tier(&mut self, word: impl IntoIterator<Item = Letter>, tier: Tier) {
        if let Some(node) = self.find(word).filter(|&node| self.tier(node).is_some()) {
            let packed = &mut self.nodes[node.index()].first_child_and_tier;
            *packed = *packed & !TIER_MASK | tier as u32;
        }
    }

    pub fn find(&self, prefix: impl IntoIterator<Item = Letter>) -> Option<Node> {
        prefix.into_iter().try_fold(Self::ROOT, |node, letter| self.child(node, letter))
    }

    pub fn branch(&self, node: Node) -> Branch {
        self.nodes[node.index()]
    }

    /// For asking the processor to fetch a node early.
    pub fn address(&self, node: Node) -> *const Branch {
        self.nodes.as_ptr().wrapping_add(node.index())
    }

    pub fn child(&self, node: Node, letter: Letter) -> Option<Node> {
        let branch = self.branch(node);
        (branch.child_letters & letter.bit() != 0).then(|| branch.child_after(letter.bit() - 1))
    }

    pub fn children(&self, node: Node) -> impl Iterator<Item = (Letter, Node)> + use<> {
        let Branch { child_letters, first_child_and_tier } = self.nodes[node.index()];
        Letter::in_set(child_letters).zip((first_child_and_tier >> TIER_BITS..).map(Node))
    }

    /// The tier of the word that ends at this node, if one does.
    pub fn tier(&self, node: Node) -> Option<Tier> {
        Tier::from_value(self.nodes[node.index()].first_child_and_tier & TIER_MASK)
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }
}

impl Branch {
    /// The set of letters that can come next.
    pub fn letters(self) -> u32 {
        self.child_letters
    }

    pub fn ends_word(self) -> bool {
        self.first_child_and_tier & TIER_MASK != 0
    }

    /// The child for one of [`Branch::letters`], given the set of all letters before that one.
    pub fn child_after(self, earlier_letters: u32) -> Node {
        Node(
            (self.first_child_and_tier >> TIER_BITS)
                + (self.child_letters & earlier_letters).count_ones(),
        )
    }
}

impl Node {
    /// Below [`Trie::node_count`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Takes words in ascending order, which only ever extends the newest node of each level.
pub(super) struct TrieBuilder {
    levels: Vec<Vec<Branch>>,
    depth: usize,
}

impl Default for TrieBuilder {
    fn default() -> Self {
        Self { levels: vec![vec![Branch::default()]], depth: 0 }
    }
}

impl TrieBuilder {
    /// The word starts with this many letters of the one before it.
    pub fn start_word(&mut self, shared: usize) {
        self.depth = shared;
    }

    #[inline]
    pub fn push(&mut self, letter: Letter) {
        if self.levels.len() == self.depth + 1 {
            self.levels.push(Vec::new());
        }
        let next_index = index_bits(self.levels[self.depth + 1].len());
        let parent = self.newest();
        debug_assert!(parent.child_letters >> 1 < letter.bit(), "words are sorted");
        if parent.child_letters == 0 {
            parent.first_child_and_tier |= next_index;
        }
        if parent.child_letters & letter.bit() == 0 {
            parent.child_letters |= letter.bit();
            self.levels[self.depth + 1].push(Branch::default());
        }
        self.depth += 1;
    }

    pub fn end_word(&mut self, tier: Tier) {
        self.newest().first_child_and_tier |= tier as u32;
    }

    pub fn finish(self) -> Trie {
        let mut nodes = Vec::with_capacity(self.levels.iter().map(Vec::len).sum());
        for level in self.levels {
            let next_level = index_bits(nodes.len() + level.len());
            nodes.extend(level.into_iter().map(|node| Branch {
                first_child_and_tier: node.first_child_and_tier + next_level,
                ..node
            }));
        }
        Trie { nodes }
    }

    fn newest(&mut self) -> &mut Branch {
        self.levels[self.depth].last_mut().expect("a word's path has a node on every level")
    }
}

fn index_bits(index: usize) -> u32 {
    u32::try_from(index << TIER_BITS).expect("the limit on a list's size keeps this in 32 bits")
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
                let found = trie.find(letters(word)).and_then(|node| trie.tier(node));
                prop_assert_eq!(found, words.contains(word).then_some(tier));
            }
        }
    }
}
