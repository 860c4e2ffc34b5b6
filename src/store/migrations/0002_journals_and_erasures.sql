-- The release before may still be serving, so every new column has a default.

-- The revision of its server's dictionary. Null in a row from format 1, until a sweep fills it in.
ALTER TABLE games ADD COLUMN dictionary BIGINT;
CREATE INDEX games_by_dictionary ON games (guild, dictionary);

ALTER TABLE nights ADD COLUMN format BIGINT NOT NULL DEFAULT 1;
-- When it was set aside as unreadable.
ALTER TABLE nights ADD COLUMN set_aside_at BIGINT;

-- The moves made since the snapshot of a game that anyone may enter.
CREATE TABLE journal (
    game_id BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (game_id, revision)
);

-- People whom the process that serves a server has yet to erase from its live games.
CREATE TABLE erasures (
    player BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    PRIMARY KEY (player, guild)
);

-- The one server in which the commands were last registered. No row if they were global.
CREATE TABLE command_guild (guild BIGINT NOT NULL);

-- The hardest computer that each player has beaten without hints, from 0 for the easiest.
CREATE TABLE computers_beaten (
    guild BIGINT NOT NULL,
    game TEXT NOT NULL,
    player BIGINT NOT NULL,
    level BIGINT NOT NULL,
    PRIMARY KEY (player, guild, game)
);
