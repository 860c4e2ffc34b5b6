"""Whole games, played by the real binary against simcord."""


async def begin(host, guests, command, **options):
    await host.slash(command, **options)
    for guest in guests:
        await guest.tap("Join")
    await host.tap("Begin")


async def spell(letters, *players):
    for turn, letter in enumerate(letters):
        await players[turn % len(players)].add_letter(letter)


async def test_ghost_with_two_lives(ann, bob):
    await begin(ann, [bob], "ghost start", lives=2)
    await spell("java", ann, bob)
    await ann.sees("JAVA is a word")
    assert ann.messages()[-1].ping_user_ids == [ann.member.id]
    await spell("zx", ann, bob)
    await ann.tap("Challenge")
    await bob.sees("@Ann wins!")
    await bob.tap("Review")
    assert bob.messages()[-1].is_ephemeral
    await bob.tap("Rematch")
    await ann.sees("GHOST rematch")


async def test_a_computer_is_seated_from_a_menu(ann):
    await ann.slash("ghost start")
    await ann.pick("easy")
    await ann.tap("Begin")
    await ann.add_letter("s")
    await ann.sees("@Ann, your turn")
    await ann.slash("ghost stop")
    await ann.sees("stopped")


async def test_word_wars_with_a_form_and_a_vote(scene, ann, bob):
    await begin(ann, [bob], "wordwars start", mode="turns", rounds=1)
    await ann.tap("Play a word")
    await ann.type("java")
    await bob.slash("wordwars play", word="blorp")
    await ann.tap("Accept")
    await ann.tap("Pass")
    await ann.sees("@Bob wins!")
    manager = scene.manager("Meg")
    await manager.tap("Add to dictionary: BLORP")
    await manager.slash("dictionary list")
    await manager.sees("BLORP")


async def test_the_spelling_quiz(ann, bob):
    lists = {"correct": "river garden", "misspelled": "recieve=receive freind=friend"}
    await begin(ann, [bob], "spelling start", mode="turns", words=2, **lists)
    for player in (ann, ann, bob, bob):
        board = await player.sees("Is this spelled right?\n")
        shown = board.content.split("\n# ")[1].split()[0]
        is_right = shown.lower() in lists["correct"].split()
        # Ann always answers correctly, and Bob never does.
        says_right = is_right == (player is ann)
        await player.tap("Spelled right" if says_right else "Misspelled")
    await bob.sees("@Ann wins!")
    await bob.sees("Ann · 2 points")


async def test_a_game_and_its_open_form_survive_a_kill(scene, ann, bob):
    await begin(ann, [bob], "ghost start", lives=1, proof="player")
    await spell("jav", ann, bob)
    await bob.tap("Challenge")
    await ann.tap("Name your word")
    await scene.bot.restart()
    await ann.type("javelin")
    await bob.sees("@Ann wins!")


async def test_a_board_survives_a_kill(scene, ann, bob):
    await begin(ann, [bob], "ghost start", lives=1)
    await spell("ja", ann, bob)
    await scene.bot.restart()
    await spell("va", ann, bob)
    await bob.sees("@Ann wins!")
    await bob.slash("halloffame")
    await bob.sees("Ann")
