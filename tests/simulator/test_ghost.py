"""GHOST's rare words, hints and lessons, against simcord."""


async def test_a_rare_word_passes_and_the_round_has_a_lesson(ann, bob):
    await ann.slash("ghost start", lives=1)
    await bob.tap("Join")
    await ann.tap("Begin")
    for turn, letter in enumerate("guess"):
        await (ann, bob)[turn % 2].add_letter(letter)
    await bob.sees("GUESS is a word")
    await ann.tap("Review")
    await ann.sees("could have won by")
    await ann.tap("Move by move")
    await ann.sees("Bob made GUES")


async def test_a_hint_is_private(ann):
    await ann.slash("ghost start", computer="easy")
    await ann.tap("More")
    await ann.tap("Hint")
    assert (await ann.sees("heading for")).is_ephemeral
