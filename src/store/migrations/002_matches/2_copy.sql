-- A game of an unknown mode is copied too, with rules that do not load, so that no row is lost.
INSERT INTO matches (id, format, rules, easier_rules, server, channel, day, command, started_at, ended_at, stopped_by)
SELECT
    id,
    CASE WHEN day IS NOT NULL THEN 'daily' WHEN origin = 'drawn' THEN 'shared' ELSE 'challenge' END,
    format('%s.%s.%d.%d.%s', mode, alphabet, games.length, games.attempts, letters),
    coalesce(games.attempts > presets.attempts OR games.length < presets.length, 0),
    server, channel, day, ticket, started_at, ended_at, iif(stopped_by_starter, 0, NULL)
FROM batch CROSS JOIN games ON id BETWEEN first AND last LEFT JOIN presets USING (mode);

INSERT INTO seats
SELECT
    game, seat,
    CASE WHEN seat = 0 THEN 'starter' WHEN seat = 1 AND origin = 'set for friend' THEN 'friend' ELSE 'joiner' END,
    player, name, wants_hint
FROM batch CROSS JOIN games ON id BETWEEN first AND last CROSS JOIN old_seats ON game = id;

INSERT INTO boards
SELECT id, 0, iif(day IS NULL, NULL, 0), secret, started_at, first_hint, latest_hint, ended_at IS NOT NULL, ''
FROM batch CROSS JOIN games ON id BETWEEN first AND last;

INSERT INTO guesses
SELECT game, 0, round, seat, code, at FROM batch CROSS JOIN old_guesses ON game BETWEEN first AND last;
