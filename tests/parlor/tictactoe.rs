//! Tic-tac-toe's subcommands, and its games between people.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::sandbox::Sandbox;

fn shipped(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("nets").join(name)).unwrap()
}

fn written(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path(name)).unwrap()
}

fn with_own_nets() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("config.toml", "[tictactoe]\nnets = \"mine\"");
    sandbox
}

#[test]
fn the_documented_commands_make_the_shipped_files() {
    let sandbox = Sandbox::new();
    for (method, level) in [("random", "easy"), ("divide", "medium"), ("td", "hard")] {
        assert_eq!(
            sandbox.run(&format!("train {method} --out nets --seed 1 --json")).json(),
            sandbox.run(&format!("eval tictactoe --level {level} --json")).json(),
        );
    }
    for name in ["oxo.dat", "oxo.net", "value.dat", "value.net", "move.dat", "move.net", "td.net"] {
        assert!(written(&sandbox, &format!("nets/{name}")) == shipped(name), "{name} differs");
    }
}

#[test]
fn an_edited_table_makes_a_new_opponent() {
    let sandbox = with_own_nets();
    // X can win at 2, and O threatens to at 5. This opponent would rather block than win.
    let assist = "assist tictactoe XX./OO./... --json";
    assert_eq!(Sandbox::new().run(assist).json(), json!({"moves": [2]}));
    let edited = shipped("value.dat").replace("0.8", "1,2").replace('\n', "\r\n");
    sandbox.write("mine/value.dat", &edited);
    sandbox.write("mine/move.dat", shipped("move.dat"));

    sandbox.run("train divide --out mine").assert_bad_input("add --data mine");
    assert_eq!(written(&sandbox, "mine/value.dat"), edited);

    let trained = sandbox.run("train divide --data mine --out mine --seed 2");
    assert_eq!((trained.status, trained.err.as_str()), (0, ""));
    assert!(trained.out.contains("You can beat it"), "{}", trained.out);
    assert_ne!(written(&sandbox, "mine/move.net"), shipped("move.net"));
    assert_eq!(sandbox.run(assist).json(), json!({"moves": [5]}));
    assert_eq!(sandbox.run(&format!("{assist} --level hard")).json(), json!({"moves": [2]}));
}

#[test]
fn a_table_that_cannot_be_learnt_is_named() {
    let sandbox = Sandbox::new();
    let train = |table: &str| {
        sandbox.write("data/value.dat", table);
        sandbox.run("train divide --data data --out out")
    };
    train(&shipped("value.dat")).assert_bad_input("move.dat");
    sandbox.write("data/move.dat", shipped("move.dat"));
    train(&shipped("move.dat")).assert_bad_input("value.dat: it has 3 in and 3 out");
    train("2 3 1\n1 1 0 1").assert_bad_input("value.dat: it is cut short");
    train("1 3 1\n1 1 0 3e38").assert_bad_input("value.dat cannot be learnt");
    assert!(!sandbox.path("out").exists());
    assert!(train("2 3 1\n1 1 0 1\n1 1 0 0").err.contains("value.dat by 0.50"));
    sandbox.run("train td --data data --out out").assert_bad_input("takes no --data");
}

#[test]
fn a_bad_net_stops_the_start_by_name_and_cause() {
    let (sandbox, net) = (with_own_nets(), shipped("value.net"));
    sandbox.run("chat").assert_bad_input("cannot use mine");
    sandbox.write("mine/notes.txt", "");
    sandbox.run("chat").assert_bad_input("none of oxo.net, value.net, move.net, td.net");
    for (file, cause) in [
        (&net[..net.len() - 30], "is cut short"),
        (&shipped("move.net"), "has 3 in and 3 out, and a file of this name needs 3 in and 1 out"),
        (&net.replace(", 1.0)", ", inf)"), "\"inf\" is not a finite number"),
        (&net.replace(", 1.0)", ", 3e38)"), "a sum may not be finite"),
    ] {
        sandbox.write("mine/value.net", file);
        let finished = sandbox.run("chat");
        finished.assert_bad_input("value.net");
        finished.assert_bad_input(cause);
    }
}

#[test]
fn net_answers_each_line_of_inputs() {
    let sandbox = Sandbox::new();
    sandbox.write("move.net", shipped("move.net"));
    let input = "1 1 0\r\n\r\n-1,0\t-1 0";
    let utf16 = format!("\u{feff}{input}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [Vec::from(input), utf16] {
        let round = |word: &str| format!("{:.1}", word.parse::<f32>().unwrap());
        let out = sandbox.pipe("net move.net", bytes).out;
        let lines =
            out.lines().map(|line| line.split(' ').map(round).collect::<Vec<_>>().join(" "));
        assert_eq!(lines.collect::<Vec<_>>(), ["1.0 1.0 1.0", "-1.0 -1.0 1.0"]);
    }
    let bad = |input: &str| sandbox.pipe("net move.net", input);
    bad("\n1 1\n").assert_bad_input("line 2 of the input: the net takes 3 numbers");
    bad("1 1 nan").assert_bad_input("\"nan\" is not a finite number");
}

#[test]
fn assist_lists_equal_moves_and_refuses_impossible_boards() {
    let assist =
        |board| Sandbox::new().run(&format!("assist tictactoe {board} --level hard --json"));
    assert_eq!(assist(".../.../...").json(), json!({"moves": [0, 2, 6, 8]}));
    assert_eq!(assist("x.o/.x./...").json(), json!({"moves": [8]}));
    for (board, cause) in [
        ("X.O/.X.", "this one has 6"),
        ("X.O/.Z./...", "\"Z\" is not a cell"),
        ("O../.../...", "0 X and 1 O"),
        ("XXX/OO./O..", "after X had won"),
        ("XXX/OO./...", "is over"),
    ] {
        assist(board).assert_bad_input(cause);
    }
}

/// X has won boards 1 and 2, and has two in a row in board 3, where it must play.
const X_TO_WIN: &str = "17 71 18 81 19 91 27 72 28 82 29 92 37 74 44 43 38 83";

#[test]
fn assist_ultimate_answers_with_a_legal_move_and_refuses_an_illegal_game() {
    let assist = |moves: &str| Sandbox::new().run(&format!("assist ultimate {moves} --json"));
    let answer = assist("55,59 --level medium").json();
    assert!(answer["move"].as_str().unwrap().starts_with('9'), "{answer}");
    assert_eq!(assist(X_TO_WIN).json(), json!({"move": "39"}));
    for (moves, cause) in [
        ("55 19", "move 2, \"19\": it must be played in board 5"),
        ("55 55", "that cell is taken"),
        ("50", "two digits from 1 to 9"),
        (&format!("{X_TO_WIN} 39"), "is over"),
    ] {
        assist(moves).assert_bad_input(cause);
    }
}

#[test]
fn eval_ultimate_counts_every_game_and_repeats_for_a_seed() {
    let eval = |options| Sandbox::new().run(&format!("eval ultimate --json {options}"));
    let result = eval("--level tricky --playouts 20 --games 31").json();
    let [win, draw, loss] = ["win", "draw", "loss"].map(|field| result[field].as_u64().unwrap());
    assert!(result["games"] == 31 && win + draw + loss == 31 && win > 2 * loss, "{result}");
    assert_eq!(eval("--level tricky --playouts 20 --games 31").json(), result);
    eval("--games 0").assert_bad_input("--games");
}

#[test]
fn train_ultimate_makes_the_same_net_on_any_number_of_cores_and_it_plays() {
    let sandbox = with_own_nets();
    sandbox.write("none.toml", "");
    let train = |cores: &str, seed: &str| {
        let arguments =
            format!("--config none.toml train ultimate --rounds 3 --out mine --seed {seed}");
        let mut command = sandbox.command();
        let output = command.args(arguments.split(' ')).env("RAYON_NUM_THREADS", cores).output();
        assert!(output.unwrap().status.success());
        written(&sandbox, "mine/ultimate.net")
    };
    let net = train("1", "1");
    assert!(net == train("3", "1") && net != train("3", "2"));
    let eval = "eval ultimate --level tricky --playouts 20 --games 20 --json";
    assert_ne!(sandbox.run(eval).json(), Sandbox::new().run(eval).json());

    sandbox.write("mine/ultimate.net", net.replace(", 12, 1.0)", ", 5, 1.0)"));
    sandbox.run(eval).assert_bad_input("ultimate.net: it must be fully connected");
    sandbox.run("train ultimate --data mine --out mine").assert_bad_input("takes no --data");
}

/// Plays lines, parted by semicolons, through `parlor chat`. Whatever follows `=>` on a line must
/// be in its reply. These games show the time of day, which a transcript could not repeat.
#[track_caller]
fn play(script: &str) {
    let steps = script.split(';').map(|step| step.split_once("=>").unwrap_or((step, "")));
    let (typed, expected): (Vec<_>, Vec<_>) = steps.map(|(a, b)| (a.trim(), b.trim())).unzip();
    let out = Sandbox::new().pipe("chat", typed.join("\n") + "\n").out;
    let replies: Vec<_> = out.split("> ").skip(1).collect();
    assert_eq!(replies.len(), typed.len(), "{out}");
    for (reply, expected) in replies.into_iter().zip(expected) {
        assert!(reply.contains(expected), "no {expected:?} in {reply}");
    }
}

const ACCEPTED: &str = "as Ada; /tictactoe play opponent:Bo; as Bo; Accept => You start, Ada";

#[test]
fn a_challenge_is_only_for_the_person_named_and_binds_nobody() {
    play(
        "as Ada; /tictactoe play opponent:Bo first:opponent => Bo moves first;
        #1 Accept => your own challenge; as Cy; #1 Accept => is for Bo; #1 Decline => is for Bo;
        as Bo; #1 Withdraw => Only Ada; /stop => no game here to stop; #1 Decline => Bo declined;
        /tictactoe play opponent:Ada; Withdraw => Bo withdrew;
        /tictactoe play opponent:Ada; wait 4m; show => Accept; wait 1m => lapsed",
    );
}

#[test]
fn anyone_may_take_an_open_seat_but_only_once() {
    play(
        "as Ada; /tictactoe play open:true first:opponent => Whoever accepts moves first;
        as Cy; Accept => Cy (X) against Ada (O); as Bo; #1 5 => This game is Ada's and Cy's;
        #1 Resign => This game is Ada's and Cy's",
    );
}

#[test]
fn naming_parlor_plays_it_and_naming_yourself_is_refused() {
    play(
        "/tictactoe play opponent:Parlor level:easy => Player (X) against Parlor (O) · easy;
        /tictactoe play opponent:Player => Name someone else;
        /tictactoe play opponent:Bo open:true => give either",
    );
}

#[test]
fn people_take_turns_and_a_rematch_swaps_sides_and_keeps_the_score() {
    play(&format!(
        "{ACCEPTED}; #1 5 => not your turn; as Ada; #1 1 => Ada took cell 1. Your move, Bo;
        as Bo; #1 4; as Ada; #1 2; as Bo; #1 5; as Ada; #1 3 => [X]|[X]|[X];
        #1 Review => Move 2 lost the game: Bo took cell 4. Cell 5 would have held;
        #1 Rematch => Bo (X) against Ada (O); as Bo; 5 => Score: Ada 1, Bo 0;
        as Ada; Resign => Ada resigned. Bo wins.\nScore: Ada 1, Bo 1;
        Review => No move lost this game: Ada"
    ));
}

#[test]
fn each_move_restarts_the_clock_and_running_out_loses() {
    play(&format!(
        "{ACCEPTED}; wait 2m; as Ada; 5; wait 2m; show => Your move, Bo;
        wait 1m => Bo ran out of time. Ada wins; /stats => 1 won, 0 drawn, 0 lost"
    ));
}

#[test]
fn stopping_loses_but_an_unanswered_rematch_counts_for_nothing() {
    play(&format!(
        "{ACCEPTED}; /stop => Bo stopped this game. Ada wins; #1 Rematch; 5;
        wait 3m => it does not count.\nScore: Ada 1, Bo 0; /stats => 0 won, 0 drawn, 1 lost"
    ));
}
