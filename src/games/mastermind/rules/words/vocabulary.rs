//! The words that the bot may use as probes.

use super::Counting;

/// Which words the bot guesses with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Vocabulary {
    pub probes: Probes,
    /// The most letters in a probe, unless probes have the secret's length.
    pub longest: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Probes {
    /// Common words, of the secret's length if that is told. Common secrets are looked for first.
    Common,
    Any,
}

impl Vocabulary {
    /// Words that people know, and can count at a glance.
    pub const CHAT: Self = Self { probes: Probes::Common, longest: 7 };
    /// Any word that people can count at all.
    pub const WIDE: Self = Self { probes: Probes::Any, longest: 10 };
}

/// All that a table of probes depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProbeSet {
    pub vocabulary: Vocabulary,
    /// The length of every probe, if they have one.
    pub length: Option<u8>,
    pub counting: Counting,
}
