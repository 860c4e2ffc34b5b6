"""Draws the README's pictures into docs/pictures, the same on every run.

It needs what screenshot.py needs, and takes no arguments.
"""

import asyncio
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bridge import RealClock
from person import Person
from scene import Scene, open_scene
from screenshot import take_picture

FOLDER = Path(__file__).resolve().parents[2] / "docs/pictures"
SIZE = (400, 650)
MOMENT = datetime(2027, 1, 1, 20, tzinfo=UTC)
SECONDS_LEFT = 40
# It decides which consonants Word Wars begins without.
SEED = 1


class StoppedClock(RealClock):
    def now(self) -> datetime:
        return MOMENT


async def open_lobby(scene: Scene, game: str, **options: int | str) -> list[Person]:
    players = [scene.person(f"Player {number}") for number in (1, 2, 3)]
    await players[0].slash(f"{game} start", **options)
    for player in players[1:]:
        await player.tap("Join")
    return players


async def play_letters(players: list[Person], letters: str) -> None:
    await players[0].tap("Begin")
    for turn, letter in enumerate(letters):
        await players[turn % len(players)].add_letter(letter)


async def ghost(scene: Scene) -> None:
    await play_letters(await open_lobby(scene, "ghost"), "spo")


async def result(scene: Scene) -> None:
    await play_letters(await open_lobby(scene, "ghost", lives=1), "phantom")


async def word_wars(scene: Scene) -> None:
    players = await open_lobby(scene, "wordwars", mode="together")
    await fix_seed(scene)
    await players[0].tap("Begin")
    for player, word in zip(players, ["pocket", "dolphins", "biscuit"], strict=True):
        await player.slash("wordwars play", word=word)
    await players[1].slash("wordwars play", word="jacket")


async def fix_seed(scene: Scene) -> None:
    """Rewrites the saved lobby, since the bot lets nobody choose a seed."""
    await scene.bot.kill()
    with closing(sqlite3.connect(scene.bot.database)) as database, database:
        (snapshot,) = database.execute("SELECT snapshot FROM games").fetchone()
        snapshot, seeds = re.subn(r'"seed":\d+', f'"seed":{SEED}', snapshot)
        assert seeds == 1, "the saved lobby has no seed"
        database.execute("UPDATE games SET snapshot = ?", [snapshot])
    await scene.bot.start()


async def draw_board(scene: Scene, path: Path) -> None:
    """Pictures the latest board alone, with every time in it fixed."""
    await scene.bridge.wait_for_quiet()
    await scene.bot.kill()
    viewer, backend = scene.person("Player 1"), scene.bridge.backend
    board = [message for message in viewer.messages() if message.components][-1]
    deadline = int(MOMENT.timestamp()) + SECONDS_LEFT
    board.content = re.sub(r"<t:\d+", f"<t:{deadline}", board.content)
    board.timestamp, board.edited_timestamp = MOMENT.isoformat(), None
    backend.messages[scene.channel.id] = {board.id: board}
    backend.clock = StoppedClock()
    await take_picture(scene, viewer, path, SIZE)


async def main() -> None:
    for name, play in {
        "ghost": ghost,
        "word-wars": word_wars,
        "result": result,
    }.items():
        async with open_scene() as scene:
            await play(scene)
            await draw_board(scene, FOLDER / f"{name}.png")


if __name__ == "__main__":
    asyncio.run(main())
