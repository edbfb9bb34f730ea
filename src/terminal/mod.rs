//! The terminal front end: lines in, replies out.

mod complete;
mod console;
pub mod parse;
mod room;
mod screen;

use std::io::{self, Write};
use std::sync::Arc;

use tokio::sync::Mutex;

use self::console::{Console, Notices};
use self::parse::Line;
use self::room::Room;
use crate::chat::{ControlId, Form, Input, Refusal, text};
use crate::engine::Engine;

/// Plays until the input ends. Reading blocks, so this must not run on one of the runtime's workers.
pub async fn play(engine: Arc<Engine>) -> anyhow::Result<()> {
    let (mut console, notices) = Console::open()?;
    // Shared with the clock, and never locked while waiting for a person.
    let room = Arc::new(Mutex::new(Room::new(engine)));
    if console.is_interactive() {
        writeln!(io::stdout(), "{}\n", text!("terminal-welcome"))?;
    }
    print(&room.lock().await.resume().await?)?;
    let clock = notices.map(|notices| tokio::spawn(keep_time(Arc::clone(&room), notices)));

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
            if let Some(input) = fill_in(&mut console, asked)? {
                let mut room = room.lock().await;
                form = room.send(input).await;
                print(&room.take_output())?;
            }
        }
    }
    clock.inspect(tokio::task::JoinHandle::abort);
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
fn fill_in(console: &mut Console, form: Form<ControlId>) -> anyhow::Result<Option<Input>> {
    writeln!(io::stdout(), "{}", form.title)?;
    let mut fields = Vec::new();
    for field in form.fields {
        let prompt = text!("terminal-field", label = field.label, example = field.example);
        writeln!(io::stdout(), "{prompt}")?;
        let value = console.read_paragraph(field.prefilled.as_deref().unwrap_or_default())?;
        if value.is_empty() {
            writeln!(io::stdout(), "{}\n", text!("terminal-form-cancelled"))?;
            return Ok(None);
        }
        fields.push((field.name.to_owned(), value));
    }
    Ok(Some(Input::Submit { form: form.action, fields }))
}
