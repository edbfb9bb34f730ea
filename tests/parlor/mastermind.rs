//! Mastermind's subcommands.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn assist_and_eval_play_as_knuth_did() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.run("assist pegs --strategy knuth 1122=1,0 --json").json(),
        json!({"remaining": 256, "guess": "1344"})
    );
    assert_eq!(
        sandbox.run("eval pegs --strategy knuth --json").json(),
        json!({"games": 1296, "total": 5801, "mean": 4.476, "max": 5, "distribution": [1, 6, 62, 533, 694]})
    );
}
