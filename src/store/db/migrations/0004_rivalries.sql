-- The name under which each player last finished a game. The tallies keep the names of their own time.
CREATE TABLE names (
    player BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (player, guild)
);
INSERT INTO names (player, guild, name)
SELECT player, guild, name FROM (
    SELECT player, guild, name, ROW_NUMBER() OVER (PARTITION BY player, guild ORDER BY finished_at DESC) AS recency
    FROM placings
) latest WHERE recency = 1;
