"""The bridge passes any route through, and fails a test when it should."""

import json

import aiohttp
import pytest

from bridge import TOKEN


@pytest.fixture
async def call(scene):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as http:

        async def call(method, path, **body):
            url = f"{scene.bridge.url}/api/v10{path}"
            async with http.request(method, url, **body) as response:
                return await response.json() if response.status == 200 else None

        yield call


async def test_a_refused_request_fails(scene, call):
    path = f"/channels/{scene.channel.id}/messages"
    await call("POST", path, json={"content": "x" * 2001})
    with pytest.raises(AssertionError, match="refused POST .*50035"):
        await scene.bridge.wait_for_quiet()


async def test_an_unanswered_interaction_fails(scene, ann):
    await scene.bot.kill()
    with pytest.raises(AssertionError, match="no answer"):
        await ann.slash("help")


async def test_a_file_is_attached_and_its_message_deleted(scene, ann, call):
    backend = scene.bridge.backend
    asked = backend.new_interaction(2, scene.channel.id, ann.member.id, scene.guild.id)
    answer = {"type": 4, "data": {"attachments": [{"id": 0, "filename": "a.csv"}]}}
    form = aiohttp.FormData()
    form.add_field("payload_json", json.dumps(answer), content_type="application/json")
    form.add_field("files[0]", b"name,word", filename="a.csv")
    await call("POST", f"/interactions/{asked.id}/{asked.token}/callback", data=form)
    message = await ann.sees("(file: a.csv)")
    assert backend.cdn.get(message.attachments[0]["url"]) == b"name,word"

    application = (await call("GET", "/applications/@me"))["id"]
    await call("DELETE", f"/webhooks/{application}/{asked.token}/messages/@original")
    assert ann.messages() == []
