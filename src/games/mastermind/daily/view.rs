//! Draws a try at the daily code, its grid for Share, and its review.

use super::{Action, Daily, DailyCode, RULES, TRIES};
use crate::chat::{Button, Invocation, Message, Text, Tone, text};
use crate::game_api::{Contest, ContestSummary, Game};
use crate::games::mastermind::history::{HistoryRow, with_history};
use crate::games::mastermind::keypad::{Input, Wanted};
use crate::games::mastermind::notation::Notation;

fn with_turns<A>(message: Message<A>, game: &Daily) -> Message<A> {
    let rows = game.turns.iter().map(|turn| HistoryRow::new(RULES, &turn.guess, Some(turn.answer)));
    with_history(message, rows)
}

/// A code that was not found stays secret, since others can still play it.
pub fn board(game: &Daily) -> Message<Action> {
    let message = with_turns(Message::new(Daily::name().strong()), game);
    let Some(keypad) = RULES.keypad(&game.draft).filter(|_| !game.is_over()) else {
        return message.lines(own_review(game));
    };
    let message = message
        .lines((game.turns.len() == 1).then(|| RULES.legend()))
        .line(text!("mastermind-tries-left", count = TRIES - game.turns.len()));
    keypad.append(message, Wanted::Guess, &game.draft, Action::Guess).buttons([
        Button::new(text!("mastermind-rules"), Action::Rules),
        Button::new(text!("mastermind-daily-give-up"), Action::AskToGiveUp),
    ])
}

/// How each guess narrowed the codes down. The bot's way ends in the code, so it is shown only to
/// a player who found that.
pub fn own_review(game: &Daily) -> Vec<Text> {
    let mut codes: Vec<_> = RULES.codes().collect();
    let mut left = vec![codes.len()];
    for turn in game.turns.iter().filter(|turn| turn.guess != game.code.secret) {
        codes.retain(|code| RULES.judge(&turn.guess, code) == turn.answer);
        left.push(codes.len());
    }
    let narrowed =
        (left.len() > 1).then(|| text!("mastermind-narrowed", counts = Text::join(left, " → ")));
    let way = &game.code.bots_guesses;
    let guesses = Text::join(way.iter().map(|guess| Text::Data(RULES.plain(guess))), " → ");
    let bots_way = text!("mastermind-bot-would", count = way.len(), guesses = guesses);
    narrowed.into_iter().chain(game.is_found().then_some(bots_way)).collect()
}

/// The button is beside the keypad, where a thumb can slip.
pub fn give_up_question() -> Message<Action> {
    Message::new(text!("mastermind-daily-give-up-question")).buttons([
        Button::new(text!("mastermind-daily-play-on"), Action::Guess(Input::Open))
            .tone(Tone::Primary),
        Button::new(text!("mastermind-daily-give-up"), Action::GiveUp).tone(Tone::Danger),
    ])
}

/// The grid has the answers without their guesses, which says nothing of any colour or place.
pub fn summary(game: &Daily) -> ContestSummary {
    let (score, par) = (Daily::describe_score(game.score()), game.code.bots_guesses.len());
    let line = match game.turns.len() {
        guesses if game.is_found() && guesses < par => {
            text!("mastermind-daily-under-par", score = score, par = par)
        }
        _ => text!("mastermind-daily-par", score = score, par = par),
    };
    let grid = game.turns.iter().map(|turn| {
        let (black, white) = (usize::from(turn.answer.black), usize::from(turn.answer.white));
        let rest = usize::from(RULES.pegs()).saturating_sub(black + white);
        Text::Data("🟩".repeat(black) + &"🟨".repeat(white) + &"⬜".repeat(rest))
    });
    ContestSummary { line, grid: grid.collect() }
}

pub fn review(
    message: Message<Invocation>,
    code: &DailyCode,
    own: Option<&Daily>,
) -> Message<Invocation> {
    let DailyCode { secret, bots_guesses } = own.map_or(code, |game| &game.code);
    let mut message = message.line(text!("mastermind-secret-was", secret = RULES.show(secret)));
    if let Some(game) = own {
        let score = Daily::describe_score(game.score());
        message = with_turns(message.line(text!("mastermind-daily-yours", score = score)), game);
    }
    let rows = bots_guesses
        .iter()
        .map(|guess| HistoryRow::new(RULES, guess, Some(RULES.judge(guess, secret))));
    with_history(message.line(text!("mastermind-daily-mine", count = bots_guesses.len())), rows)
}
