-- Format 4 also has the formats 'medium puzzle' and 'solo run', the tally 'run' and the standings of kind 'runs'.

-- The round in which a nudge has pointed at a step, and not yet given it.
ALTER TABLE boards ADD COLUMN pointed_in INTEGER;

-- For telling whether the clues that someone brings are a puzzle's.
CREATE INDEX puzzles_by_channel ON matches (channel) WHERE format GLOB '* puzzle';
CREATE INDEX puzzles_by_secret ON matches (common_secret) WHERE format GLOB '* puzzle';
