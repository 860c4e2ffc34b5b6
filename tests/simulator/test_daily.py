"""The daily post and the front door, against simcord."""


async def test_the_daily_post_lists_whoever_taps_play(scene, ann):
    manager = scene.manager("Meg")
    assert await manager.suggestions("schedule daily", "timezone", "berl") == [
        "Europe/Berlin"
    ]
    await manager.slash("schedule daily", hour=9, timezone="Europe/Berlin")
    await ann.tap("Play")
    board = await ann.sees("The consonants left are")
    assert board.is_ephemeral
    left = set(board.content.split("### ")[1].splitlines()[0].lower() + "aeiou")
    words = ["bee", "due", "fee", "ago", "hue", "oil", "aim", "one", "pie", "tea"]
    word = next(word for word in words if set(word) <= left)
    await ann.tap("Play a word")
    await ann.type(word)
    await manager.sees("Ann · **3**/")


async def test_help_starts_a_game(ann, bob):
    await ann.slash("help")
    await ann.tap("GHOST")
    await bob.tap("Join")
    await bob.tap("Begin")
    await bob.sees("@Ann, your turn")
