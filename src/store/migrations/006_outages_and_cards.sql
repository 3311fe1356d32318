-- `unannounced` was 1 for an ending that was still to be posted, or else the number of a round whose card was.
DROP INDEX unannounced_matches;
ALTER TABLE matches RENAME COLUMN unannounced TO is_ending_due;
ALTER TABLE matches ADD COLUMN round_with_card_due INTEGER;
UPDATE matches SET round_with_card_due = is_ending_due, is_ending_due = 0 WHERE is_ending_due AND ended_at IS NULL;
CREATE INDEX unannounced_matches ON matches (id)
    WHERE (is_ending_due OR round_with_card_due) AND NOT is_kept AND NOT set_aside;

-- This is how many guesses the board had when `live_message` was posted.
ALTER TABLE matches ADD COLUMN guesses_on_live_message INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET guesses_on_live_message = (SELECT count(*) FROM guesses WHERE match_id = id)
    WHERE kind = 'channel' AND ended_at IS NULL;

-- A card of the daily that was the morning's message also has the recap of this day.
ALTER TABLE daily_cards ADD COLUMN recap_of INTEGER;

-- An open daily gets a deadline like any other game: the end of its day, or an hour after its latest guess.
UPDATE matches SET deadline = max(
    (SELECT ends_at FROM days WHERE days.id = matches.day),
    3600000 + (SELECT coalesce(max(at), 0) FROM guesses WHERE match_id = matches.id)
) WHERE id IN (SELECT match_id FROM dailies WHERE guesses IS NULL);

-- This table's one row says when players were last known to reach the bot.
CREATE TABLE last_reached (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at INTEGER NOT NULL
) STRICT;

-- A day need not be in `days`, since nobody may have been able to ask for it.
CREATE TABLE days_with_outages (
    day INTEGER PRIMARY KEY,
    seconds INTEGER NOT NULL, -- of all its outages together
    is_in_last_hour INTEGER NOT NULL
) STRICT;

-- A server is shown a member's dailies up to the day `last_daily_shown`, or all of them where that is NULL.
-- A member with no game there has a `last_used_at` of 0, so housekeeping stops showing new ones and keeps the old.
ALTER TABLE members ADD COLUMN last_played_at INTEGER;
ALTER TABLE members ADD COLUMN last_used_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN last_daily_shown INTEGER;
UPDATE members SET last_played_at = played.at, last_used_at = played.at
FROM (
    SELECT server, player, max(coalesce(ended_at, started_at)) AS at FROM matches JOIN seats ON match_id = id
    WHERE server IS NOT NULL AND name IS NOT NULL GROUP BY server, player
) AS played
WHERE members.server = played.server AND members.player = played.player;
CREATE INDEX members_showing_dailies ON members (last_used_at) WHERE last_daily_shown IS NULL;
