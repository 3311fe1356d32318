INSERT INTO tallies SELECT * FROM old_tallies;
INSERT INTO standings SELECT scope, 'games', period, '', player, played, won, guesses FROM old_standings;
-- Format 1 knew the mode of a result only in its totals for all time.
INSERT INTO standings
SELECT scope, 'games', 'all', mode, player, sum(games), sum(games * (credit = 'won')), sum(games * guesses)
FROM old_tallies WHERE scope != 0 AND credit IN ('won', 'lost') GROUP BY scope, mode, player;

ALTER TABLE days RENAME COLUMN mode TO rules;
UPDATE days SET rules = format('%s.%s.%d.%d.%s', mode, alphabet, length, attempts, letters)
FROM presets WHERE mode = rules;
ALTER TABLE dailies RENAME COLUMN game TO match_id;

DROP TABLE old_seats;
DROP TABLE old_guesses;
DROP TABLE old_tallies;
DROP TABLE old_standings;
DROP TABLE games;
DROP TABLE presets;
DROP TABLE batch;

CREATE INDEX matches_by_channel ON matches (channel) WHERE channel IS NOT NULL;
CREATE INDEX matches_by_server ON matches (server) WHERE server IS NOT NULL;
CREATE UNIQUE INDEX matches_by_command ON matches (command) WHERE command IS NOT NULL;
CREATE INDEX matches_by_rematch ON matches (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX open_matches ON matches (deadline, channel)
    WHERE deadline IS NOT NULL AND ended_at IS NULL AND NOT set_aside;
CREATE INDEX unannounced_matches ON matches (id) WHERE unannounced AND NOT set_aside;
CREATE INDEX seats_by_player ON seats (player);
CREATE INDEX tallies_by_player ON tallies (player);
CREATE INDEX standings_by_player ON standings (player);
CREATE INDEX ratings_by_player ON ratings (player);
