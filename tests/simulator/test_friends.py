"""Playing a friend, against simcord, which has DMs with the bot but no others."""

from simcord import ResponseMessage


async def spell_sign(first, second):
    for player, letter in zip([first, second] * 2, "sign"):
        await player.add_letter(letter)
    await first.sees("SIGN is a word.")


async def test_an_invitation_pings_its_guest_and_no_more_after_a_decline(
    scene, ann, bob
):
    await ann.slash("ghost start", opponent=bob.member)
    invitation = await bob.sees("@Bob, Ann invites you to GHOST.")
    assert list(invitation.ping_user_ids) == [bob.member.id]
    await scene.person("Cat").tap("Accept")
    assert (await scene.person("Cat").sees("is for @Bob")).is_ephemeral
    await bob.tap("Decline")
    await ann.sees("The invitation was declined.")
    await ann.slash("ghost start", opponent=bob.member)
    assert not (await bob.sees("Ann invites you")).ping_user_ids


async def test_a_bot_cannot_be_invited(scene, ann):
    robot = scene.guild.add_member(scene.bridge.create_user("Robot", bot=True))
    await ann.slash("ghost start", opponent=robot)
    assert (await ann.sees("A bot can't be invited.")).is_ephemeral


async def test_a_slow_game_has_a_thread_that_games_links_to(scene, ann, bob):
    await ann.slash("ghost start", opponent=bob.member, seconds=86400)
    await ann.sees("Your game is in #GHOST: Ann and Bob")
    await bob.go_to_table()
    await bob.tap("Accept")
    board = await bob.sees("@Ann, your turn")
    await ann.slash("games")
    listed = await ann.sees(f"/{scene.guild.id}/{board.channel_id}/{board.id})")
    assert listed.is_ephemeral and "1 waiting for you" in listed.content


async def test_rematches_keep_a_score_and_earn_a_chart(ann, bob):
    await ann.slash("ghost start", lives=1, opponent=bob.member)
    await bob.tap("Accept")
    await spell_sign(ann, bob)
    for players in [(bob, ann), (ann, bob)]:
        await ann.tap("Rematch")
        invitation = await bob.sees("invites you to a rematch")
        assert list(invitation.ping_user_ids) == [bob.member.id]
        await bob.tap("Accept")
        await spell_sign(*players)
    await ann.sees("Series: Ann **2** · Bob **1**")
    await ann.slash("stats")
    [chart] = (await ann.sees("(file: ratings.png)")).attachments
    assert chart["content_type"] == "image/png"


async def test_the_quiz_in_a_dm_with_the_bot_outlives_a_restart(scene):
    dee = scene.bridge.create_user("Dee")
    assert "night start" not in dee.available_commands()

    def latest():
        return [*scene.bridge.backend.messages[dee.dm_channel.id].values()][-1]

    await dee.slash("spelling start", words=1)
    await dee.click(ResponseMessage(scene.bridge, latest()), label="Begin")
    await scene.bot.restart()
    await dee.click(ResponseMessage(scene.bridge, latest()), label="Misspelled")
    assert latest().embeds[0]["title"] == "Spelling quiz: result"
    await dee.slash("stats")
    assert "1 game" in latest().embeds[0]["description"]
