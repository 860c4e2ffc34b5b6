"""A server with one channel, its people, and the bot running against it."""

import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import discord

from bot import Bot
from bridge import Bridge
from person import Person
from transcript import channel_text


class Scene:
    def __init__(self, bridge: Bridge, bot: Bot) -> None:
        self.bridge = bridge
        self.bot = bot
        bridge.backend.edit_bot_profile("wordhaunt")
        self.guild = bridge.create_guild("Word games")
        self.channel = self.guild.create_text_channel("games")
        self._people: dict[str, Person] = {}
        # simcord would grant the bot almost every permission. It keeps only everyone's.
        for role in bridge.backend.get_guild(self.guild.id).roles.values():
            if role.managed:
                role.permissions = 0
        manager = discord.Permissions(manage_guild=True, manage_messages=True)
        self._managers = self.guild.create_role("Managers", permissions=manager)

    def person(self, name: str) -> Person:
        """They join the server when first named."""
        if name not in self._people:
            member = self.guild.add_member(self.bridge.create_user(name))
            self._people[name] = Person(self.bridge, member, self.channel)
        return self._people[name]

    def manager(self, name: str) -> Person:
        """Gives the person Manage Server and Manage Messages."""
        person = self.person(name)
        self.bridge.backend.add_member_role(
            self.guild.id, person.member.id, self._managers.id
        )
        return person

    def transcript(self) -> str:
        """The channel and its threads, with everyone's private messages."""
        backend = self.bridge.backend
        return "\n\n".join(
            f"=== #{channel.name}\n"
            + channel_text(backend, list(backend.messages[channel.id].values()))
            for channel in [self.channel, *self.channel.threads]
        )


@asynccontextmanager
async def open_scene() -> AsyncIterator[Scene]:
    """Fails if a request was refused. Any failure prints the log and the channel."""
    bridge = Bridge()
    with tempfile.TemporaryDirectory() as home:
        scene = Scene(bridge, Bot(bridge, Path(home)))
        async with bridge.serving():
            try:
                await scene.bot.start()
                yield scene
                await bridge.wait_for_quiet()
            except BaseException:
                print(scene.bot.log, scene.transcript(), sep="\n", file=sys.stderr)
                raise
            finally:
                await scene.bot.kill()
