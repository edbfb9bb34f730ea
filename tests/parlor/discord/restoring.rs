//! Putting a backup back after a crash.

use std::fs;

use sqlx::{Connection, SqliteConnection};

use super::HOST;
use super::bot::{Bot, POST, finish};
use super::payloads::command;
use super::stand_in::TOKEN;

async fn start_games(bot: &mut Bot, count: usize) {
    for _ in 0..count {
        bot.ask(command(HOST, "tictactoe play", &[]), POST).await;
    }
}

/// The database has three games, and `backup.db` the first of them.
async fn crashed() -> Bot {
    let mut bot = Bot::start().await;
    start_games(&mut bot, 1).await;
    assert_eq!(bot.sandbox.run("db copy --to sqlite:backup.db").status, 0);
    start_games(&mut bot, 2).await;
    bot.kill();
    bot
}

async fn games_in(bot: &Bot, file: &str) -> i64 {
    let url = format!("sqlite:{}", bot.sandbox.path(file).display());
    let mut database = SqliteConnection::connect(&url).await.unwrap();
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM games").fetch_one(&mut database).await;
    database.close().await.unwrap();
    count.unwrap()
}

fn database_and_log(bot: &Bot) -> [Vec<u8>; 2] {
    ["parlor.db", "parlor.db-wal"].map(|name| fs::read(bot.sandbox.path(name)).unwrap())
}

#[tokio::test]
async fn a_restore_keeps_what_it_replaces_and_so_can_be_undone() {
    let mut bot = crashed().await;
    let restored = bot.sandbox.run("db restore --from backup.db");
    assert_eq!(restored.status, 0, "{}", restored.err);
    bot.launch().await;
    assert_eq!(games_in(&bot, "parlor.db").await, 1);

    let undo = format!("db restore --from {}", restored.out.split_whitespace().last().unwrap());
    assert!(bot.sandbox.run(&undo).err.contains("already running"));
    bot.kill();
    assert_eq!(bot.sandbox.run(&undo).status, 0);
    assert_eq!(games_in(&bot, "parlor.db").await, 3);
}

#[tokio::test]
async fn what_is_no_whole_backup_replaces_nothing() {
    let bot = crashed().await;
    let before = database_and_log(&bot);
    let backup = fs::read(bot.sandbox.path("backup.db")).unwrap();
    bot.sandbox.write("half.db", &backup[..backup.len() / 2]);
    bot.sandbox.write("empty.db", "");
    bot.sandbox.write("notes.txt", "These are somebody's notes, and no database.");
    let url = format!("sqlite:{}", bot.sandbox.path("backup.db").display());
    let mut newer = SqliteConnection::connect(&url).await.unwrap();
    let renumber = sqlx::query("UPDATE _sqlx_migrations SET version = version + 1000");
    renumber.execute(&mut newer).await.unwrap();

    for file in ["half.db", "empty.db", "notes.txt", "missing.db", "backup.db"] {
        let refused = bot.sandbox.run(&format!("db restore --from {file}"));
        assert!(refused.status == 1 && refused.err.contains(file), "{}", refused.err);
        assert!(database_and_log(&bot) == before, "{file}");
    }
}

async fn assert_refused_untouched(bot: &Bot) {
    let before = database_and_log(bot);
    for arguments in [&["run"][..], &["check"], &["db", "copy", "--to", "sqlite:new.db"]] {
        let refused = finish(bot.spawn(TOKEN, arguments)).await;
        assert!(refused.status == 1 && refused.err.contains("parlor.db-wal"), "{}", refused.err);
        assert!(database_and_log(bot) == before, "{arguments:?}");
    }
}

#[tokio::test]
async fn a_backup_that_is_copied_beside_another_log_is_refused_untouched() {
    let bot = crashed().await;
    fs::copy(bot.sandbox.path("backup.db"), bot.sandbox.path("parlor.db")).unwrap();
    assert_refused_untouched(&bot).await;
    fs::remove_file(bot.sandbox.path("parlor.db-wal")).unwrap();
    assert_eq!(finish(bot.spawn(TOKEN, &["check"])).await.status, 0);
    assert_eq!(games_in(&bot, "parlor.db").await, 1);
}

#[tokio::test]
async fn so_is_a_plain_copy_whether_the_bot_was_running_or_not() {
    for is_running in [false, true] {
        let mut bot = Bot::unstarted().await;
        assert_eq!(finish(bot.spawn(TOKEN, &["check"])).await.status, 0);
        if is_running {
            bot.launch().await;
        }
        let copy = fs::read(bot.sandbox.path("parlor.db")).unwrap();
        if !is_running {
            bot.launch().await;
        }
        // The log starts afresh, with changes to pages that the copy lacks.
        let mut database = bot.database().await;
        let grow =
            "CREATE TABLE filler AS SELECT zeroblob(100000); PRAGMA wal_checkpoint(TRUNCATE);
                    CREATE TABLE later (a)";
        sqlx::raw_sql(grow).execute(&mut database).await.unwrap();
        database.close().await.unwrap();
        bot.kill();
        bot.sandbox.write("parlor.db", copy);
        assert_refused_untouched(&bot).await;
    }
}
