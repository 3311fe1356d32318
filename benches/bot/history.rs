//! Databases with a long history, written straight in SQL since playing them would take too long.

use std::process::Stdio;

use crate::stand_in::{CHANNEL, SERVER, World};

/// The first of the channels that hold running games.
pub const FIRST_CHANNEL: u64 = 1_000_000;

pub const PLAYERS: u64 = 10_000;

const RACE: &str = r#"{"contest": {"rounds": [{"code": {"drawn": "7608"}, "boards": "on_joining"}],
    "clock": {"minutes": 10}, "has_lobby": false, "phase": "round", "first_boards": [0], "host": 0}}"#;

/// Has the program create the database, or migrate it.
pub fn open(world: &World) {
    let mut chat = world.command();
    chat.args(["chat", "--database", "mastermind.db"]).stdin(Stdio::null()).stderr(Stdio::null());
    assert!(chat.status().unwrap().success());
}

fn fill(world: &World, rows: u64, statements: &str) {
    let numbers =
        format!("WITH RECURSIVE up(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up LIMIT {rows}) SELECT n FROM up");
    let script = format!(
        "PRAGMA cache_size = -200000; BEGIN IMMEDIATE; CREATE TEMP TABLE numbers AS {numbers}; {statements} COMMIT;"
    );
    world.database().execute_batch(&script).unwrap();
}

/// Stores running games, each in a channel of its own and with one guess made.
pub fn running_games(world: &World, games: u64) {
    let statements = format!(
        "INSERT INTO matches (id, kind, details, format, rules, easier_rules, server, channel, started_at)
             SELECT n + 1, 'channel', json_object('channel', 'drawn'), 'shared', 'classic.d9.4.99.pg', 1, {SERVER}, {FIRST_CHANNEL} + n, 0 FROM numbers;
         INSERT INTO seats (match_id, seat, role, player, name, wants_hint, is_open)
             SELECT n + 1, 0, 'starter', n + 1, 'player', 0, 1 FROM numbers;
         INSERT INTO boards SELECT n + 1, 0, NULL, '7608', 0, NULL, NULL, 0, '', NULL FROM numbers;
         INSERT INTO guesses SELECT n + 1, 0, 0, 0, '1234', 0 FROM numbers;"
    );
    open(world);
    fill(world, games, &statements);
}

/// Stores a million won games in one server, which is the worst case for its tables. A fifth of them are dailies. The
/// database is in format 1, so that its migration can be timed too.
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

/// How many players the largest server has. As many solo games are open in it.
pub const CROWD: u64 = 10_000;

const NOW: &str = "(1000 * unixepoch())";
const CLASSIC: &str = "'classic.d9.4.10.pg'";

/// Each player has rows in every table, has finished today's daily, and has a solo game open in one of ten channels.
pub fn crowded_server(world: &World) {
    let statements = format!(
        "INSERT INTO members SELECT {SERVER}, n + 1, 'player ' || n, {NOW}, {NOW}, NULL FROM numbers;
         CREATE TEMP TABLE modes AS SELECT '' AS mode UNION SELECT 'classic';
         CREATE TEMP TABLE periods AS SELECT 'all' AS period
             UNION SELECT date() UNION SELECT strftime('%Y-%m') UNION SELECT strftime('%G-W%V');
         INSERT INTO standings SELECT scope, 'games', period, mode, n + 1, 1, 1, 4
             FROM (SELECT -1 AS scope UNION SELECT {SERVER}) CROSS JOIN periods CROSS JOIN modes CROSS JOIN numbers;
         INSERT INTO ratings SELECT {SERVER}, mode, n + 1, 25, 8 FROM modes CROSS JOIN numbers;
         INSERT INTO duel_wins SELECT {SERVER}, n + 1, n + 2, 1 FROM numbers;
         INSERT INTO days VALUES (1, date(), {CLASSIC}, '7608', {NOW} + 3600000);
         INSERT INTO dailies (player, day, match_id, guesses, shared) SELECT n + 1, 1, n + 1, 1, 0 FROM numbers;
         INSERT INTO matches (id, kind, details, format, rules, easier_rules, day, started_at, ended_at)
             SELECT n + 1, 'private', json_object('private', json_object('daily', 1)), 'daily', {CLASSIC}, 0, 1, 0, 0 FROM numbers;
         INSERT INTO matches (id, kind, details, format, rules, easier_rules, server, channel, started_at, deadline)
             SELECT {CROWD} + n + 1, 'private', json_object('private', 'solo'), 'solo', {CLASSIC}, 0, {SERVER}, {CHANNEL} + n % 10, {NOW}, {NOW} + 80000000 FROM numbers;
         INSERT INTO seats (match_id, seat, role, player, name, wants_hint, is_open)
             SELECT id, 0, 'starter', (id - 1) % {CROWD} + 1, 'player', 0, ended_at IS NULL FROM matches;
         INSERT INTO boards SELECT id, 0, 0, '7608', 0, NULL, NULL, 0, '', NULL FROM matches;
         INSERT INTO guesses SELECT id, 0, 0, 0, iif(ended_at IS NULL, '1234', '7608'), 0 FROM matches;"
    );
    open(world);
    fill(world, CROWD, &statements);
}

/// Every player walked away from the daily after one guess, and its day ends in two seconds.
pub fn abandon_dailies(world: &World) {
    let statements = format!(
        "UPDATE dailies SET guesses = NULL;
         UPDATE matches SET ended_at = NULL, deadline = {NOW} + 2000 WHERE day = 1;
         UPDATE guesses SET code = '1234' WHERE match_id <= {CROWD};
         UPDATE days SET ends_at = {NOW} + 2000;"
    );
    fill(world, 0, &statements);
}

/// Stores races with two players each, spread over `channels` channels. Their time is up in five seconds.
pub fn races_about_to_end(world: &World, races: u64, channels: u64) {
    let statements = format!(
        "CREATE TEMP TABLE races AS SELECT n, n + 1 + (SELECT coalesce(max(id), 0) FROM matches) AS id FROM numbers;
         CREATE TEMP TABLE runners AS SELECT n, id, seat FROM races CROSS JOIN (SELECT 0 AS seat UNION SELECT 1);
         INSERT INTO matches (id, kind, details, format, rules, easier_rules, server, channel, started_at, deadline)
             SELECT id, 'contest', '{RACE}', 'race', {CLASSIC}, 0, {SERVER}, {FIRST_CHANNEL} + n % {channels}, {NOW}, {NOW} + 5000 FROM races;
         INSERT INTO seats (match_id, seat, role, player, name, wants_hint, is_open)
             SELECT id, seat, iif(seat, 'joiner', 'starter'), 2 * n + seat + 1, 'runner', 0, 1 FROM runners;
         INSERT INTO boards SELECT id, seat, seat, '7608', 0, NULL, NULL, 0, '', NULL FROM runners;
         INSERT INTO guesses SELECT id, seat, 0, seat, iif(seat, '1234', '7608'), 0 FROM runners;"
    );
    fill(world, races, &statements);
}

/// Stores small servers, each with one player of the crowd as its member. The day ends now, so each is due a recap.
pub fn servers_due_a_recap(world: &World, servers: u64) {
    const FIRST_SERVER: u64 = 1 << 30;
    world.with(|state| state.servers.extend((0..servers).map(|n| FIRST_SERVER + 10 * n)));
    let statements = format!(
        "CREATE TEMP TABLE small AS SELECT n, {FIRST_SERVER} + 10 * n AS id FROM numbers;
         INSERT INTO members SELECT id, n + 1, 'player', {NOW}, {NOW}, NULL FROM small;
         INSERT INTO server_settings SELECT id, NULL, NULL, NULL, '', 0, id, 0, 0, 0 FROM small;
         UPDATE days SET ends_at = {NOW} - 1000;"
    );
    fill(world, servers, &statements);
}

/// Stores reminders that are all due now, with two hours of the day left.
pub fn reminders_due(world: &World, players: u64) {
    const FIRST_PLAYER: u64 = 1 << 32;
    let statements = format!(
        "INSERT INTO reminders SELECT {FIRST_PLAYER} + 2 * n, {FIRST_PLAYER} + 2 * n + 1, 'en', 0, 0, 0 FROM numbers;
         UPDATE days SET ends_at = {NOW} + 7200000;"
    );
    fill(world, players, &statements);
}
