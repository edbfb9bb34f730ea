//! A solved board: its plan on one screen, and the pages of all its words.

use super::solved::{Action, Listing, Origin, Solved, Words};
use crate::chat::{Button, Control, Message, Refusal, Text, Tone, text};
use crate::game_api::Resources;
use crate::games::wordhunt::pace::reach;
use crate::games::wordhunt::{
    Family, GivenBoard, Order, Position, Rules, Word, drawing, picture, plan, solve,
};
use crate::language::Tier;

/// In a chat's width, more diagrams would be too small to follow.
const PICTURED_FAMILIES: usize = 9;
/// With the board above them, this many fill a phone's screen.
pub const WORDS_PER_PAGE: usize = 12;

#[derive(Clone, Copy)]
pub enum Focus<'a> {
    Page(usize),
    Word(&'a str),
}

/// The rules and the totals.
pub fn summary(rules: Rules, words: &[Word]) -> Text {
    let name = match rules {
        Rules::WordHunt => text!("wordhunt-name"),
        Rules::Boggle => text!("wordhunt-boggle"),
    };
    let points: u64 = words.iter().map(|word| word.points).sum();
    Text::join(
        [name.strong(), text!("wordhunt-totals", words = words.len(), points = points)],
        " · ",
    )
}

/// Names the tiles of a picture that were read with doubt, if any were.
pub fn doubts(unsure: &[Position]) -> Option<Text> {
    let tiles = Text::join(unsure.iter().map(|&tile| Text::Data(drawing::place(tile))), ", ");
    match unsure.len() {
        0 => None,
        1..=3 => Some(text!("wordhunt-unsure", tiles = tiles)),
        count => Some(text!("wordhunt-unsure-many", count = count)),
    }
}

/// Most points first.
pub fn listed_words(
    GivenBoard { board, rules, .. }: &GivenBoard,
    wanted: Words,
    resources: &Resources,
) -> Result<Vec<Word>, Refusal> {
    let mut words = solve(board, resources.lexicon.dictionary(board.language()), *rules)?.words;
    words.retain(|word| wanted == Words::All || word.tier == Tier::Common);
    Ok(words)
}

/// A board's words, and the top of every page.
struct Listed {
    top: Message<Action>,
    /// Most points first.
    words: Vec<Word>,
    /// Says how many blocked words were left out.
    hidden: Option<Text>,
}

impl Listed {
    fn new(given: &GivenBoard, wanted: Words, resources: &Resources) -> Result<Self, Refusal> {
        let GivenBoard { board, rules, unsure, alternative, .. } = given;
        let mut words = listed_words(given, wanted, resources)?;
        let guess = text!("wordhunt-read-as", language = board.language().name());
        let warning = doubts(unsure).or(alternative.is_some().then_some(guess));
        let top = Message::new(summary(*rules, &words)).lines(warning.map(Text::strong));
        let hidden = words.extract_if(.., |word| word.tier == Tier::Blocked).count();
        let hidden = (hidden > 0).then(|| text!("wordhunt-hidden", count = hidden));
        Ok(Self { top, words, hidden })
    }
}

pub fn plan(
    solved: &Solved,
    wanted: Words,
    resources: &Resources,
) -> Result<Message<Action>, Refusal> {
    let GivenBoard { board, unsure, .. } = &solved.given;
    let listing = Listing(Order::Swipe, wanted);
    let Listed { top, words, .. } = Listed::new(&solved.given, wanted, resources)?;
    let seconds = solved.given.seconds_left();
    let families = plan::plan(board, &words, seconds);
    if families.is_empty() {
        return page(solved, listing, Focus::Page(0), resources);
    }
    let reach = reach(families.iter().flat_map(Family::words), seconds);
    let promise = text!(
        "wordhunt-plan",
        language = board.language().name(),
        points = reach.points,
        seconds = seconds
    );
    let list = if wanted == Words::All {
        text!("wordhunt-all-words")
    } else {
        text!("wordhunt-common-words")
    };
    let list = Button::new(list, Action::Page(listing, 0));
    let explain = Button::new(text!("wordhunt-explain"), Action::Explain(wanted));
    // A turn is scored by Word Hunt's rules alone.
    let top = if solved.given.rules == Rules::WordHunt {
        top.page_link(text!("wordhunt-drill"))
    } else {
        top
    };
    Ok(top
        .code(drawing::board(board, unsure))
        .code(drawing::families(board.language(), &families))
        .line(promise)
        .buttons([list].into_iter().chain(extras(solved, listing)).chain([explain]))
        .picture(picture::of_families(board, &families[..families.len().min(PICTURED_FAMILIES)])))
}

pub fn explanation(wanted: Words) -> Message<Action> {
    Message::new(text!("wordhunt-explain").strong())
        .code([Text::data("RELATE +R +RS +S")])
        .line(text!("wordhunt-explain-family"))
        .line(text!("wordhunt-explain-picture"))
        .line(text!("wordhunt-explain-star"))
        .line(text!("wordhunt-explain-points"))
        .line(text!("wordhunt-explain-arrows", example = Text::data("r1c4 ←↙").literal()))
        .buttons([Button::new(text!("wordhunt-to-plan"), Action::Plan(wanted))])
}

pub fn page(
    solved: &Solved,
    listing: Listing,
    focus: Focus,
    resources: &Resources,
) -> Result<Message<Action>, Refusal> {
    let (GivenBoard { board, unsure, .. }, Listing(order, wanted)) = (&solved.given, listing);
    let language = board.language();
    let Listed { top, words, hidden } = Listed::new(&solved.given, wanted, resources)?;
    let words = order.arrange(board, words, solved.given.seconds_left());

    let pages = words.len().div_ceil(WORDS_PER_PAGE);
    let (number, traced) = match focus {
        Focus::Page(number) => (number.min(pages.saturating_sub(1)), None),
        Focus::Word(text) => {
            let place = words.iter().position(|word| word.text == text);
            let place = place.ok_or_else(|| text!("wordhunt-word-gone"))?;
            (place / WORDS_PER_PAGE, Some(&words[place]))
        }
    };
    let label = |word: &Word| {
        let capitals = Text::Data(language.capitals(&word.text));
        text!("wordhunt-word", word = capitals, points = word.points)
    };
    let message = match traced {
        Some(word) => top.line(label(word).strong()).code(drawing::path(board, &word.path)),
        None => top.code(drawing::board(board, unsure)),
    };
    let Some(page) = words.chunks(WORDS_PER_PAGE).nth(number) else {
        let no_words = text!("wordhunt-no-words", language = language.name());
        let with_rare = (wanted == Words::Common).then(|| switch_words(listing));
        return Ok(message
            .line(hidden.unwrap_or(no_words))
            .buttons(with_rare.into_iter().chain(extras(solved, listing))));
    };

    let footer =
        text!("wordhunt-footer", language = language.name(), page = number + 1, pages = pages);
    let back = Button::new(text!("wordhunt-back"), Action::Page(listing, number.saturating_sub(1)));
    let next = Button::new(text!("wordhunt-next"), Action::Page(listing, number + 1));
    let entries =
        page.iter().map(|word| Control::new(label(word), Action::Path(listing, word.text.clone())));
    let diagrams: Vec<_> = page.iter().cloned().map(Family::alone).collect();
    Ok(message
        .code(drawing::word_list(language, page))
        .line(footer)
        .lines(hidden)
        .buttons([
            back.enabled(number > 0),
            next.tone(Tone::Primary).enabled(number + 1 < pages),
            Button::new(text!("wordhunt-to-plan"), Action::Plan(wanted)),
        ])
        .menu(text!("wordhunt-path-menu"), entries)
        .buttons(
            [switch_words(listing), switch_order(listing)]
                .into_iter()
                .chain(extras(solved, listing)),
        )
        .picture(picture::of_families(board, &diagrams)))
}

/// A switch is named for what it leads to.
fn switch_words(Listing(order, words): Listing) -> Button<Action> {
    let (label, other) = match words {
        Words::All => (text!("wordhunt-common-only"), Words::Common),
        Words::Common => (text!("wordhunt-all-words"), Words::All),
    };
    Button::new(label, Action::Page(Listing(order, other), 0))
}

fn switch_order(Listing(order, words): Listing) -> Button<Action> {
    let (name, other) = match order {
        Order::Swipe => ("score", Order::Score),
        Order::Score => ("swipe", Order::Swipe),
    };
    Button::new(Text::named(format!("choice-order-{name}")), Action::Page(Listing(other, words), 0))
}

fn extras(solved: &Solved, listing: Listing) -> impl Iterator<Item = Button<Action>> {
    let language = solved.given.alternative.as_ref().map(|other| {
        let label = text!("wordhunt-other-language", language = other.language().name());
        Button::new(label, Action::OtherLanguage(listing.1)).tone(Tone::Primary)
    });
    let fix = Button::new(text!("wordhunt-fix-letters"), Action::Fix(listing));
    let share = (solved.origin != Origin::Typed)
        .then(|| Button::new(text!("wordhunt-share"), Action::Share(listing)));
    language.into_iter().chain([fix]).chain(share)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::{Locale, Player, Style};
    use crate::games::wordhunt::Reader;

    #[test]
    fn a_reply_that_is_pasted_back_gives_its_board() {
        let (resources, reader) = (Resources::default(), Reader::default());
        for rows in [
            "STAR/LINE/MOPD/ECUH",
            ".ABC./DEFGH/IJ.KL/MNOPR/.STU.",
            "IŞIK/DELİ/ÇAĞÜ/KÖME",
            "S Qu I T/R S O N/L A E T",
        ] {
            let (given, listing) = (reader.read(rows).unwrap(), Listing::default());
            let dictionary = resources.lexicon.dictionary(given.board.language());
            let best = solve(&given.board, dictionary, given.rules).unwrap().words.remove(0);
            let solved =
                Solved { asker: Player::named("a"), given, listing, origin: Origin::Typed };
            for reply in [
                plan(&solved, Words::All, &resources),
                page(&solved, listing, Focus::Page(0), &resources),
                page(&solved, listing, Focus::Word(&best.text), &resources),
            ] {
                for (style, locale) in [(Style::Markdown, Locale::En), (Style::Plain, Locale::Ru)] {
                    let text = reply.as_ref().unwrap().body(style, locale);
                    assert_eq!(reader.read(&text).as_ref(), Ok(&solved.given), "{text}");
                }
            }
        }
    }
}
