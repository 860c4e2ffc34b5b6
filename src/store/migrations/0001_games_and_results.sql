-- Runs on SQLite and PostgreSQL alike, so it uses only integers, floats and text.
-- Times are Unix milliseconds. A released migration must never change.

-- Its presence marks the database as ours.
CREATE TABLE wordhaunt (product TEXT NOT NULL);

CREATE TABLE servers (
    guild BIGINT PRIMARY KEY,
    removed_at BIGINT
);

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    -- 'open' until its last board has been shown, then 'closed'; or 'unreadable'.
    status TEXT NOT NULL DEFAULT 'open',
    format BIGINT NOT NULL,
    snapshot TEXT NOT NULL,
    board_message BIGINT,
    board_turn BIGINT,
    closed_at BIGINT
);
CREATE INDEX games_by_status ON games (status, closed_at);

-- Finds the ended games whose snapshots name a person.
CREATE TABLE seats (
    game_id BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (game_id, player)
);
CREATE INDEX seats_by_player ON seats (player);

CREATE TABLE results (
    guild BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    ranked BIGINT NOT NULL,
    PRIMARY KEY (guild, game_id)
);

CREATE TABLE placings (
    guild BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    ranked BIGINT NOT NULL,
    moved BIGINT NOT NULL,
    place BIGINT NOT NULL,
    won BIGINT NOT NULL,
    score BIGINT,
    record_score BIGINT,
    longest_word TEXT,
    rating BIGINT,
    rating_change BIGINT,
    PRIMARY KEY (guild, game_id, player)
);
CREATE INDEX placings_by_player ON placings (player, guild, game, ranked, finished_at);

CREATE TABLE ratings (
    guild BIGINT NOT NULL,
    game TEXT NOT NULL,
    player BIGINT NOT NULL,
    mean DOUBLE PRECISION NOT NULL,
    uncertainty DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild, game, player)
);
CREATE INDEX ratings_by_player ON ratings (player);

-- Running totals, so that a page of the hall of fame reads no results.
CREATE TABLE tallies (
    guild BIGINT NOT NULL,
    -- 'all', a month such as '2027-01' or an ISO week such as '2027-W01'.
    period TEXT NOT NULL,
    -- A game's name, or 'all'.
    game TEXT NOT NULL,
    ranked BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    games BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    -- 0 where there is none.
    rating BIGINT NOT NULL,
    best_score BIGINT,
    longest_word TEXT,
    PRIMARY KEY (guild, period, game, ranked, player)
);
CREATE INDEX tallies_in_order ON tallies (guild, period, game, ranked, rating DESC, wins DESC, player);
CREATE INDEX tallies_by_player ON tallies (player, guild, period);

CREATE TABLE terminal_wins (
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    score BIGINT,
    finished_at BIGINT NOT NULL
);

-- Player 0 is whoever plays in the terminal. Days count from 1970.
CREATE TABLE daily (
    player BIGINT NOT NULL,
    day BIGINT NOT NULL,
    guesses TEXT NOT NULL,
    solved BIGINT NOT NULL,
    PRIMARY KEY (player, day)
);

CREATE TABLE houses (
    guild BIGINT PRIMARY KEY,
    settings TEXT NOT NULL,
    -- The revision of the server's dictionary, 0 if it was never changed.
    dictionary BIGINT NOT NULL
);

-- A row holds from revision `since` up to, and not including, `until`. Games keep to old revisions.
CREATE TABLE word_changes (
    guild BIGINT NOT NULL,
    word TEXT NOT NULL,
    since BIGINT NOT NULL,
    until BIGINT,
    added BIGINT NOT NULL,
    PRIMARY KEY (guild, word, since)
);

-- A night's row goes once its end has been shown.
CREATE TABLE nights (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    snapshot TEXT NOT NULL
);

-- Which process last took each shard. Used on PostgreSQL only.
CREATE TABLE leases (
    shard BIGINT PRIMARY KEY,
    shard_count BIGINT NOT NULL,
    owner BIGINT NOT NULL
);
