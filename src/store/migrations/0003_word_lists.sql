-- Each server's saved lists for the spelling quiz.
CREATE TABLE word_lists (
    guild BIGINT NOT NULL,
    -- The name in lower case, since the two databases fold case differently.
    folded_name TEXT NOT NULL,
    name TEXT NOT NULL,
    words BIGINT NOT NULL,
    list TEXT NOT NULL,
    PRIMARY KEY (guild, folded_name)
);
