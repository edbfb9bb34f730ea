//! One SQLite file, with a bot running on it.

use super::HOST;
use super::bot::{Bot, POST, UPDATE, assert_says, finish};
use super::payloads::{command, press};
use super::stand_in::TOKEN;

#[tokio::test]
async fn a_second_bot_is_refused_and_check_is_not() {
    let bot = Bot::start().await;
    let second = finish(bot.spawn(TOKEN, &[])).await;
    assert!(second.status == 1 && second.err.contains("already running"), "{}", second.err);
    assert_eq!(finish(bot.spawn(TOKEN, &["check"])).await.status, 0);
}

#[tokio::test]
async fn a_backup_of_a_running_bot_is_whole_and_private_and_overwrites_no_data() {
    let mut bot = Bot::start().await;
    let board = bot.ask(command(HOST, "tictactoe play", &[("level", "hard")]), POST).await;
    bot.sandbox.write("backup.db", "");
    let copied = bot.sandbox.run("db copy --to sqlite:backup.db");
    assert!(copied.out.lines().any(|line| line == "games: 1 rows copied"), "{}", copied.err);
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = bot.sandbox.path("backup.db").metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600);
    }

    bot.sandbox.write("notes.txt", "These are somebody's notes, and no database.");
    for (target, cause) in [
        ("backup.db", "already has rows"),
        ("./parlor.db", "own database"),
        ("notes.txt", "not a database"),
        ("nowhere/backup.db", "cannot write in nowhere"),
    ] {
        let refused = bot.sandbox.run(&format!("db copy --to sqlite:{target}"));
        assert!(refused.status == 1 && refused.err.contains(cause), "{target}: {}", refused.err);
    }

    bot.kill();
    bot.sandbox.write("config.toml", "[database]\nurl = 'sqlite:backup.db'");
    bot.launch().await;
    assert_says(&bot.ask(press(HOST, &board, "1"), UPDATE).await, "X");
}

#[tokio::test]
async fn a_backup_that_fails_leaves_no_file() {
    let bot = Bot::unstarted().await;
    bot.sandbox.write("parlor.db", "This file was damaged, and is no database any more.");
    assert_eq!(bot.sandbox.run("db copy --to sqlite:backup.db").status, 1);
    assert_eq!(bot.sandbox.path("").read_dir().unwrap().count(), 1);
}

#[tokio::test]
async fn an_env_files_quotes_and_line_ending_do_not_name_another_database() {
    let bot = Bot::unstarted().await;
    let mut check = bot.sandbox.command();
    check.arg("check").env("DATABASE_URL", "\"sqlite:games.db\"\r").output().unwrap();
    assert!(bot.sandbox.path("games.db").exists());
}

#[tokio::test]
async fn the_log_names_the_database_and_says_when_it_is_new() {
    let mut bot = Bot::unstarted().await;
    let path = bot.sandbox.path("").canonicalize().unwrap().join("parlor.db");
    assert_eq!(finish(bot.spawn(TOKEN, &["check"])).await.status, 0);
    for is_new in [true, false] {
        bot.launch().await;
        let log = bot.log();
        let line = log.lines().find(|line| line.contains(path.to_str().unwrap())).unwrap();
        assert_eq!(line.contains(" new"), is_new, "{log}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn only_its_owner_can_read_a_new_database_or_one_that_was_open_to_all() {
    use std::os::unix::fs::PermissionsExt;

    let mut bot = Bot::unstarted().await;
    for _ in ["new", "open to all"] {
        bot.launch().await;
        bot.kill();
        for name in ["parlor.db", "parlor.db-wal", "parlor.db-shm", "parlor.db.lock"] {
            let path = bot.sandbox.path(name);
            assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600, "{name}");
            std::fs::set_permissions(path, PermissionsExt::from_mode(0o644)).unwrap();
        }
    }
}

#[tokio::test]
async fn an_error_states_its_cause_once() {
    let bot = Bot::unstarted().await;
    bot.sandbox.write("parlor.db", "This file was damaged, and is no database any more.");
    for arguments in [&["run"][..], &["db", "restore"], &["db", "copy", "--to", "sqlite:b.db"]] {
        let failed = finish(bot.spawn(TOKEN, arguments)).await;
        assert_eq!(failed.err.matches("not a database").count(), 1, "{}", failed.err);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_malformed_password_file_is_not_quoted() {
    use std::os::unix::fs::PermissionsExt;

    let bot = Bot::unstarted().await;
    bot.sandbox.write("pgpass", "SECRET\n");
    std::fs::set_permissions(bot.sandbox.path("pgpass"), PermissionsExt::from_mode(0o600)).unwrap();
    let url = format!("postgres:///parlor?host={}", bot.sandbox.path("no-server").display());
    let mut command = bot.sandbox.command();
    command.args(["db", "restore"]).env("PGPASSFILE", "pgpass");
    let failed = command.env("DATABASE_URL", url).output().unwrap();
    let log = String::from_utf8(failed.stderr).unwrap();
    assert!(log.contains("no-server") && !log.contains("SECRET"), "{log}");
}
