//! What the boards of all the games share.

use std::collections::HashSet;
use std::time::Duration;

use unicode_width::UnicodeWidthChar;

use super::notation::Notation;
use crate::chat::{Button, Field, FieldKind, Form, Message, Player, Refusal, Text, UserId, text};
use crate::game_api::{Context, Effect, Game};

/// The one field of every form.
pub const FIELD: &str = "guess";

/// After so long without a move, the chat has probably carried the board out of sight.
const QUIET: Duration = Duration::from_mins(3);

/// Nobody is kept waiting by a game against the bot, so it outlasts a weekend.
pub const LONGEST_BREAK: Duration = Duration::from_hours(3 * 24);

const BUTTONS_IN_A_ROW: usize = 5;

/// A list of people shows so many names of so many columns, and counts the rest.
const MOST_NAMES: usize = 4;
const NAME_COLUMNS: usize = 9;

/// The name, the rules, and whatever else sets this game apart.
pub fn heading<A>(rules: impl Notation, more: impl IntoIterator<Item = Text>) -> Message<A> {
    let parts = [text!("mastermind-name").strong()].into_iter().chain(rules.summary()).chain(more);
    Message::new(Text::join(parts, " · "))
}

/// The page behind Rules: how this game is played, and then how an answer is worked out.
pub fn rules_page<A>(rules: impl Notation, way_to_play: Text) -> Message<A> {
    heading(rules, []).line(way_to_play).lines(rules.lesson())
}

pub fn form<A>(title: Text, label: Text, example: Text, action: A) -> Form<A> {
    let kind = FieldKind::Line { example };
    Form { title, fields: vec![Field { name: FIELD, label, kind }], action }
}

/// Redraws the board where it is or, after a quiet spell, at the bottom of the chat.
pub fn moved<G, A>(game: G, context: &Context) -> Effect<G, A> {
    if is_after_quiet(context) { Effect::MoveToBottom(game) } else { Effect::Move(game) }
}

pub fn is_after_quiet(context: &Context) -> bool {
    context.quiet_for >= QUIET
}

/// A game gets one sequel, once it is over.
pub fn require_open_to_a_sequel(game: &impl Game, is_replayed: bool) -> Result<(), Refusal> {
    if !game.is_over() {
        Err(text!("game-not-over").into())
    } else if is_replayed {
        Err(text!("sequel-started").into())
    } else {
        Ok(())
    }
}

/// Two even rows of buttons are easier on the thumb than a full one and a stub.
pub fn even_rows<T>(buttons: &[T]) -> impl Iterator<Item = &[T]> {
    let rows = buttons.len().div_ceil(BUTTONS_IN_A_ROW).max(1);
    buttons.chunks(buttons.len().div_ceil(rows).max(1))
}

/// The buttons that end the controls of every game in play.
pub fn standard_buttons<A>(rules: A, to_bottom: A) -> [Button<A>; 2] {
    [
        Button::new(text!("mastermind-rules"), rules),
        Button::new(text!("mastermind-to-bottom"), to_bottom),
    ]
}

/// As much of the text as fits.
pub fn cut_to(text: &str, columns: usize) -> String {
    let mut used = 0;
    let fits = |character: &char| {
        // This selector widens the character before it into an emoji.
        used += if *character == '\u{fe0f}' { 1 } else { character.width().unwrap_or(1) };
        used <= columns
    };
    text.chars().take_while(fits).collect()
}

pub fn short_name(player: &Player) -> Text {
    let fits = cut_to(&player.name, NAME_COLUMNS) == player.name;
    let name =
        if fits { player.name.clone() } else { cut_to(&player.name, NAME_COLUMNS - 1) + "…" };
    Text::name_of(&Player { id: player.id, name })
}

/// A list of people that fits about one line of a phone.
pub fn names<'a>(players: impl IntoIterator<Item = &'a Player>) -> Text {
    first_names(players, MOST_NAMES)
}

/// Names the first few people, and counts the rest.
pub fn first_names<'a>(players: impl IntoIterator<Item = &'a Player>, most: usize) -> Text {
    let mut players = players.into_iter();
    let named = Text::join(players.by_ref().take(most).map(short_name), ", ");
    match players.count() {
        0 => named,
        more => Text::join([named, Text::Data(format!("+{more}"))], " "),
    }
}

pub fn is_among(player: &Player, players: &[Player]) -> bool {
    players.iter().any(|it| it.id == player.id)
}

/// Each person once, in the order in which they first come.
pub fn distinct<'a>(players: impl IntoIterator<Item = &'a Player>) -> Vec<&'a Player> {
    let mut seen = HashSet::from([UserId::FORGOTTEN]);
    players.into_iter().filter(|player| seen.insert(player.id)).collect()
}

/// What someone typed, cut short enough to quote.
pub fn quoted(typed: &str) -> Text {
    const LONGEST: usize = 40;
    let typed = typed.trim();
    match typed.char_indices().nth(LONGEST) {
        Some((cut, _)) => Text::Data(format!("{}…", &typed[..cut])),
        None => Text::data(typed),
    }
}
