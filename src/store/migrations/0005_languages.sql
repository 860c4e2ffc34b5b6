-- Everything stored so far is English. In any other language, a game's name has the code after it
-- ("ghost:es"), and a word in word_changes has it before ("es:año").

-- The release before needs the key of `daily` as it is, so the other languages have a table of their own.
ALTER TABLE daily ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
CREATE UNIQUE INDEX daily_by_language ON daily (player, language, day);

CREATE TABLE daily_other_languages (
    player BIGINT NOT NULL,
    language TEXT NOT NULL,
    day BIGINT NOT NULL,
    guesses TEXT NOT NULL,
    solved BIGINT NOT NULL,
    PRIMARY KEY (player, language, day)
);
