"""A game night, played by the real binary against simcord."""


async def play_table(seated):
    """In each word, the second player bluffs and the next one challenges."""

    async def on_turn():
        board = await seated[0].sees("your turn")
        [player] = [p for p in seated if f"<@{p.member.id}>, your" in board.content]
        return player

    while "your turn" in seated[0].messages()[-1].content:
        for letter in "vx":
            await (await on_turn()).add_letter(letter)
        await (await on_turn()).tap("Challenge")


async def test_a_game_night_reuses_its_threads_and_pings_each_table(scene):
    people = [scene.person(n) for n in ("Ann", "Bob", "Cat", "Dee", "Eve", "Fay")]
    host, *guests = people
    await host.slash("night start", game="ghost", rounds=2, starts_in=60)
    for guest in guests:
        await guest.tap("Join")
    await host.tap("Begin")

    for number in (1, 2):
        await host.sees(f"Round {number} of 2: GHOST")
        tables = []
        for thread in scene.channel.threads:
            host.channel = thread
            board = await host.sees("this is your table")
            seated = [p for p in people if p.member.id in board.ping_user_ids]
            tables.append((thread, seated))
        assert [len(seated) for _, seated in tables] == [3, 3]
        for thread, seated in tables:
            for person in seated:
                person.channel = thread
            await play_table(seated)
        host.go_to_channel()
        await host.sees(" is over.")
        if number == 1:
            await host.tap("Skip the break")
