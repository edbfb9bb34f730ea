//! People who each swipe a word a second on the page.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use reqwest::Client;
use serde_json::{Value, json};
use tokio::time::sleep_until;

use crate::crowd::{Crowd, Times, binary};
use crate::payloads::{command_with, press};
use crate::players::{Anything, SOMEONE};

const WORDS_EACH: usize = 30;
/// Clear of the people who chat meanwhile.
const FIRST_SEAT: u64 = 100_000;

/// A player whose turn has begun.
struct Thumb {
    client: Client,
    address: String,
    token: String,
    paths: Vec<Value>,
}

pub async fn run() {
    let mut crowd = Crowd::gather_with_page(1).await;
    let thumbs = start_rounds(&mut crowd, 100, 5).await;
    let mut chat = Anything::new(&crowd.discord.settings().commands, Some("tictactoe ultimate"));
    let run = Duration::from_secs(WORDS_EACH as u64);
    let (verdicts, replies) = tokio::join!(swipe(&thumbs), crowd.play(&mut chat, 200, 100, run));
    println!("verdicts for 500 players: {verdicts}\nchat meanwhile: {replies}");

    crowd.stop_bot();
    crowd.start_bot().await;
    let mut kept = 0;
    for thumb in &thumbs {
        kept += thumb.ask("look", &Value::Null).await["view"]["words"].as_array().unwrap().len();
    }
    println!("after a kill, {kept} of {} words are there", thumbs.len() * WORDS_EACH);

    for players in [2, 200] {
        let mut crowd = Crowd::gather_with_page(1).await;
        let thumbs = start_rounds(&mut crowd, 200 / players, players).await;
        let before = crowd.cpu_time();
        let verdicts = swipe(&thumbs).await;
        let words = u32::try_from(thumbs.len() * WORDS_EACH).unwrap();
        let cost = crowd.cpu_time().saturating_sub(before) / words;
        println!("200 players in rounds of {players}: {cost:.2?} of CPU a word; {verdicts}");
    }
}

async fn start_rounds(crowd: &mut Crowd, rounds: u64, players: u64) -> Vec<Thumb> {
    let mut thumbs = Vec::new();
    for channel in (0..rounds).map(|round| FIRST_SEAT + round * players) {
        let seconds = json!([{"name": "seconds", "type": 4, "value": 240}]);
        let play = command_with(SOMEONE, "wordhunt play", seconds);
        let (round, mut paths) = (crowd.ask(play, channel, channel).await, None);
        for user in channel..channel + players {
            let answer = crowd.ask(press(SOMEONE, &round, "Swipe"), channel, user).await;
            let link = answer["components"][0]["components"][0]["url"].as_str().unwrap();
            let (address, token) = link.split_once('#').unwrap();
            let client = Client::builder().no_proxy().build().unwrap();
            let thumb =
                Thumb { client, address: address.into(), token: token.into(), paths: Vec::new() };
            let started = thumb.ask("act", &json!("start")).await;
            let rows = &started["view"]["tiles"]["rows"];
            let paths = paths.get_or_insert_with(|| paths_on(rows, crowd.folder.path())).clone();
            thumbs.push(Thumb { paths, ..thumb });
        }
    }
    thumbs
}

fn paths_on(rows: &Value, folder: &Path) -> Vec<Value> {
    let board = rows.to_string().replace(|it: char| !it.is_alphabetic(), "");
    let solved =
        Command::new(binary()).current_dir(folder).args(["solve", "--json", &board]).output();
    let solved: Value = serde_json::from_slice(&solved.unwrap().stdout).unwrap();
    let words = solved["words"].as_array().unwrap().iter().take(WORDS_EACH);
    words.map(|word| word["path"].clone()).collect()
}

/// Each word is timed from when it was due. One that does not score counts as never answered.
async fn swipe(thumbs: &[Thumb]) -> Times {
    let (start, second) = (Instant::now(), Duration::from_secs(1));
    let stagger = second / u32::try_from(thumbs.len()).unwrap();
    let turns = thumbs.iter().zip(0..).map(async |(thumb, place)| {
        let mut times = Vec::new();
        for (path, number) in thumb.paths.iter().zip(0..) {
            let due = start + stagger * place + second * number;
            sleep_until(due.into()).await;
            let scores = thumb.ask("words", &json!([path])).await["verdicts"][0] == "scores";
            times.push(if scores { due.elapsed() } else { Duration::MAX });
        }
        times
    });
    Times::new(join_all(turns).await.concat())
}

impl Thumb {
    async fn ask(&self, route: &str, body: &Value) -> Value {
        let request = self.client.post(format!("{}api/{route}", self.address));
        let request = request.bearer_auth(&self.token).header("content-type", "application/json");
        let answer = async { request.body(body.to_string()).send().await?.bytes().await };
        answer.await.ok().and_then(|it| serde_json::from_slice(&it).ok()).unwrap_or_default()
    }
}
