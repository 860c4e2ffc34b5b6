-- Each player's one attempt at a day's Word Wars puzzle, as JSON.
CREATE TABLE puzzle_attempts (
    player BIGINT NOT NULL,
    language TEXT NOT NULL,
    day BIGINT NOT NULL,
    score BIGINT NOT NULL,
    par BIGINT NOT NULL,
    attempt TEXT NOT NULL,
    PRIMARY KEY (player, language, day)
);

-- Where a player has chosen to be listed.
CREATE TABLE puzzle_entries (
    guild BIGINT NOT NULL,
    language TEXT NOT NULL,
    day BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (guild, language, day, player)
);
CREATE INDEX puzzle_entries_by_player ON puzzle_entries (player, day);

-- A server's daily post or weekly night, as JSON. `changes` counts the reasons to redraw its post.
CREATE TABLE schedules (
    guild BIGINT NOT NULL,
    kind TEXT NOT NULL,
    id BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    changes BIGINT NOT NULL,
    schedule TEXT NOT NULL,
    PRIMARY KEY (guild, kind)
);
CREATE INDEX schedules_by_due_at ON schedules (due_at);
CREATE INDEX schedules_by_channel ON schedules (channel);

-- Who has turned on Ping me, and when a lobby last called them.
CREATE TABLE subscribers (
    guild BIGINT NOT NULL,
    player BIGINT NOT NULL,
    called_at BIGINT NOT NULL,
    PRIMARY KEY (guild, player)
);
CREATE INDEX subscribers_by_player ON subscribers (player);
