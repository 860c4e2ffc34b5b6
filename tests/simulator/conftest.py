"""Gives each test a fresh server and bot."""

import pytest

from scene import open_scene


@pytest.fixture
async def scene():
    async with open_scene() as scene:
        yield scene
        # A test's failure does not reach its fixture. pytest shows this only after one.
        print(scene.bot.log, scene.transcript(), sep="\n")


@pytest.fixture
def ann(scene):
    return scene.person("Ann")


@pytest.fixture
def bob(scene):
    return scene.person("Bob")
