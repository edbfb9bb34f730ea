//! The subcommands that print a result, and the config that they read.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn solve_plans_for_the_seconds_that_are_left() {
    let sandbox = Sandbox::new();
    let [short, whole] = [" --seconds 35", ""]
        .map(|option| sandbox.run(&format!("solve oatr ihps htnr enei --json{option}")).json());
    let points = |solved: &serde_json::Value| solved["in_80_seconds"]["points"].as_u64().unwrap();
    assert_eq!((&short["seconds"], &whole["seconds"]), (&json!(35), &json!(80)));
    assert!((points(&whole) / 3..points(&whole) * 2 / 3).contains(&points(&short)));
    assert_eq!(sandbox.run("solve oatr ihps htnr enei --seconds 0").status, 2);
}

#[test]
fn solve_reports_words_points_and_paths() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "tea\nsteam\nteat\nat\nquit\n");
    assert_eq!(
        sandbox.run("solve ste/.ma/qit --dictionary list.txt --order score --json").json(),
        json!({
            "board": ["STE", ".MA", "QIT"],
            "language": "en",
            "rules": "wordhunt",
            "total_words": 3,
            "total_points": 1300,
            "unsure": [],
            "order": "score",
            "seconds": 80,
            "in_80_seconds": {"words": 3, "points": 1300},
            "plan": [],
            "words": [
                {"word": "steam", "points": 800, "common": false, "sure": true, "path": [[0, 0], [0, 1], [0, 2], [1, 2], [1, 1]]},
                {"word": "teat", "points": 400, "common": false, "sure": true, "path": [[0, 1], [0, 2], [1, 2], [2, 2]]},
                {"word": "tea", "points": 100, "common": false, "sure": true, "path": [[0, 1], [0, 2], [1, 2]]},
            ],
        })
    );
    let boggle =
        sandbox.run("solve ste .ma qit --dictionary list.txt --rules boggle --json").json();
    assert_eq!((&boggle["total_words"], &boggle["total_points"]), (&json!(4), &json!(5)));
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 1, "no database is made");
}

#[test]
fn solve_has_a_built_in_list_for_each_language() {
    for (board, language, word) in [
        ("star\nline\nmopd", "en", "star"),
        ("ışık deli köme", "tr", "ışık"),
        ("стол река мода", "ru", "река"),
        ("bärs tein lomu", "de", "bär"),
        ("años cirl teum", "es", "años"),
        ("fête ours lima", "fr", "fete"),
    ] {
        let solved = Sandbox::new().pipe("solve - --json", board).json();
        assert_eq!(solved["language"], language);
        let words = solved["words"].as_array().unwrap();
        assert!(
            words.iter().any(|found| found["word"] == word && found["common"] == true),
            "{word}"
        );
    }
}

#[test]
fn an_operators_list_may_be_untidy_and_warns_once() {
    let sandbox = Sandbox::new();
    let list = "\u{feff}TEA\r\n\r\ntea\r\nice cream\r\nSteam\r\nx-ray\r\n";
    sandbox
        .write("etc/list.txt", list.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    sandbox.write("etc/parlor.toml", "\u{feff}[words.lists]\r\nen = \"list.txt\"\r\n");
    let finished = sandbox.run("solve ste/.ma/qit --json --config etc/parlor.toml");
    assert_eq!(finished.json()["total_points"], 900);
    assert_eq!(finished.err.lines().count(), 1);
    assert!(finished.err.contains("skipped 2 of its lines"), "{}", finished.err);
}

#[test]
fn bad_input_ends_in_status_2_and_names_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("russian.txt", "стол\n");
    sandbox.write("unmarked.txt", "t\0e\0a\0");
    sandbox.write("wrong.toml", "[games]\nidle_minuts = 5\n");
    for (arguments, cause) in [
        ("solve star lin mopd ecuh", "Row 2 has 3 letters"),
        ("solve starlinemopdecuh --dictionary none.txt", "none.txt"),
        ("solve starlinemopdecuh --dictionary russian.txt", "`--language ru`"),
        ("solve starlinemopdecuh --dictionary unmarked.txt", "`--encoding utf-16le`"),
        ("solve starlinemopdecuh --dictionary russian.txt --column ortho", "\"ortho\""),
        ("solve starlinemopdecuh --config wrong.toml", "wrong.toml, line 2: `games.idle_minuts`"),
        ("solve starlinemopdecuh --config none.toml", "none.toml"),
        ("assist pegs 1122=3,1", "No secret gives"),
        ("assist pegs 1111=0,0 2222=1,0 1111=1,0", "among: 1111 = 0B 0W, 1111 = 1B 0W"),
        ("eval pegs --pegs 5 --colors 4 --no-repeats", "at least 5 colours"),
        ("", "parlor chat"),
    ] {
        sandbox.run(arguments).assert_bad_input(cause);
    }
    sandbox.pipe("solve -", "ж".repeat(100_000)).assert_bad_input("over 4,000 characters");
}

#[test]
fn a_batch_is_scored_in_order_and_its_bad_lines_are_named() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "tea\nsteam\nteat\nquit\n");
    sandbox.write(
        "boards.txt",
        "\u{feff}ste/.ma/qit\r\n\r\nste/ma/qit\r\nS T E X M A Q I X\r\nzzzzzzzzz\r\n",
    );
    let finished = sandbox.run("solve --batch boards.txt --dictionary list.txt");
    assert_eq!(finished.out, "ste/.ma/qit\t3\t1300\nS T E X M A Q I X\t2\t900\nzzzzzzzzz\t0\t0\n");
    assert!(finished.status == 2 && finished.err.starts_with("line 3: Row 2"), "{}", finished.err);
}

#[test]
fn a_long_batch_keeps_its_order_up_to_a_line_that_cannot_be_read() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "tea\n");
    let boards = (0..30_000).map(|number| match number % 7 {
        0 => (format!("teazzzzzz,{number}"), "1\t100"),
        _ => (format!("zzzzzzzzz,{number}"), "0\t0"),
    });
    let (lines, scored): (String, String) =
        boards.map(|(line, score)| (format!("{line}\n"), format!("{line}\t{score}\n"))).unzip();
    sandbox.write("boards.txt", lines + &"a".repeat(100_001));
    let finished = sandbox.run("solve --batch boards.txt --dictionary list.txt");
    assert!(finished.out == scored && finished.status == 2, "{}", finished.err);
    let no_list = sandbox.run("solve --batch boards.txt --dictionary missing.txt");
    no_list.assert_bad_input("missing.txt");
}

#[test]
fn a_batch_may_have_a_heading_comments_and_scores_but_no_grids() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "tea\n");
    let batch = |text| sandbox.pipe("solve --batch - --dictionary list.txt", text);
    let scored = batch("Board,Score\n# the best\nteazzzzzz,7\n9 zzzzzzzzz\n");
    assert_eq!((scored.status, &*scored.out), (0, "teazzzzzz,7\t1\t100\n9 zzzzzzzzz\t0\t0\n"));
    batch("tea\nzzz\nzzz\n").assert_bad_input("one board to a line");
}

#[test]
fn a_wrong_file_as_a_batch_gets_a_few_lines_of_errors() {
    let sandbox = Sandbox::new();
    let wrong = sandbox.pipe("solve --batch -", "1,2,3\n".repeat(2000));
    assert!(wrong.status == 2 && wrong.err.contains("None of the first 1,000"), "{}", wrong.err);
    let mostly = sandbox.pipe("solve --batch -", format!("zzzzzzzzz\n{}", "1\n".repeat(2000)));
    assert!(mostly.err.contains("2,000 lines were not scored"), "{}", mostly.err);
    assert_eq!([wrong, mostly].map(|run| run.err.lines().count()), [21, 21]);
    sandbox.pipe("solve --batch -", "a".repeat(100_001)).assert_bad_input("100 KB");
}

#[test]
fn solve_warns_of_what_it_guessed() {
    for (board, field, value, warning) in [
        ("grün ders atei lmno", "language", "tr", "--language de"),
        ("4 4\nS Qu I T\nR S O N\nL A E T\nD A R S", "rules", "boggle", "--rules wordhunt"),
    ] {
        let finished = Sandbox::new().pipe("solve - --json", board);
        let solved: serde_json::Value = serde_json::from_str(&finished.out).unwrap();
        assert!(solved[field] == value && finished.err.contains(warning), "{}", finished.err);
    }
}

#[test]
fn only_a_word_outside_the_sure_tier_is_starred() {
    let solved = Sandbox::new().run("solve star line mopd ecuh --json").json();
    let word = |text| solved["words"].as_array().unwrap().iter().find(|it| it["word"] == text);
    let tiers = |text| word(text).map(|it| (it["common"] == true, it["sure"] == true));
    assert_eq!(
        ["line", "deration", "denis"].map(tiers),
        [Some((true, true)), Some((false, true)), Some((false, false))]
    );
}

#[test]
fn solve_reads_a_screenshot_and_draws_the_paths() {
    let sandbox = Sandbox::new();
    sandbox.write("shot.png", include_bytes!("pictures/board.png"));
    let solved = sandbox.run("solve --image shot.png --png paths.png --json").json();
    assert_eq!(
        (&solved["board"], &solved["unsure"]),
        (&json!(["OATR", "IHPS", "HTNR", "ENEI"]), &json!([]))
    );
    assert_eq!(image::image_dimensions(sandbox.path("paths.png")).unwrap().0, 520);

    sandbox.write("cut.png", &include_bytes!("pictures/board.png")[..200]);
    sandbox.run("solve --image cut.png").assert_bad_input("damaged");
    sandbox.run("solve --image none.png").assert_bad_input("none.png");
}
