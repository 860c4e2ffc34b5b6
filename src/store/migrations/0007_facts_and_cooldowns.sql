-- What is known of the installation as a whole. facts.rs has the names.
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value BIGINT NOT NULL
);
INSERT INTO facts SELECT 'command_guild', guild FROM command_guild LIMIT 1;
DROP TABLE command_guild;
-- Earlier erasures have left copies in the unused parts of SQLite's pages.
INSERT INTO facts SELECT 'unscrubbed', 1
WHERE EXISTS (SELECT 1 FROM servers UNION ALL SELECT 1 FROM conversations);

-- Limits on invitations and threads. They hold no ids, so they can outlive an erasure.
CREATE TABLE cooldowns (
    digest BIGINT PRIMARY KEY,
    ends_at BIGINT NOT NULL
);
DROP TABLE invitations;

-- The night that was last played in each channel.
CREATE TABLE last_nights (
    channel BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    game_id BIGINT NOT NULL
);

-- How many people moved. Once fewer have a placing, one of them has been erased.
ALTER TABLE results ADD COLUMN movers BIGINT NOT NULL DEFAULT 0;
