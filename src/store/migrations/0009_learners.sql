ALTER TABLE word_lists ADD COLUMN is_private BIGINT NOT NULL DEFAULT 0;

-- A learner's level and last choice, as JSON.
CREATE TABLE learners (
    player BIGINT NOT NULL PRIMARY KEY,
    learner TEXT NOT NULL
);

-- Each learner's one open sitting, as JSON. `list` is empty unless it is of a saved list.
CREATE TABLE sittings (
    player BIGINT NOT NULL PRIMARY KEY,
    guild BIGINT NOT NULL,
    list TEXT NOT NULL,
    sitting TEXT NOT NULL
);
CREATE INDEX sittings_by_guild ON sittings (guild);

-- When each word is due. `guild` is 0 for a built-in word, which follows its learner everywhere.
CREATE TABLE cards (
    player BIGINT NOT NULL,
    language TEXT NOT NULL,
    guild BIGINT NOT NULL,
    word TEXT NOT NULL,
    list TEXT NOT NULL,
    tests_capitals BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    is_missed BIGINT NOT NULL,
    is_learned BIGINT NOT NULL,
    memory TEXT,
    PRIMARY KEY (player, language, guild, word)
);
CREATE INDEX cards_by_list ON cards (guild, list);

-- How each pupil did on each word of a saved list, by the Monday of the week.
CREATE TABLE list_answers (
    guild BIGINT NOT NULL,
    list TEXT NOT NULL,
    week BIGINT NOT NULL,
    player BIGINT NOT NULL,
    word TEXT NOT NULL,
    in_practice BIGINT NOT NULL,
    right_answers BIGINT NOT NULL,
    wrong_answers BIGINT NOT NULL,
    PRIMARY KEY (guild, list, week, player, word, in_practice)
);
CREATE INDEX list_answers_by_player ON list_answers (player);

-- Every save sets `dictionary`, and so rewrites a game's entry in any index that holds it.
DROP INDEX games_by_dictionary;
CREATE INDEX games_by_dictionary ON games (guild, dictionary) WHERE dictionary > 0;
CREATE INDEX games_by_guild ON games (guild);
