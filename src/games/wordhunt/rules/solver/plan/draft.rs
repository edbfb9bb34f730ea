//! A plan in the making: which words of which families it has, within the time and the screen.

use std::collections::BinaryHeap;

use crate::games::wordhunt::rules::pace::{Cost, SHARED_START};
use crate::games::wordhunt::rules::{Family, Position, Word};
use crate::language::Tier;

/// With the board and the buttons, this many lines fill a phone's screen.
pub const MOST_LINES: usize = 18;
/// Of a code block on a phone.
pub const PHONE_COLUMNS: usize = 28;
/// More would tangle a family's diagram.
const MOST_ENDINGS: u32 = 7;
/// In percent of a draft's first rate.
const RATES: [u64; 4] = [100, 80, 55, 0];

/// A stem along one path, and then every word that continues it.
pub struct Candidate {
    members: Vec<Member>,
    /// A byte for each first tile of the stem. A family is quicker to find after one that
    /// starts with the same.
    start: u64,
}

pub struct Member {
    /// Its place among the words.
    pub word: usize,
    pub path: Vec<Position>,
    pub tier: Tier,
    pub worth: u64,
    /// Of `STEM` or ` +ENDING`, with its star.
    pub columns: usize,
}

/// A bit for each member of a candidate that is in the plan.
type Choice = u64;

impl Candidate {
    pub fn new(members: impl Iterator<Item = Member>) -> Self {
        let members: Vec<_> = members.take(Choice::BITS as usize).collect();
        let tiles = members[0].path.iter().take(SHARED_START);
        let start = tiles.fold(1, |start, tile| start << 8 | (8 * tile.row + tile.column) as u64);
        Self { members, start }
    }

    fn chosen(&self, choice: Choice) -> impl Iterator<Item = &Member> {
        let members = self.members.iter().enumerate();
        members.filter(move |(place, _)| choice >> place & 1 == 1).map(|(_, member)| member)
    }
}

/// What a family could gain by having these members. The greatest gain sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    gain: u64,
    candidate: usize,
    choice: Choice,
}

/// What some families earn, and what they use up.
#[derive(Clone, Copy, Default)]
struct Total {
    worth: u64,
    cost: Cost,
    lines: usize,
}

impl Total {
    /// `known` is as much of the stem's path as the family before it shows.
    fn and(mut self, candidate: &Candidate, choice: Choice, known: &[Position]) -> Self {
        let (mut previous, mut column) = (known, PHONE_COLUMNS);
        for (place, member) in candidate.chosen(choice).enumerate() {
            self.worth += member.worth;
            self.cost = self.cost + Cost::of(&member.path, member.tier, previous, place > 0);
            column += member.columns;
            if column > PHONE_COLUMNS {
                (self.lines, column) = (self.lines + 1, member.columns);
            }
            previous = &member.path;
        }
        self
    }
}

#[derive(Clone)]
pub struct Draft<'a> {
    candidates: &'a [Candidate],
    /// In hundredths of a point a second.
    first_rate: u64,
    seconds: u8,
    /// Each family's place among the candidates, and its members.
    families: Vec<(usize, Choice)>,
    /// For each word.
    is_planned: Vec<bool>,
    total: Total,
}

impl<'a> Draft<'a> {
    pub fn new(candidates: &'a [Candidate], words: usize, first_rate: u64, seconds: u8) -> Self {
        let (families, is_planned) = (Vec::new(), vec![false; words]);
        Self { candidates, first_rate, seconds, families, is_planned, total: Total::default() }
            .filled(None)
    }

    pub fn worth(&self) -> u64 {
        self.total.worth
    }

    /// Does without each family in turn, for good if that earns more.
    pub fn improved(mut self) -> Self {
        for (candidate, _) in self.families.clone() {
            let mut without = self.clone();
            without.set(candidate, 0);
            without.total = without.total_of(&without.families);
            let without = without.filled(Some(candidate));
            if without.worth() > self.worth() {
                self = without;
            }
        }
        self
    }

    pub fn families(&self, words: &[&Word]) -> Vec<Family> {
        let word =
            |member: &Member| Word { path: member.path.clone(), ..words[member.word].clone() };
        let family = |&(candidate, choice): &(usize, Choice)| {
            let mut members = self.candidates[candidate].chosen(choice).map(word);
            Some(Family { stem: members.next()?, endings: members.collect() })
        };
        self.families.iter().filter_map(family).collect()
    }

    /// Adds whatever fits, the most gainful first.
    fn filled(mut self, except: Option<usize>) -> Self {
        let allowed: Vec<_> = (0..self.candidates.len()).filter(|&it| Some(it) != except).collect();
        for rate in RATES.map(|percent| self.first_rate * percent / 100) {
            if self.is_full() {
                break;
            }
            let offers = allowed.iter().filter_map(|&candidate| self.offer(candidate, rate));
            let mut offers: BinaryHeap<_> = offers.collect();
            while let Some(offer) = offers.pop().filter(|_| !self.is_full()) {
                // Another family may have taken some of its words since.
                let now = self.offer(offer.candidate, rate);
                if now != Some(offer) {
                    offers.extend(now);
                } else if self.take_if_it_fits(offer) {
                    let start = self.candidates[offer.candidate].start;
                    let cheaper = allowed.iter().filter(|&&it| self.candidates[it].start == start);
                    offers.extend(cheaper.filter_map(|&candidate| self.offer(candidate, rate)));
                }
            }
        }
        self
    }

    fn is_full(&self) -> bool {
        self.total.cost.fills(self.seconds)
    }

    /// The members of a candidate that earn more than `rate`, with those that it already has.
    fn offer(&self, candidate: usize, rate: u64) -> Option<Offer> {
        let members = &self.candidates[candidate].members;
        let mut choice = if self.is_planned[members[0].word] { self.choice(candidate)? } else { 0 };
        let (mut earned, mut spent) = (0, 0);
        let mut previous = self.known_start(candidate, &self.families);
        for (place, member) in members.iter().enumerate() {
            if !self.is_planned[member.word] && choice.count_ones() <= MOST_ENDINGS {
                let cost = Cost::of(&member.path, member.tier, previous, place > 0);
                let price = rate * cost.mean_millis() / 1000;
                if place == 0 || member.worth > price {
                    choice |= 1 << place;
                    (earned, spent) = (earned + member.worth, spent + price);
                }
            }
            if choice >> place & 1 == 1 {
                previous = &member.path;
            }
        }
        (earned > spent).then(|| Offer { gain: earned - spent, candidate, choice })
    }

    fn choice(&self, candidate: usize) -> Option<Choice> {
        self.families.iter().find(|(index, _)| *index == candidate).map(|&(_, choice)| choice)
    }

    /// The start of a candidate's stem, if one of these families has it too.
    fn known_start(&self, candidate: usize, families: &[(usize, Choice)]) -> &'a [Position] {
        let Candidate { members, start } = &self.candidates[candidate];
        let is_known = families.iter().any(|&(other, _)| self.candidates[other].start == *start);
        members[0].path.get(..SHARED_START).filter(|_| is_known).unwrap_or_default()
    }

    fn take_if_it_fits(&mut self, Offer { candidate, choice, .. }: Offer) -> bool {
        let total = if self.choice(candidate).is_some() {
            let changed = |&(it, old)| (it, if it == candidate { choice } else { old });
            self.total_of(&self.families.iter().map(changed).collect::<Vec<_>>())
        } else {
            let known = self.known_start(candidate, &self.families);
            self.total.and(&self.candidates[candidate], choice, known)
        };
        let fits = total.cost.fits(self.seconds) && total.lines <= MOST_LINES;
        if fits {
            self.set(candidate, choice);
            self.total = total;
        }
        fits
    }

    fn set(&mut self, candidate: usize, choice: Choice) {
        for (members, is_planned) in [(self.choice(candidate).unwrap_or(0), false), (choice, true)]
        {
            for member in self.candidates[candidate].chosen(members) {
                self.is_planned[member.word] = is_planned;
            }
        }
        self.families.retain(|(index, _)| *index != candidate);
        self.families.extend((choice != 0).then_some((candidate, choice)));
    }

    fn total_of(&self, families: &[(usize, Choice)]) -> Total {
        families.iter().enumerate().fold(
            Total::default(),
            |total, (place, &(candidate, choice))| {
                let known = self.known_start(candidate, &families[..place]);
                total.and(&self.candidates[candidate], choice, known)
            },
        )
    }
}
