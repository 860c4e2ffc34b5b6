-- Tables and nights are both rooms, stored in games with their boards. format_4.rs has moved them there.
DROP TABLE journal;
DROP TABLE nights;
ALTER TABLE games DROP COLUMN board_message;
ALTER TABLE games DROP COLUMN board_turn;

-- When each shard last heard Discord. After a crash, its rooms' clocks stopped then.
CREATE TABLE heard (
    shard BIGINT NOT NULL,
    shard_count BIGINT NOT NULL,
    heard_at BIGINT NOT NULL,
    PRIMARY KEY (shard, shard_count)
);

-- One table for every language's daily puzzle.
ALTER TABLE daily RENAME TO daily_english;
CREATE TABLE daily (
    player BIGINT NOT NULL,
    language TEXT NOT NULL,
    day BIGINT NOT NULL,
    guesses TEXT NOT NULL,
    solved BIGINT NOT NULL,
    PRIMARY KEY (player, language, day)
);
INSERT INTO daily
SELECT player, language, day, guesses, solved FROM daily_english
UNION ALL SELECT player, language, day, guesses, solved FROM daily_other_languages;
DROP TABLE daily_english;
DROP TABLE daily_other_languages;

-- An older process that has lost its connection finds that it has been superseded.
DELETE FROM leases;
