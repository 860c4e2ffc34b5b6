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

-- When each direct message last began a game. In every guild column, one stands as its channel's id, negated.
CREATE TABLE conversations (
    guild BIGINT PRIMARY KEY,
    played_at BIGINT NOT NULL
);

-- Until when one person's invitations to another ping nobody.
CREATE TABLE invitations (
    inviter BIGINT NOT NULL,
    invitee BIGINT NOT NULL,
    quiet_until BIGINT NOT NULL,
    PRIMARY KEY (inviter, invitee)
);

-- 1 once a rematch of the game has been offered.
ALTER TABLE games ADD COLUMN rematched BIGINT;
