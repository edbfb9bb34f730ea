//! What the channel sees of a round: an invitation that gives nothing away, and then the results.

use std::cmp::Reverse;

use super::lists::side_by_side;
use super::{Action, Format, Round};
use crate::chat::{Button, Message, Player, Refusal, Text, Tone, text};
use crate::game_api::{Manner, Resources, place_line, short_name};
use crate::games::wordhunt::rules::judge::points;
use crate::games::wordhunt::rules::solver::Solution;
use crate::games::wordhunt::turn::{Turn, TurnAction};
use crate::games::wordhunt::{Rules, drawing, review, solve};
use crate::language::{Dictionary, Tier};

const PLAYERS_SHOWN: usize = 20;
const MISSED_SHOWN: usize = 5;
/// Of each player's words in a match's result, and in the message that has room for more.
const WORDS_SHOWN: usize = 8;
const WORDS_IN_WHOLE_LISTS: usize = 120;

pub fn name(round: &Round) -> Text {
    if round.pair().is_some() { text!("match-name") } else { text!("round-name") }
}

pub fn still_open(round: &Round) -> Text {
    if round.pair().is_some() { text!("match-still-open") } else { text!("round-still-open") }
}

fn heading(round: &Round) -> Text {
    let shape = round.shape.name();
    let seconds = text!("round-seconds", seconds = round.seconds);
    Text::join([name(round).strong(), shape, round.board.language().name(), seconds], " · ")
}

fn others(round: &Round) -> Option<Text> {
    let count = round.turns.len().saturating_sub(PLAYERS_SHOWN);
    (count > 0).then(|| text!("and-more", count = count))
}

pub fn invitation(round: &Round, resources: &Resources) -> Message<Action> {
    let last = Text::Moment(round.last_start);
    let players = round.turns.iter().take(PLAYERS_SHOWN).map(|turn| Text::name_of(&turn.player));
    let players = Text::join(players.chain(others(round)), ", ");
    let (rules, players, close) = match &round.format {
        Format::Match { opponent, .. } => (
            text!("match-invitation", challenger = &round.starter, friend = opponent, last = last),
            text!("match-players", players = players),
            text!("match-call-off"),
        ),
        format => (
            match format {
                _ if round.is_closing => text!("round-closing"),
                Format::Quick => text!("round-invitation", last = last),
                _ => text!("round-open-invitation", last = last),
            },
            text!("round-players", players = players),
            text!("round-close"),
        ),
    };
    let swipe =
        resources.page_address.as_ref().map(|_| Button::new(text!("turn-swipe"), Action::Swipe));
    let mut buttons = Vec::from_iter(swipe);
    buttons.push(Button::new(text!("turn-start"), TurnAction::Start.into()));
    buttons[0].tone = Tone::Success;
    buttons.extend((!round.is_closing).then(|| Button::new(close, Action::Close)));
    Message::new(heading(round))
        .line(rules)
        .lines((!round.turns.is_empty()).then_some(players))
        .buttons(buttons)
}

pub fn results(round: &Round, resources: &Resources) -> Result<Message<Action>, Refusal> {
    if let Some(pair) = round.pair() {
        return Ok(match_result(round, pair, resources));
    }
    let language = round.board.language();
    let dictionary = resources.lexicon.dictionary(language);
    let solution = solve(&round.board, dictionary, Rules::WordHunt)?;
    let scored = |word: &str| {
        text!("wordhunt-word", word = Text::Data(language.capitals(word)), points = points(word))
    };
    let was_sent = |text: &String| {
        round.turns.iter().any(|turn| turn.words.contains(text) || turn.late_words.contains(text))
    };
    let missed =
        solution.words.iter().filter(|word| word.tier == Tier::Common && !was_sent(&word.text));
    let missed: Vec<_> = missed.take(MISSED_SHOWN).map(|word| scored(&word.text)).collect();

    let another = Button::new(text!("round-another"), Action::Another).tone(Tone::Primary);
    Ok(Message::new(heading(round))
        .lines(round.halt.as_ref().map(Text::from))
        .lines(round.has_cut_a_turn().then(|| text!("round-unranked")))
        .code(drawing::board(&round.board, &[]))
        .lines(places(round, &solution, dictionary).into_iter().chain(others(round)))
        .lines(round.turns.is_empty().then(|| text!("round-nobody")))
        .line(text!("round-possible", points = solution.points(), words = solution.words.len()))
        .lines(
            (!missed.is_empty()).then(|| text!("round-missed", words = Text::join(missed, ", "))),
        )
        .buttons([another].into_iter().chain(after_round())))
}

fn places(round: &Round, solution: &Solution, dictionary: &Dictionary) -> Vec<Text> {
    let mut ranked: Vec<&Turn> = round.turns.iter().map(|turn| &**turn).collect();
    let merit = |turn: &Turn| (!turn.is_too_fast, turn.points());
    ranked.sort_by_cached_key(|turn| Reverse(merit(turn)));
    let line = |turn: &&Turn| {
        if turn.is_too_fast {
            return text!("round-too-fast", player = short_name(&turn.player));
        }
        let place = 1 + ranked.partition_point(|other| merit(other) > merit(turn));
        let share = review::share(turn.points(), solution.points());
        let score = text!("round-share", points = turn.points(), share = share);
        let sayable = turn.words.iter().filter(|word| dictionary.tier(word) != Some(Tier::Blocked));
        let best = sayable.min_by_key(|word| Reverse(points(word)));
        let best = best.map(|word| Text::Data(round.board.language().capitals(word)));
        let best = best.map(|word| text!("round-best-word", word = word));
        let figures =
            Text::join([Manner::beside(turn.manner, score)].into_iter().chain(best), " · ");
        place_line(place, &turn.player, figures)
    };
    ranked.iter().take(PLAYERS_SHOWN).map(line).collect()
}

fn match_result(round: &Round, pair: [&Player; 2], resources: &Resources) -> Message<Action> {
    let scores = pair.iter().filter_map(|player| round.own_turn(player)).map(|turn| {
        if turn.is_too_fast {
            return text!("round-too-fast", player = short_name(&turn.player));
        }
        let score = Manner::beside(turn.manner, turn.points().into());
        Text::join([short_name(&turn.player), score], " · ")
    });
    let message =
        Message::new(Text::join([name(round), round.outcome(pair).line()], " · ").strong())
            .lines(scores)
            .code(drawing::board(&round.board, &[]));
    let (message, is_whole) = with_lists(message, round, WORDS_SHOWN, resources);
    let rematch = Button::new(text!("match-rematch"), Action::Another).tone(Tone::Primary);
    let lists = (!is_whole).then(|| Button::new(text!("match-both-lists"), Action::BothLists));
    message.buttons([rematch].into_iter().chain(lists).chain(after_round()))
}

pub fn whole_lists(round: &Round, resources: &Resources) -> Message<Action> {
    with_lists(Message::new(name(round).strong()), round, WORDS_IN_WHOLE_LISTS, resources).0
}

/// Also says whether it has shown every word.
fn with_lists(
    message: Message<Action>,
    round: &Round,
    most: usize,
    resources: &Resources,
) -> (Message<Action>, bool) {
    let turns = round.pair().map(|pair| pair.map(|player| round.own_turn(player)));
    let Some([Some(one), Some(other)]) = turns else { return (message, true) };
    let language = round.board.language();
    let (lines, is_whole) =
        side_by_side([one, other], most, language, resources.lexicon.dictionary(language));
    (message.code(lines).line(text!("match-legend")), is_whole)
}

pub fn after_round() -> [Button<Action>; 2] {
    [
        Button::new(text!("review-button"), Action::Review),
        Button::new(text!("wordhunt-all-words"), Action::AllWords),
    ]
}
