"""Word Wars with every seat playing at once, against simcord."""

# Any three consonants leave one of these.
WORDS = ["bee", "zoo", "queue", "you"]


async def test_a_word_is_secret_until_all_have_answered(ann, bob):
    await ann.slash("wordwars start", mode="together", rounds=1)
    await bob.tap("Join")
    await ann.tap("Begin")
    board = await ann.sees("Letters left:\n")
    left = board.content.split("### ")[1].splitlines()[0].lower()
    word = next(word for word in WORDS if set(word) <= set(left)).upper()
    await ann.slash("wordwars play", word=word)
    await ann.sees("is in.")
    await bob.sees("✅ Ann")
    assert not any(word in f"{seen.content}{seen.embeds}" for seen in bob.messages())
    await bob.tap("Pass")
    await bob.sees(f"Ann · {word} +{len(word)}")
    await ann.tap("Pass")
    await bob.tap("Pass")
    await bob.sees("@Ann wins!")
