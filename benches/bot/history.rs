//! Databases with a long history, written straight in SQL since playing them would take too long.

use std::process::Stdio;

use crate::stand_in::{SERVER, World};

/// The first of the channels that hold running games.
pub const FIRST_CHANNEL: u64 = 1_000_000;

pub const PLAYERS: u64 = 10_000;

/// Has the program create the database, or migrate it.
pub fn open(world: &World) {
    let mut chat = world.command();
    chat.args(["chat", "--database", "mastermind.db"]).stdin(Stdio::null()).stderr(Stdio::null());
    assert!(chat.status().unwrap().success());
}

fn fill(world: &World, rows: u64, statements: &str) {
    let numbers =
        format!("WITH RECURSIVE up(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up LIMIT {rows}) SELECT n FROM up");
    let script =
        format!("PRAGMA cache_size = -200000; BEGIN; CREATE TEMP TABLE numbers AS {numbers}; {statements} COMMIT;");
    world.database().execute_batch(&script).unwrap();
}

/// Each in a channel of its own, with one guess made.
pub fn running_games(world: &World, games: u64) {
    let statements = format!(
        "INSERT INTO matches (id, format, rules, easier_rules, server, channel, started_at)
             SELECT n + 1, 'shared', 'classic.d9.4.99.pg', 1, {SERVER}, {FIRST_CHANNEL} + n, 0 FROM numbers;
         INSERT INTO seats (match_id, seat, role, player, name, wants_hint, is_open)
             SELECT n + 1, 0, 'starter', n + 1, 'player', 0, 1 FROM numbers;
         INSERT INTO boards SELECT n + 1, 0, NULL, '7608', 0, NULL, NULL, 0, '' FROM numbers;
         INSERT INTO guesses SELECT n + 1, 0, 0, 0, '1234', 0 FROM numbers;"
    );
    open(world);
    fill(world, games, &statements);
}

/// A million won games in one server, the worst case for its tables. A fifth of them are dailies.
/// They are in format 1, so that their migration can be timed too.
pub fn million_games(world: &World) {
    let first_format = include_str!("../../src/store/migrations/001_first.sql");
    world.database().execute_batch(&format!("{first_format} PRAGMA user_version = 1;")).unwrap();
    let statements = format!(
        "CREATE TEMP TABLE played AS SELECT n + 1 AS id, n % {PLAYERS} + 1 AS player, 1 + abs(random()) % 6 AS guesses,
             iif(n < 200000, n / {PLAYERS} + 1, NULL) AS day, iif(n < 200000, -1, {SERVER}) AS scope FROM numbers;
         INSERT INTO days SELECT n + 1, date('2020-01-01', n || ' days'), 'classic', '7608',
             1000 * unixepoch('2020-01-02', n || ' days') FROM numbers LIMIT 20;
         INSERT INTO games (id, server, channel, day, mode, length, attempts, secret, origin, started_at, ended_at)
             SELECT id, nullif(scope, -1), iif(day IS NULL, 5000 + id % 100, NULL), day,
                 'classic', 4, 10, '7608', 'drawn', 0, 0 FROM played;
         INSERT INTO seats SELECT id, 0, player, 'player ' || player, 0 FROM played;
         INSERT INTO guesses SELECT id, n, 0, iif(n + 1 = guesses, '7608', '111' || n), 0
             FROM played CROSS JOIN (SELECT n FROM numbers LIMIT 6) WHERE n < guesses;
         INSERT INTO dailies SELECT player, day, id, guesses, 0 FROM played WHERE day IS NOT NULL;
         INSERT INTO members SELECT DISTINCT {SERVER}, player, 'player ' || player FROM played;
         INSERT INTO tallies SELECT scope, player, 'classic', 'won', guesses, count(*)
             FROM played GROUP BY scope, player, guesses;
         INSERT INTO standings SELECT scope, 'all', player, count(*), count(*), sum(guesses)
             FROM played GROUP BY scope, player;"
    );
    fill(world, 1_000_000, &statements);
}
