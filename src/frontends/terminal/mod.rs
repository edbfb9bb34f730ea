//! The terminal front end: lines in, replies out.

mod complete;
mod console;
pub mod parse;
mod room;
mod screen;
mod upload;

use std::io::{self, Write};
use std::sync::Arc;

use tokio::sync::Mutex;

use self::console::{Console, Notices};
use self::parse::Line;
use self::room::{Asked, Room};
pub use self::upload::LocalFile;
use crate::chat::{Clock, Field, FieldKind, Input, Locale, Refusal, Text, text};
use crate::engine::Engine;

/// Plays until the input ends. Reading blocks, so this must not run on one of the runtime's workers.
pub async fn play(engine: Arc<Engine>, locale: Locale, clock: Clock) -> anyhow::Result<()> {
    let (mut console, notices) = Console::open()?;
    // Shared with the clock, and never locked while waiting for a person.
    let room = Arc::new(Mutex::new(Room::new(engine, locale, clock)));
    if console.is_interactive() {
        writeln!(io::stdout(), "{}\n", text!("terminal-welcome").plain(locale))?;
    }
    print(&room.lock().await.resume().await?)?;
    let timer = notices.map(|notices| tokio::spawn(keep_time(Arc::clone(&room), notices)));

    loop {
        let prompt = format!("{}> ", room.lock().await.player_name());
        let Some(typed) = console.read(&prompt)? else { break };
        let mut form = {
            let mut room = room.lock().await;
            room.tick().await;
            let form = match parse::line(&typed) {
                Ok(Line::Quit) => break,
                Ok(line) => room.obey(line).await,
                Err(refusal) => Err(refusal),
            };
            let form = form.inspect_err(|Refusal(reason)| room.say(reason)).unwrap_or_default();
            print(&room.take_output())?;
            form
        };
        while let Some(asked) = form.take() {
            if let Some(input) = fill_in(&mut console, asked, locale)? {
                let mut room = room.lock().await;
                form = room.send(input).await;
                print(&room.take_output())?;
            }
        }
    }
    timer.inspect(tokio::task::JoinHandle::abort);
    Ok(())
}

fn print(output: &str) -> io::Result<()> {
    io::stdout().write_all(output.as_bytes())
}

/// Shows what timers do while the player sits at the prompt.
async fn keep_time(room: Arc<Mutex<Room>>, mut notices: Notices) -> rustyline::Result<()> {
    loop {
        tokio::time::sleep(Engine::TICK).await;
        let mut room = room.lock().await;
        room.tick().await;
        let output = room.take_output();
        if !output.is_empty() {
            notices.print(output)?;
        }
    }
}

/// Asks for each field in turn. `None` if one is left empty.
fn fill_in(
    console: &mut Console,
    Asked { form, source }: Asked,
    locale: Locale,
) -> anyhow::Result<Option<Input>> {
    let say = |text: Text| writeln!(io::stdout(), "{}", text.plain(locale));
    say(form.title)?;
    let mut fields = Vec::new();
    for Field { name, label, kind } in form.fields {
        let value = match kind {
            FieldKind::Note(note) => {
                say(label)?;
                writeln!(io::stdout(), "{note}")?;
                continue;
            }
            FieldKind::Line { example } => {
                say(text!("terminal-line-field", label = label, example = example))?;
                console.read_field()?
            }
            FieldKind::Paragraph { example, prefilled } => {
                say(text!("terminal-field", label = label, example = example))?;
                console.read_paragraph(prefilled.as_deref().unwrap_or_default())?
            }
        };
        if value.is_empty() {
            say(text!("terminal-form-cancelled"))?;
            return Ok(None);
        }
        fields.push((name.to_owned(), value));
    }
    Ok(Some(Input::Submit { form: form.action, fields, source }))
}
