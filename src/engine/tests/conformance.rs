//! What every game must do. A game in the registry is tested here without a line of its own.

use std::sync::LazyLock;
use std::time::Duration;

use fastrand::Rng;

use super::chatroom::{Chatroom, GUEST, HOST, LIMITS, Seen, press};
use super::daily::DAY;
use super::example_game;
use super::phone::assert_fits;
use crate::chat::{Audience, Command, ControlId, Input, Invocation, Target};
use crate::engine::commands;
use crate::frontends::terminal::parse;
use crate::game_api::Registry;
use crate::games;
use crate::store::Store;

const INTERNAL_ERROR: &str = "Something went wrong";

/// In lines. A phone shows about 25, and a board's first lines may scroll away above them.
const TALLEST_MESSAGE: usize = 36;

const FORM_ENTRIES: [&str; 4] = ["1234", "stone", "star line mopd", "@everyone ```"];

/// The real games, and the smallest one, which the docs show.
static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
    Registry(games::REGISTRY.entries().chain([&example_game::ENTRY]).collect::<Vec<_>>().leak())
});

fn game_commands() -> impl Iterator<Item = &'static Command> {
    let dailies = REGISTRY.contests().map(|contest| contest.command);
    REGISTRY.commands().map(|entry| entry.command).chain(dailies)
}

/// Types a command's example and, if it is a daily's, presses Start.
async fn start(room: &mut Chatroom, command: &Command) -> Seen {
    room.engine.registry = *REGISTRY;
    let typed = command.example_line();
    let invocation = parse::invocation(&typed[1..]).unwrap_or_else(|_| Invocation::of(command));
    let reply = room.send(HOST, Input::Command(invocation)).await.expect("a message, not a form");
    let is_daily = REGISTRY.contests().any(|contest| contest.command.path == command.path);
    if is_daily { room.press(HOST, &reply, "Start").await } else { reply }
}

async fn stop(room: &mut Chatroom) {
    let reply = room.command(HOST, "/stop").await;
    if let Some(choice) = reply.enabled().pop() {
        room.send(HOST, press(&reply, choice)).await;
    }
}

fn is_move(control: &ControlId) -> bool {
    matches!(control.target(), Some(Target::Game { revision: Some(_), .. }))
}

/// All that a player sees. Ids are left out, since each game's is random.
fn appearance(seen: &Seen) -> (Audience, String, Vec<(String, bool)>) {
    let controls = seen.message.controls().into_iter();
    (
        seen.audience,
        seen.text(),
        controls.map(|(c, enabled)| (c.label.to_string(), enabled)).collect(),
    )
}

/// Presses at random, on the board or on the last private reply, and returns what was seen.
async fn play(command: &Command, seed: u64, restarts: bool) -> Vec<Seen> {
    let store = Store::open("sqlite::memory:").await.unwrap();
    store.secret("the same in every run").await.unwrap();
    let (mut room, mut rng) = (Chatroom::on(store).await, Rng::with_seed(seed));
    room.seed(seed);
    let mut board = start(&mut room, command).await;
    let mut replies = vec![board.clone()];
    for _ in 0..20 {
        let last = replies.last().filter(|last| !last.enabled().is_empty() && rng.bool());
        let on = last.unwrap_or(&board).clone();
        let Some(control) = rng.choice(on.enabled()) else { break };
        if restarts {
            room.restart().await;
        }
        room.seed(rng.u64(..));
        let user = if rng.u8(..4) == 0 { GUEST } else { HOST };
        let reply = match room.send(user, press(&on, control)).await {
            Some(reply) => reply,
            None => room.submit_form(user, &on, rng.choice(FORM_ENTRIES).unwrap()).await,
        };
        assert!(!reply.text().contains(INTERNAL_ERROR), "{}", command.path);
        let is_new_board = reply.audience == Audience::Channel && !reply.enabled().is_empty();
        board = if is_new_board { reply.clone() } else { room.current(&board) };
        replies.push(reply);
    }
    replies
}

#[tokio::test]
async fn a_restart_before_every_press_changes_nothing() {
    for command in game_commands() {
        for seed in 0..3 {
            let (steady, restarted) =
                (play(command, seed, false).await, play(command, seed, true).await);
            assert_eq!(
                steady.iter().map(appearance).collect::<Vec<_>>(),
                restarted.iter().map(appearance).collect::<Vec<_>>(),
            );
        }
    }
}

#[tokio::test]
async fn a_doubled_move_counts_once() {
    let mut tested = 0;
    for command in game_commands() {
        let mut room = Chatroom::new().await;
        let board = start(&mut room, command).await;
        let Some(control) = board.enabled().into_iter().find(is_move) else { continue };
        tested += 1;
        let request = room.request(HOST, press(&board, control.clone()));
        tokio::join!(room.engine.handle(&request), room.engine.handle(&request));
        assert_eq!(room.count("SELECT MAX(revision) FROM games").await, 1, "{}", command.path);

        // Neither reply was delivered, so the board is behind until a stale press mends it.
        let refusal = room.send(HOST, press(&board, control)).await.unwrap();
        assert_eq!(refusal.audience, Audience::Private);
        // A sequel has taken the message over, and the old game must not draw in it.
        let has_sequel = room.count("SELECT COUNT(*) FROM games").await > 1;
        assert_eq!(
            room.current(&board).enabled() == board.enabled(),
            has_sequel,
            "{}",
            command.path
        );
    }
    assert!(tested >= REGISTRY.entries().count(), "only {tested} commands gave a move");
}

#[tokio::test]
async fn every_message_of_a_game_fits_a_phone() {
    for command in game_commands() {
        for seen in play(command, 0, false).await {
            assert_fits(&seen, TALLEST_MESSAGE);
        }
    }
}

#[tokio::test]
async fn a_button_that_no_longer_reads_redraws_its_board() {
    let mut room = Chatroom::new().await;
    let old = room.command(HOST, "/tictactoe play").await;
    room.engine.handle(&room.request(HOST, press(&old, old.control("5")))).await;
    let Some(Target::Game { id, .. }) = old.control("5").target() else { panic!("{old:?}") };
    let gone = Target::Game { id, revision: None, action: "gone".into() };
    room.send(HOST, press(&old, gone.into())).await;
    assert_ne!(room.current(&old).enabled(), old.enabled());
}

#[tokio::test]
async fn an_ended_game_keeps_its_board_loses_its_moves_and_leaves_memory() {
    for command in game_commands() {
        for by_timer in [false, true] {
            let mut room = Chatroom::new().await;
            let board = start(&mut room, command).await;
            if by_timer {
                room.restart().await;
                room.wait(3 * DAY).await;
            } else {
                stop(&mut room).await;
            }
            let ended = room.current(&board);
            assert!(ended.text().contains("```") || !board.text().contains("```"));
            assert_eq!(room.engine.channels_in_memory(), 0, "{}", command.path);
            assert_eq!(room.count("SELECT COUNT(deadline) FROM games").await, 0);
            // The only move that may be left starts the next game.
            for control in ended.enabled().into_iter().filter(is_move) {
                room.send(HOST, press(&ended, control)).await;
                assert_eq!(room.count("SELECT COUNT(*) FROM games").await, 2, "{}", ended.text());
            }
        }
    }
}

#[tokio::test]
async fn what_follows_a_game_works_for_the_stated_time() {
    let mut tested = 0;
    for command in game_commands() {
        let mut room = Chatroom::new().await;
        let board = start(&mut room, command).await;
        stop(&mut room).await;
        let ended = room.current(&board);
        let leads_to_the_game = |id: &ControlId| matches!(id.target(), Some(Target::Game { .. }));
        let Some(control) = ended.enabled().into_iter().rfind(leads_to_the_game) else { continue };
        tested += 1;

        room.wait(LIMITS.keep).await;
        let reply = room.send(HOST, press(&ended, control.clone())).await;
        assert!(reply.is_none_or(|reply| !reply.text().contains("expired")), "{}", command.path);

        room.wait(3 * DAY).await;
        room.wait(LIMITS.keep + Duration::from_secs(1)).await;
        room.send(HOST, press(&ended, control)).await.unwrap().assert_private("7 days");
        assert_eq!(room.count("SELECT COUNT(*) FROM games").await, 0);
    }
    assert!(tested >= REGISTRY.entries().count(), "only {tested} commands left a button");
}

#[tokio::test]
async fn every_declared_value_is_understood() {
    let mut room = Chatroom::new().await;
    for command in game_commands() {
        for parameter in command.parameters {
            for value in parameter.values() {
                let line = format!("{} {}:{value}", command.example_line(), parameter.name);
                let reply =
                    room.try_command(HOST, &line).await.map(|seen| seen.text()).unwrap_or_default();
                stop(&mut room).await;
                assert!(
                    !reply.contains(INTERNAL_ERROR) && !reply.contains("could not read"),
                    "{line}"
                );
                room.place.channel.0 += 1;
            }
        }
    }
}

#[tokio::test]
async fn every_command_is_described_and_in_the_help() {
    let mut room = Chatroom::new().await;
    let pages: String = super::phone::help_pages(&mut room).await.iter().map(Seen::text).collect();
    for command in commands() {
        assert!(pages.contains(&format!("</{}:0>", command.path)), "{}", command.path);
        let options = command.parameters.iter().map(|parameter| command.describe(parameter));
        for description in options.chain([Command::describe_path(command.path)]) {
            assert!(description.to_string().chars().count() <= 100, "{description}");
        }
    }
}

#[test]
fn the_docs_show_the_example_game_as_it_is_tested() {
    let (docs, example) =
        (include_str!("../../../docs/architecture.md"), include_str!("example_game.rs"));
    assert!(docs.contains(&example[example.find("/// Anyone").unwrap()..]));
}
