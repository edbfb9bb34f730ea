//! `db copy` leaves nothing behind, and changes nothing on the way.

use super::databases::stores;
use crate::store::Store;

/// A new table needs a row here.
const ROW_IN_EVERY_TABLE: &str = "
    INSERT INTO games (id, channel, starter, reachable, locale, kind, version, state, revision, changed_at)
        VALUES (-1, 2, 3, 1, 'ru', 'kind', 1, 'Жанна', 0, 4);
    INSERT INTO unreadable_games (id, reason, set_aside_at) VALUES (5, 'reason', 6);
    INSERT INTO notes (game, topic, note) VALUES (-1, 'topic', 'note');
    INSERT INTO results (player, game, ranking, guild, score) VALUES (3, -1, 'ranking', 0, 7);
    INSERT INTO standings (player, guild, ranking, name, merit) VALUES (3, 0, 'ranking', 'Işık', 0.1);
    INSERT INTO guild_settings (guild, settings) VALUES (8, '{}');
    INSERT INTO secrets (name, secret) VALUES ('seed', 'secret');
    INSERT INTO game_parts (game, place, part)
        WITH RECURSIVE n(i) AS (SELECT 0 UNION SELECT i + 1 FROM n WHERE i < 1200)
        SELECT -1, 1200 - i, 'part' FROM n;
    INSERT INTO game_players (game, player) VALUES (-1, 3);
    INSERT INTO unindexed_games (game) VALUES (-1);
    INSERT INTO unsent_redraws (game, revision) VALUES (-1, 0);
    INSERT INTO weekly_standings (week, player, guild, ranking, name, merit)
        VALUES (9, 3, 8, 'ranking', 'name', 1e15);
    INSERT INTO daily_puzzles (contest, day, edition, puzzle) VALUES ('contest', 10, 'en', '{}');
    INSERT INTO daily_servers (guild, day, contest) VALUES (8, 10, 'contest');
    INSERT INTO daily_scores (guild, ranking, day, score, players) VALUES (8, 'ranking', 10, 7, 1);
    INSERT INTO unsent_notices (game, revision) VALUES (-1, 0);
    INSERT INTO result_manners (player, game, ranking, manner) VALUES (3, -1, 'ranking', 'typed');
    INSERT INTO links (hash, game, player, name, locale, channel, expires_at)
        VALUES ('hash', -1, 3, 'name', 'en', 2, 13);
    INSERT INTO result_counts (guild, week, ranking, results) VALUES (8, 9, 'ranking', 1);
    INSERT INTO daily_tries (day, hash) VALUES (10, 'hash');
    INSERT INTO daily_shares (player, contest, day) VALUES (3, 'contest', 10);
    INSERT INTO time_zones (name, first_day) VALUES ('Europe/Paris', 10);
    INSERT INTO schedules (guild, due) VALUES (8, 11);
    INSERT INTO memories (player, guild, kind, memory) VALUES (0, 8, 'kind', '{}');
    INSERT INTO lessons (game, player, guild, kind, lesson, added_at) VALUES (-1, 0, 8, 'kind', '{}', 12)
";

async fn names(store: &Store, query: &str) -> Vec<String> {
    let rows = store.fetch(query, &[]).await.unwrap();
    rows.iter().map(|row| row.get("name").unwrap()).collect()
}

/// Each row of a table as text, sorted.
async fn rows(store: &Store, table: &str, columns: &[String]) -> Vec<Vec<String>> {
    let rows = store.fetch(&format!("SELECT * FROM {table}"), &[]).await.unwrap();
    let as_text = rows.iter().map(|row| {
        let cells = columns.iter().map(|column| {
            let integer = row.get::<Option<i64>>(column).map(|it| format!("{it:?}"));
            let real = |_| row.get::<Option<f64>>(column).map(|it| format!("{it:?}"));
            let text = |_| row.get::<Option<String>>(column).map(|it| format!("{it:?}"));
            integer.or_else(real).or_else(text).unwrap()
        });
        cells.collect()
    });
    let mut rows: Vec<_> = as_text.collect();
    rows.sort();
    rows
}

#[tokio::test]
async fn every_cell_of_every_table_is_copied() {
    let source = Store::open("sqlite::memory:").await.unwrap();
    source.execute(ROW_IN_EVERY_TABLE, &[]).await.unwrap();
    let tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_sqlx_*'";
    for target in stores().await {
        source.copy_to(&target).await.unwrap();
        for table in names(&source, tables).await {
            let columns = format!("SELECT name FROM pragma_table_info('{table}')");
            let columns = names(&source, &columns).await;
            let expected = rows(&source, &table, &columns).await;
            assert!(!expected.is_empty(), "give {table} a row in ROW_IN_EVERY_TABLE");
            assert_eq!(rows(&target, &table, &columns).await, expected, "{table}");
        }
    }
}
