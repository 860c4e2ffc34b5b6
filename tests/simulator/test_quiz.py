"""A teacher's list, typed in a party and exported."""


async def test_a_saved_list_is_typed_and_exported(scene, bob):
    meg = scene.manager("Meg")
    await meg.slash("wordlist save", name="Week 3", words="recieve=receive")
    assert await bob.suggestions("spelling start", "list", "we") == ["Week 3"]
    await meg.slash(
        "spelling start", list="Week 3", mode="party", answer="type", seconds=5
    )
    await bob.tap("Spell it")
    await bob.type("receeve")
    await meg.sees("0 of 1 got it")
    await bob.tap("Review")
    await bob.sees("rece\\[e\\]ve")
    await meg.tap("Review")
    await meg.tap("Export")
    export = await meg.sees("a row for each person")
    assert export.is_ephemeral
    assert [file["filename"] for file in export.attachments] == ["results.csv"]


async def test_a_heard_word_that_is_missed_comes_back_in_practice(scene, bob):
    meg = scene.manager("Meg")
    await meg.slash("wordlist save", name="Week 3", words="mnemonic")
    await meg.slash("spelling start", list="Week 3", answer="listen")
    await bob.tap("Spell it")
    await bob.type("nemonic")
    await meg.tap("Next word")
    await bob.tap("Practise")
    await bob.tap("Spell it")
    await bob.type("mnemonic")
    await bob.sees("Correct! mnemonic")
