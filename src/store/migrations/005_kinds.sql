-- A match is of one of four kinds, and all else that is particular to it is JSON in `details`.
DROP INDEX channel_games;
DROP INDEX open_contests;
DROP INDEX open_matches_by_clock_start;
DROP INDEX puzzles_by_channel;
DROP INDEX puzzles_by_secret;
ALTER TABLE matches ADD COLUMN kind TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN details TEXT NOT NULL DEFAULT '';

-- The old lists, as JSON. `options` had commas between its parts, and a list had spaces between its items.
CREATE TEMP VIEW old AS
SELECT id, part,
    '[' || replace(json_quote(coalesce(given, '')), ' ', '","') || ']' AS given,
    '[' || replace(json_quote(coalesce(part ->> 2, '')), ' ', '","') || ']' AS codes,
    '[' || replace(part ->> 3, ' ', ',') || ']' AS first_boards
FROM (SELECT id, given, '[' || replace(json_quote(coalesce(options, '')), ',', '","') || ']' AS part FROM matches);

UPDATE matches SET
    kind = CASE
        WHEN format IN ('shared', 'challenge') THEN 'channel'
        WHEN format = 'daily' OR format GLOB 'solo*' THEN 'private'
        WHEN format IN ('race', 'duel', 'party') THEN 'contest'
        WHEN format GLOB '* puzzle' THEN 'open_puzzle'
        ELSE ''
    END,
    details = CASE
        WHEN format = 'shared' THEN '{"channel":"drawn"}'
        WHEN format = 'challenge' THEN '{"channel":"set_by_starter"}'
        WHEN format = 'solo' THEN '{"private":"solo"}'
        WHEN format = 'daily' THEN json_object('private', json_object('daily', day))
        WHEN format = 'solo duel' THEN (
            SELECT json_object('private', json_object('bot_duel',
                json_object('level', part ->> 0, 'secret', part ->> 1, 'guesses', json(codes))))
            FROM old WHERE old.id = matches.id)
        WHEN format = 'solo run' THEN (
            SELECT json_object('private', json_object('run', json_object(
                'riddle', json_object('difficulty', part ->> 0, 'secret', common_secret, 'given', json(old.given)),
                'before', json_object('solved', CAST(part ->> 1 AS INTEGER), 'missed', CAST(part ->> 2 AS INTEGER)),
                'is_shared', json(iif(part ->> 3 = 'true', 'true', 'false')))))
            FROM old WHERE old.id = matches.id)
        WHEN format GLOB '* puzzle' THEN (
            SELECT json_object('open_puzzle', json_object(
                'difficulty', replace(format, ' puzzle', ''), 'secret', common_secret, 'given', json(old.given)))
            FROM old WHERE old.id = matches.id)
        WHEN format = 'race' THEN json_object('contest', json_object(
            'rounds', json_array(json_object('code', json_object('drawn', common_secret), 'boards', 'on_joining')),
            'clock', json_object('minutes', minutes),
            'has_lobby', json('false'), 'phase', 'round', 'first_boards', json_array(0), 'host', 0))
        WHEN format = 'duel' THEN json_object('contest', json_object(
            'rounds', json_array(json_object('code', 'set_by_each_other', 'boards', 'for_each_member')),
            'clock', 'a_day_for_each_move',
            'has_lobby', json('false'), 'phase', 'round', 'first_boards', json_array(0), 'host', 0))
        WHEN format = 'party' THEN (
            SELECT json_object('contest', json_object(
                'rounds', json((
                    SELECT json_group_array(json_object('code', json_object('drawn', value), 'boards', 'for_each_member'))
                    FROM json_each(codes))),
                'clock', json_object('minutes', CAST(part ->> 1 AS INTEGER)),
                'has_lobby', json('true'), 'phase', part ->> 0,
                'first_boards', json(iif(json_valid(first_boards), first_boards, 'null')),
                'host', CAST(part ->> 4 AS INTEGER),
                'earlier_card', json(iif(json_valid(part ->> 5), part ->> 5, 'null'))))
            FROM old WHERE old.id = matches.id)
        ELSE json_array(minutes, common_secret, given, options)
    END,
    format = CASE
        WHEN format = 'solo duel' THEN 'bot-duel'
        WHEN format = 'solo run' THEN 'run'
        WHEN format GLOB '* puzzle' THEN 'puzzle'
        ELSE format
    END;

DROP VIEW old;
ALTER TABLE matches DROP COLUMN minutes;
ALTER TABLE matches DROP COLUMN common_secret;
ALTER TABLE matches DROP COLUMN given;
ALTER TABLE matches DROP COLUMN options;

CREATE INDEX channel_games ON matches (channel) WHERE kind = 'channel';
CREATE INDEX open_contests ON matches (channel)
    WHERE deadline IS NOT NULL AND ended_at IS NULL AND NOT set_aside AND kind = 'contest';
CREATE INDEX puzzles_by_channel ON matches (channel) WHERE kind = 'open_puzzle';
CREATE INDEX puzzles_by_secret ON matches (details ->> '$.open_puzzle.secret') WHERE kind = 'open_puzzle';

-- A nudge once told that a symbol is there exactly so often, as in 3x2. That is now "at least".
UPDATE boards SET told = replace(replace(told, 'x1', '+'), 'x', '>') WHERE told GLOB '*x*';

-- A reset was once applied to one member at a time. Those who were still waiting for it get it now.
CREATE TEMP TABLE to_reset AS
    SELECT server, player, date FROM resets JOIN members USING (server) WHERE members.resets < number;
DELETE FROM standings WHERE (scope, player) IN (SELECT server, player FROM to_reset);
DELETE FROM ratings WHERE (server, player) IN (SELECT server, player FROM to_reset);
INSERT INTO standings
    SELECT server, 'dailies before reset', period, mode, player, played, won, guesses
    FROM to_reset CROSS JOIN standings INDEXED BY standings_by_player USING (player)
    WHERE scope = -1 AND kind = 'games' AND period IN (date, strftime('%G-W%V', date), strftime('%Y-%m', date), 'all');
DROP TABLE to_reset;
DROP TABLE resets;
DROP INDEX members_by_resets;
ALTER TABLE members DROP COLUMN resets;

-- Dailies count in every server, so one that resets its tables keeps what to subtract from them.
-- There is no index by player, which would double the time that a large server's reset holds up moves.
CREATE TABLE dailies_before_reset (
    server INTEGER NOT NULL,
    period TEXT NOT NULL,
    mode TEXT NOT NULL,
    player INTEGER NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    guesses INTEGER NOT NULL,
    PRIMARY KEY (server, period, mode, player)
) STRICT, WITHOUT ROWID;
INSERT INTO dailies_before_reset
    SELECT scope, period, mode, player, played, won, guesses FROM standings WHERE kind = 'dailies before reset';
DELETE FROM standings WHERE kind = 'dailies before reset';

-- How far each player has come in each lesson of the course.
CREATE TABLE lessons (
    player INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    right_in_a_row INTEGER NOT NULL,
    is_passed INTEGER NOT NULL,
    PRIMARY KEY (player, lesson)
) STRICT, WITHOUT ROWID;

-- Who has asked to be reminded of the daily.
CREATE TABLE reminders (
    player INTEGER PRIMARY KEY,
    channel INTEGER, -- their DM, once it has been opened
    language TEXT NOT NULL, -- that of their app when they asked
    minute_of_day INTEGER NOT NULL, -- in the host's time zone
    due_at INTEGER NOT NULL,
    ignored INTEGER NOT NULL -- how many in a row
) STRICT;
CREATE INDEX reminders_by_time ON reminders (due_at);

ALTER TABLE prefs ADD COLUMN hides_guesses INTEGER NOT NULL DEFAULT 0;
-- Out of 100, once the game has been reviewed.
ALTER TABLE dailies ADD COLUMN skill INTEGER;
-- Only a daily that was begun under a policy that says so may show its guesses to friends.
ALTER TABLE dailies ADD COLUMN shows_guesses INTEGER NOT NULL DEFAULT 0;

-- How many have begun a day's daily from a card in each channel, until a later day has ended.
CREATE TABLE daily_channels (
    day INTEGER NOT NULL,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (day, server, channel)
) STRICT, WITHOUT ROWID;

-- A recap now comes by itself, except in a server that had none. A place without the bot could not have asked for one.
ALTER TABLE server_settings ADD COLUMN recap_is_off INTEGER NOT NULL DEFAULT 0;
INSERT OR IGNORE INTO server_settings (server, locale, bare, recap_failed)
    SELECT server, '', 0, 0 FROM (SELECT server FROM members UNION SELECT id FROM servers);
UPDATE server_settings SET recap_is_off = 1
    WHERE recap_channel IS NULL AND server NOT IN (SELECT id FROM servers WHERE left_at IS NOT NULL AND last_used_at IS NOT NULL);
