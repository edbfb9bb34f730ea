//! The messages of a terminal chat, and how they are printed.

use crate::chat::{
    Audience, Control, ControlId, Input, Locale, Message, MessageId, Player, Refusal, Row, Source,
    Style, Text, Timestamp, UserId, text,
};

const WIDTH: usize = 78;

pub struct Screen {
    /// The terminal's own. Each message has the one that the engine chose.
    locale: Locale,
    /// In the order that they were last printed.
    shown: Vec<Shown>,
    /// Printed, and not yet taken.
    output: String,
}

struct Shown {
    id: MessageId,
    message: Message<ControlId>,
    locale: Locale,
    only_for: Option<Player>,
    posted: Timestamp,
}

impl Screen {
    pub fn new(locale: Locale) -> Self {
        Self { locale, shown: Vec::new(), output: String::new() }
    }

    pub fn locale(&self) -> Locale {
        self.locale
    }

    pub fn take_output(&mut self) -> String {
        std::mem::take(&mut self.output)
    }

    /// The terminal's own words, which are no message in the chat.
    pub fn say(&mut self, text: &Text) {
        self.output.extend([text.plain(self.locale).as_str(), "\n\n"]);
    }

    pub fn remove_controls(&mut self, id: MessageId) {
        if let Some(shown) = self.shown.iter_mut().find(|shown| shown.id == id) {
            shown.message.rows.clear();
        }
    }

    pub fn post(
        &mut self,
        message: Message<ControlId>,
        locale: Locale,
        only_for: Option<Player>,
        posted: Timestamp,
    ) -> MessageId {
        let id = MessageId(self.shown.len() as u64 + 1);
        self.print(Shown { id, message, locale, only_for, posted });
        id
    }

    pub fn replace(&mut self, id: MessageId, message: Message<ControlId>, locale: Locale) {
        if let Some(index) = self.shown.iter().position(|shown| shown.id == id) {
            let old = self.shown.remove(index);
            self.print(Shown { message, locale, ..old });
        }
    }

    /// The presses that private messages have asked for by now, each with its player.
    pub fn take_refreshes(&mut self, now: Timestamp) -> Vec<(Player, Input)> {
        let due = self.shown.iter_mut().filter_map(|shown| {
            let control =
                shown.message.refresh.take_if(|it| it.at.is_some_and(|at| at <= now))?.action;
            let source =
                Source { message: shown.id, audience: Audience::Private, posted: shown.posted };
            Some((shown.only_for.clone()?, Input::Press { control, source }))
        });
        due.collect()
    }

    /// Prints again every message on which this player can still press something.
    pub fn show_again(&mut self, user: UserId) -> Result<(), Refusal> {
        let again: String = self.pressable(user).map(Shown::render).collect();
        self.output += &again;
        if again.is_empty() { Err(text!("terminal-no-controls").into()) } else { Ok(()) }
    }

    /// Finds a control by its number or its label.
    pub fn press(
        &self,
        user: UserId,
        id: Option<MessageId>,
        wanted: &str,
    ) -> Result<Input, Refusal> {
        let shown = match id {
            Some(id) => {
                let found = self.visible(user).find(|shown| shown.id == id);
                found.ok_or_else(|| text!("terminal-no-message", number = id.0))?
            }
            None => self.pressable(user).last().ok_or_else(|| text!("terminal-no-controls"))?,
        };
        let controls = shown.message.controls();
        let by_number =
            wanted.parse::<usize>().ok().and_then(|number| controls.get(number.checked_sub(1)?));
        // The start of a label is enough, unless another label has the same start.
        let by_label = || {
            let wanted = caseless(wanted);
            let labelled = |fits: &dyn Fn(&str) -> bool| -> Vec<_> {
                let label = |control: &Control<_>| caseless(&control.label.plain(shown.locale));
                controls.iter().filter(|(control, _)| fits(&label(control))).collect()
            };
            let whole = labelled(&|label| {
                label == wanted || label.split([':', '·']).any(|part| part.trim() == wanted)
            });
            let started =
                labelled(&|label| label.starts_with(&wanted) && wanted.parse::<usize>().is_err());
            whole.first().or(started.first().filter(|_| started.len() == 1)).copied()
        };
        let (wanted, number) = (Text::data(wanted), shown.id.0);
        match by_number.or_else(by_label) {
            None => {
                Err(text!("terminal-no-such-control", control = wanted, number = number).into())
            }
            Some((_, false)) => Err(text!("terminal-disabled", control = wanted).into()),
            Some((control, true)) => {
                let audience =
                    if shown.only_for.is_some() { Audience::Private } else { Audience::Channel };
                let source = Source { message: shown.id, audience, posted: shown.posted };
                Ok(Input::Press { control: control.action.clone(), source })
            }
        }
    }

    fn visible(&self, user: UserId) -> impl Iterator<Item = &Shown> {
        self.shown.iter().filter(move |shown| shown.only_for.as_ref().is_none_or(|p| p.id == user))
    }

    fn pressable(&self, user: UserId) -> impl Iterator<Item = &Shown> {
        self.visible(user)
            .filter(|shown| shown.message.controls().iter().any(|(_, enabled)| *enabled))
    }

    fn print(&mut self, shown: Shown) {
        self.output += &shown.render();
        self.shown.push(shown);
    }
}

impl Shown {
    fn render(&self) -> String {
        let locale = self.locale;
        let heading = match &self.only_for {
            Some(player) => text!("terminal-private-message", number = self.id.0, player = player),
            None => text!("terminal-message", number = self.id.0),
        };
        let mut lines = vec![heading.plain(locale), self.message.body(Style::Plain, locale)];
        if let Some((label, url)) = self.message.link() {
            lines.push(format!("{}: {url}", label.plain(locale)));
        }
        let mut number = 0;
        let mut caption = |label: &Text, enabled: bool| {
            number += 1;
            match label.plain(locale) {
                label if !enabled => format!("({label})"),
                label if label == number.to_string() => format!("[{number}]"),
                label => format!("[{number}: {label}]"),
            }
        };
        for row in &self.message.rows {
            let captions: Vec<String> = match row {
                Row::Buttons(buttons) => {
                    buttons.iter().map(|b| caption(&b.control.label, b.enabled)).collect()
                }
                Row::Menu(menu) => {
                    lines.push(menu.prompt.plain(locale) + ":");
                    menu.entries.iter().map(|entry| caption(&entry.label, true)).collect()
                }
                // A terminal has one channel, which a command's option can name.
                Row::Channels(_) => Vec::new(),
            };
            lines.extend(flow(captions));
        }
        lines.join("\n") + "\n\n"
    }
}

/// Sets captions side by side, on as many lines as they need.
fn flow(captions: Vec<String>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for caption in captions {
        match lines.last_mut() {
            Some(line) if line.chars().count() + caption.chars().count() < WIDTH => {
                line.push(' ');
                line.push_str(&caption);
            }
            _ => lines.push(caption),
        }
    }
    lines
}

/// English and Turkish pair the capitals of i differently, so all four forms count as one.
fn caseless(label: &str) -> String {
    label.replace(['İ', 'ı'], "i").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turkish_label_matches_in_any_case() {
        assert_eq!(["İpucu", "İPUCU", "ipucu"].map(caseless), ["ipucu"; 3]);
        assert_eq!(caseless("KIRMIZI"), caseless("Kırmızı"));
    }
}
