//! Draws a game: the secret, the guesses so far, and the question at hand or the end.

use super::action::Action;
use super::poll::Stage;
use super::{Answerers, BotGuesses, Mode, Phase, Secret, Turn, controls, results};
use crate::chat::{Message, Text, text};
use crate::game_api::{Finish, place_line};
use crate::games::mastermind::board::{heading, names, short_name};
use crate::games::mastermind::history::{HistoryRow, with_history};
use crate::games::mastermind::rules::solver::Outlook;
use crate::games::mastermind::variant::Variant;

/// So many wrong answers are spelled out at the end.
const MOST_SLIPS: usize = 3;
/// So many sides of a disagreement are shown.
const MOST_SIDES: usize = 5;
/// So many players stand in the table of points.
const MOST_PLACES: usize = 8;

const DISPUTED: char = '?';
const FALSE: char = '!';

pub fn board<V: Variant>(game: &BotGuesses<V>) -> Message<Action<V::Reply>> {
    let par = game.par().map(|par| text!("mastermind-par", par = par));
    let message = with_history(heading(game.rules, par).lines(secret(game)), rows(game));
    let lines = match (&game.halt, game.phase()) {
        (Some(halt), _) => vec![halt.into()],
        (None, Phase::Table) => Vec::new(),
        (None, Phase::Asking(index)) => [last_answer(game), question(game, index)].concat(),
        (None, Phase::Stuck) => [last_answer(game), impasse(game)].concat(),
        (None, Phase::Found(secret)) => found(game, secret),
        (None, Phase::Revealed(secret)) => revealed(game, secret),
    };
    controls::append(message.lines(lines), game)
}

fn secret<V: Variant>(game: &BotGuesses<V>) -> Option<Text> {
    match (&game.secret, game.phase()) {
        (_, Phase::Found(_)) => None,
        (Secret::Pinned(pinned), _) => {
            let (secret, player) = (pinned.show(game.rules), short_name(&pinned.by));
            Some(text!("mastermind-secret-by", secret = secret, player = player))
        }
        (Secret::Sealed(_), _) => Some(text!("mastermind-sealed", player = &game.starter)),
        _ => None,
    }
}

/// The newest guess stands below the rows until it has its answer.
fn rows<V: Variant>(game: &BotGuesses<V>) -> impl Iterator<Item = HistoryRow<'_>> {
    let is_last_open = game.turns.last().is_some_and(|last| last.answer.is_none());
    let turns = &game.turns[..game.turns.len() - usize::from(is_last_open)];
    let false_ones: Vec<usize> = match game.phase() {
        Phase::Found(secret) | Phase::Revealed(secret) => {
            results::false_answers(game, secret).into_iter().map(|(index, ..)| index).collect()
        }
        _ => Vec::from_iter(game.lie()),
    };
    turns.iter().enumerate().map(move |(index, turn)| {
        let mark = turn.open_dispute().map(|_| DISPUTED);
        HistoryRow::new(game.rules, &turn.guess, turn.answer)
            .marked(false_ones.contains(&index).then_some(FALSE).or(mark))
            .by(turn.answer.into_iter().flat_map(|answer| turn.votes.backers(answer)))
    })
}

/// Who corrected or disputes an answer, or else what became of the last one.
fn last_answer<V: Variant>(game: &BotGuesses<V>) -> Vec<Text> {
    let mut lines = Vec::from_iter(game.last_correction.as_ref().map(|correction| {
        let (player, number) = (short_name(&correction.player), correction.index + 1);
        match game.turns.get(correction.index).and_then(|turn| turn.answer) {
            Some(_) => text!("mastermind-changed", player = player, number = number),
            None => text!("mastermind-undid", player = player, number = number),
        }
    }));
    lines.extend(dispute(game));
    let Some((index, guess, reply)) = game.answered().next_back() else { return lines };
    let (number, answer) = (index + 1, game.rules.label(reply).strong());
    let turn = &game.turns[index];
    if let Some(pinned) = game.referee() {
        lines.push(text!("mastermind-refereed", number = number, answer = answer));
        lines.extend(pinned.explain(game.rules, guess));
        lines.extend(right_and_wrong(turn, reply));
    } else if lines.is_empty() && game.poll.votes.iter().next().is_none() {
        let players = names(turn.votes.backers(reply));
        let is_lie_voted_down =
            game.truth(index) == Some(reply) && turn.votes.iter().any(|it| it.reply != reply);
        lines.push(match turn.votes.backers(reply).next() {
            _ if is_lie_voted_down && turn.votes.is_tied() => {
                text!("mastermind-lie-tied", answer = answer)
            }
            _ if is_lie_voted_down => text!("mastermind-lie-voted-down", answer = answer),
            Some(_) if turn.votes.is_tied() => {
                text!("mastermind-tied", number = number, answer = answer)
            }
            Some(_) => {
                text!("mastermind-answered-by", number = number, answer = answer, players = players)
            }
            None => text!("mastermind-refereed", number = number, answer = answer),
        });
    }
    lines
}

fn dispute<V: Variant>(game: &BotGuesses<V>) -> Option<Text> {
    let (index, vote) = controls::open_dispute(game)?;
    let (number, votes) = (index + 1, &game.turns[index].votes);
    let (player, answer) = (short_name(&vote.player), game.rules.label(vote.reply).strong());
    Some(if votes.is_tied() {
        text!("mastermind-disputed-tie", number = number, player = player, answer = answer)
    } else {
        text!("mastermind-disputed", number = number, player = player, answer = answer)
    })
}

fn right_and_wrong<V: Variant>(turn: &Turn<V>, truth: V::Reply) -> Vec<Text> {
    let side = |is_right: bool| {
        let votes = turn.votes.iter().filter(move |vote| (vote.reply == truth) == is_right);
        let players: Vec<_> = votes.map(|vote| &vote.player).collect();
        (!players.is_empty()).then(|| names(players))
    };
    let right = side(true).map(|players| text!("mastermind-right", players = players));
    let wrong = side(false).map(|players| text!("mastermind-wrong", players = players));
    right.into_iter().chain(wrong).collect()
}

fn question<V: Variant>(game: &BotGuesses<V>, index: usize) -> Vec<Text> {
    let Turn { guess, outlook, .. } = &game.turns[index];
    let asked = text!("mastermind-guess", number = index + 1, guess = game.rules.show(guess));
    let mut lines = vec![Text::join([asked].into_iter().chain(outlook.map(left::<V>)), " · ")];
    if game.mode == Mode::Forgiving {
        lines.push(text!("mastermind-forgiving"));
    }
    if game.automatic_answer().is_some() {
        let is_spent = game.lie().is_some();
        lines.push(if is_spent {
            text!("mastermind-lie-spent")
        } else {
            text!("mastermind-playing-on")
        });
        return lines;
    } else if let (Some(truth), Some(_)) = (game.truth(index), game.par()) {
        lines.push(text!("mastermind-truth-or-lie", answer = game.rules.label(truth).strong()));
    } else if game.answered().next().is_none() {
        lines.push(game.rules.legend());
    }
    if game.answerers == Answerers::Starter {
        lines.push(text!("mastermind-starter-answers", player = &game.starter));
    }
    lines.extend(poll(game, index));
    lines
}

/// A false answer rules out almost nothing, so the secrets that need one are counted apart.
fn left<V: Variant>(outlook: Outlook) -> Text {
    let Outlook { left, needing_a_lie, counts_only_common, is_probe } = outlook;
    let fit = |count| V::left_among(count, counts_only_common);
    let left = match (left.saturating_sub(needing_a_lie), needing_a_lie) {
        (_, 0) => fit(left),
        (0, _) => text!("mastermind-left-only-if-false", left = fit(left)),
        (fitting, more) => text!("mastermind-left-or-if-false", left = fit(fitting), more = more),
    };
    if is_probe { text!("mastermind-left-but-probe", left = left) } else { left }
}

fn poll<V: Variant>(game: &BotGuesses<V>, index: usize) -> Vec<Text> {
    let votes = &game.poll.votes;
    let side =
        |reply| Text::join([game.rules.label(reply).strong(), names(votes.backers(reply))], ": ");
    let sides = votes.ranked().into_iter().take(MOST_SIDES).map(side);
    // A lie has to be agreed on, so its votes are open. Any other answer could be copied.
    let knows_truth = game.par().is_some() && game.truth(index).is_some();
    match game.poll.stage {
        Stage::Empty | Stage::Automatic(_) => Vec::new(),
        Stage::Gathering(deadline) => {
            let (players, when) = (names(game.poll.awaited()), Text::Moment(deadline));
            let waiting = text!("mastermind-waiting", players = players, when = when);
            if knows_truth {
                sides.chain([waiting]).collect()
            } else {
                vec![text!("mastermind-in", players = names(votes.players())), waiting]
            }
        }
        Stage::Debating(deadline) => {
            let when = Text::Moment(deadline);
            let state = if votes.is_tied() {
                text!("mastermind-tie")
            } else {
                text!("mastermind-no-majority")
            };
            let way_out = match (knows_truth, votes.is_tied()) {
                (true, _) => text!("mastermind-debate-lie", when = when),
                (false, true) => text!("mastermind-debate-tie", when = when),
                (false, false) => text!("mastermind-debate", when = when),
            };
            sides.chain([Text::join([state, way_out], " ")]).collect()
        }
    }
}

fn impasse<V: Variant>(game: &BotGuesses<V>) -> Vec<Text> {
    let verdict = match game.mode {
        Mode::OneLie { .. } => text!("mastermind-stuck-two-lies"),
        _ if game.impasse.is_hopeless => text!("mastermind-stuck-twice"),
        _ => text!("mastermind-stuck"),
    };
    [verdict].into_iter().chain(V::doubt_about_list()).collect()
}

fn found<V: Variant>(game: &BotGuesses<V>, secret: &V::Guess) -> Vec<Text> {
    let count = game.turns.len();
    let mut lines =
        vec![text!("mastermind-found", secret = game.rules.show(secret), count = count)];
    lines.extend(dispute(game));
    match (results::finish(game), &results::false_answers(game, secret)[..]) {
        (Some(finish), &[(index, right, given)]) => {
            let (right, given) = (game.rules.label(right), game.rules.label(given));
            lines.push(text!(
                "mastermind-lie-was",
                number = index + 1,
                right = right,
                given = given
            ));
            lines.extend(against_par(game, finish));
        }
        (Some(finish), []) => {
            lines.push(text!("mastermind-no-lie"));
            lines.extend(against_par(game, finish));
        }
        (Some(_), _) => {
            lines.extend(slips(game, secret));
            lines.push(text!("mastermind-too-many-lies"));
        }
        (None, _) if game.referee().is_some() => {
            lines.extend(last_marks(game));
            lines.extend(table_of_points(game));
        }
        (None, _) => lines.extend(slips(game, secret)),
    }
    let was_unasked = game.turns.last().is_some_and(|turn| turn.votes.iter().next().is_none());
    lines.extend((was_unasked && game.can_undo()).then(|| text!("mastermind-not-yours")));
    lines
}

/// Who was right about the last guess that people answered.
fn last_marks<V: Variant>(game: &BotGuesses<V>) -> Vec<Text> {
    let was_asked = |&(index, ..): &(usize, &V::Guess, V::Reply)| {
        game.turns[index].votes.iter().next().is_some()
    };
    let Some((index, _, reply)) = game.answered().rfind(was_asked) else { return Vec::new() };
    let earned =
        text!("mastermind-refereed", number = index + 1, answer = game.rules.label(reply).strong());
    [earned].into_iter().chain(right_and_wrong(&game.turns[index], reply)).collect()
}

fn against_par<V: Variant>(game: &BotGuesses<V>, finish: Finish) -> Vec<Text> {
    let players = names(results::answerers(game));
    let verdict = match finish {
        Finish::Win => text!("mastermind-outlasted", players = players),
        _ => text!("mastermind-within-par"),
    };
    let unranked = game.held_secret().is_none().then(|| text!("mastermind-pin-to-count"));
    [verdict].into_iter().chain(unranked).collect()
}

fn table_of_points<V: Variant>(game: &BotGuesses<V>) -> Vec<Text> {
    let points = results::points(game);
    let line = |&(player, own): &(_, u64)| {
        let place = 1 + points.iter().take_while(|&&(_, other)| other > own).count();
        place_line(place, player, text!("mastermind-points", count = own))
    };
    let more = points.len().saturating_sub(MOST_PLACES);
    let more = (more > 0).then(|| text!("and-more", count = more));
    points.iter().take(MOST_PLACES).map(line).chain(more).collect()
}

fn revealed<V: Variant>(game: &BotGuesses<V>, secret: &V::Guess) -> Vec<Text> {
    // An unlisted word is not repeated, since it may be a blocked one.
    let verdict = match game.is_secret_listed {
        Some(true) => text!("mastermind-revealed", secret = game.rules.show(secret)),
        Some(false) => text!("mastermind-revealed-unlisted"),
        None => text!("mastermind-revealed-earlier"),
    };
    [verdict].into_iter().chain(slips(game, secret)).collect()
}

/// The answers that were wrong for this secret, each with the right one.
fn slips<V: Variant>(game: &BotGuesses<V>, secret: &V::Guess) -> Vec<Text> {
    let slips = results::false_answers(game, secret);
    let line = |&(index, right, given): &(usize, _, _)| {
        let (right, given) = (game.rules.label(right), game.rules.label(given));
        text!("mastermind-slip", number = index + 1, right = right, given = given)
    };
    let more = slips.len().saturating_sub(MOST_SLIPS);
    let more = (more > 0).then(|| text!("and-more", count = more));
    slips.iter().take(MOST_SLIPS).map(line).chain(more).collect()
}
