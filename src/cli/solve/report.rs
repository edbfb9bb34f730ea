//! A solved board, as text and as JSON.

use serde::Serialize;

use crate::chat::{Text, text};
use crate::games::wordhunt::pace::{Reach, reach};
use crate::games::wordhunt::{
    Family, GivenBoard, Order, Position, Rules, Word, doubts, drawing, plan, summary,
};
use crate::language::{Language, Tier};

pub struct Report {
    pub given: GivenBoard,
    order: Order,
    words: Vec<Word>,
    has_tiers: bool,
    /// Empty unless the order is [`Order::Swipe`], whose words start with these.
    pub plan: Vec<Family>,
}

#[derive(Serialize)]
struct Json<'a> {
    board: Vec<String>,
    language: Language,
    rules: Rules,
    total_words: usize,
    total_points: u64,
    unsure: &'a [Position],
    order: Order,
    seconds: u8,
    /// Within `seconds`, whatever they are.
    in_80_seconds: Reach,
    /// Each family's words, the stem first.
    plan: Vec<Vec<&'a str>>,
    words: Vec<WordJson<'a>>,
}

#[derive(Serialize)]
struct WordJson<'a> {
    word: &'a str,
    points: u64,
    common: bool,
    sure: bool,
    path: &'a [Position],
}

impl Report {
    /// Takes words with the most points first.
    pub fn new(given: GivenBoard, order: Order, mut words: Vec<Word>, has_tiers: bool) -> Self {
        if !has_tiers {
            // Whoever brings a list knows its words, and that their game accepts them.
            for word in &mut words {
                word.tier = Tier::Common;
            }
        }
        let (board, seconds) = (&given.board, given.seconds_left());
        let plan =
            if order == Order::Swipe { plan::plan(board, &words, seconds) } else { Vec::new() };
        Self { words: order.arrange(board, words, seconds), given, order, has_tiers, plan }
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    fn reach(&self) -> Reach {
        let seconds = self.given.seconds_left();
        match self.order {
            Order::Swipe => reach(self.plan.iter().flat_map(Family::words), seconds),
            Order::Score => reach(&self.words, seconds),
        }
    }

    pub fn json(&self) -> impl Serialize {
        let words = self.words.iter().map(|word| WordJson {
            word: &word.text,
            points: word.points,
            common: self.has_tiers && word.tier == Tier::Common,
            sure: !word.is_starred(),
            path: &word.path,
        });
        let plan = self.plan.iter().map(|it| it.words().map(|word| word.text.as_str()).collect());
        Json {
            board: self.given.board.rows(),
            language: self.given.board.language(),
            rules: self.given.rules,
            total_words: self.words.len(),
            total_points: self.words.iter().map(|word| word.points).sum(),
            unsure: &self.given.unsure,
            order: self.order,
            seconds: self.given.seconds_left(),
            in_80_seconds: self.reach(),
            plan: plan.collect(),
            words: words.collect(),
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = Text> {
        let GivenBoard { board, rules, unsure, .. } = &self.given;
        let language = board.language();
        let width = self.words.iter().map(|word| word.text.chars().count() + 1).max().unwrap_or(0);
        let words = self.words.iter().map(|word| {
            let (marked, route) = (drawing::marked(language, word), drawing::route(word));
            Text::Data(format!("{marked:<width$} {:>5} {route}", word.points))
        });
        let Reach { words: count, points } = self.reach();
        let promise = text!(
            "solve-reach",
            language = language.name(),
            points = points,
            words = count,
            seconds = self.given.seconds_left()
        );
        let top = [summary(*rules, &self.words), promise].into_iter().chain(doubts(unsure));
        let plan = drawing::families(language, &self.plan);
        let parts = [top.collect(), drawing::board(board, unsure), plan, words.collect()];
        let parts: Vec<_> = parts.into_iter().filter(|part: &Vec<_>| !part.is_empty()).collect();
        parts.join(&Text::data("")).into_iter()
    }
}
