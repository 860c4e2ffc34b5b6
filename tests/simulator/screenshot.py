"""Plays a script against simcord, and pictures the channel at a phone's width.

It needs the packages in requirements.txt, `chromium` on PATH, and the bot's path in
WORDHAUNT_TEST_BINARY. The pictures approximate Discord's client: in an embed, blank
lines vanish, headings are small, and a link to a channel shows as its id.

Steps are separated by semicolons or lines. A person joins when first named.

  Ann /ghost start lives:2
  Bob taps Join
  Ann picks easy            From a menu. A lone letter may be a button too.
  Ann picks s in start      From the menu whose placeholder holds "start".
  Ann types java            In the open form. Separate its fields with |.
  Ann sees your turn        Waits until the newest message holds the text.
  Meg is a manager
  Ann goes to the table     Later steps and pictures of Ann's are in that thread.
  Ann goes to the channel
  wait 5
  restart
  shot Ann /tmp/a.png       What Ann sees, with any form that Ann has open.
  print Ann                 The same as text. Without a name, every message.
"""

import argparse
import asyncio
import re
import shutil
import sys
from pathlib import Path
from typing import Any

import simcord
from playwright.async_api import async_playwright
from simcord.enums import OptionType
from simcord.interactions import walk_to_subcommand

from person import Person
from scene import Scene, open_scene
from transcript import channel_text


async def play(script: str, size: tuple[int, int]) -> None:
    steps = filter(None, map(str.strip, re.split(r"[;\n]", script)))
    async with open_scene() as scene:
        for step in steps:
            try:
                await perform(scene, step, size)
            except (AssertionError, ValueError, simcord.SetupError) as error:
                raise AssertionError(f"{step}: {error}") from error


async def perform(scene: Scene, step: str, size: tuple[int, int]) -> None:
    match step.split():
        case ["wait", seconds]:
            await asyncio.sleep(float(seconds))
        case ["restart"]:
            await scene.bot.restart()
        case ["print"]:
            print(scene.transcript())
        case ["print", name]:
            print(channel_text(scene.bridge.backend, scene.person(name).messages()))
        case ["shot", name, *path] if path:
            await take_picture(scene, scene.person(name), Path(" ".join(path)), size)
        case [name, "is", "a", "manager"]:
            scene.manager(name)
        case [name, "goes", "to", "the", "table"]:
            await scene.person(name).go_to_table()
        case [name, "goes", "to", "the", "channel"]:
            scene.person(name).go_to_channel()
        case [name, "taps", *label]:
            await scene.person(name).tap(" ".join(label))
        case [name, "picks", letter] if len(letter) == 1 and letter.isalpha():
            await scene.person(name).add_letter(letter)
        case [name, "picks", *choice]:
            entry, _, menu = " ".join(choice).partition(" in ")
            await scene.person(name).pick(entry, menu)
        case [name, "types", *text]:
            await scene.person(name).type(*map(str.strip, " ".join(text).split("|")))
        case [name, "sees", *text]:
            await scene.person(name).sees(" ".join(text))
        case [name, *typed] if typed and typed[0].startswith("/"):
            command, options = read_command(scene, " ".join(typed)[1:])
            await scene.person(name).slash(command, **options)
        case _:
            raise ValueError("not a step; --help lists them")


def read_command(scene: Scene, typed: str) -> tuple[str, dict[str, Any]]:
    """Gives each option of `ghost start lives:2` the type that the bot registered."""
    command, *pairs = re.split(r" (\w+):", typed)
    root, *path = command.split()
    registered = scene.bridge.backend.find_command(root, scene.guild.id)
    assert registered, f"there is no /{root}"
    declared = walk_to_subcommand(registered, path)[0].get("options") or []
    types = {option["name"]: option["type"] for option in declared}

    def read(name: str, text: str) -> Any:
        match types.get(name):
            case OptionType.INTEGER:
                return int(text)
            case OptionType.BOOLEAN:
                return {"true": True, "false": False}.get(text.lower(), text)
            case OptionType.USER:
                return scene.person(text).member
            case _:
                return text

    given = zip(pairs[::2], pairs[1::2])
    return command, {name: read(name, text.strip()) for name, text in given}


async def take_picture(
    scene: Scene, viewer: Person, path: Path, size: tuple[int, int]
) -> None:
    chromium = shutil.which("chromium")
    assert chromium, "chromium is not on PATH"
    path.parent.mkdir(parents=True, exist_ok=True)
    preview = scene.bridge.preview(
        viewer.channel,
        viewers=[viewer.member],
        layout="channel",
        display="fixed",
        width=size[0],
        height=size[1],
    )
    async with async_playwright() as playwright, preview:
        # Left to itself, simcord looks only for a browser that Playwright downloaded.
        browser = await playwright.chromium.launch(executable_path=chromium)
        preview._capture_manager._browser = browser
        if viewer.last_answer and viewer.last_answer.modal:
            await preview.show(viewer.last_answer)
        await preview.screenshot(path, mode="viewport", allow_incomplete=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("script", help="the steps, or - to read them from input")
    parser.add_argument("--width", type=int, default=400)
    parser.add_argument("--height", type=int, default=860)
    arguments = parser.parse_args()
    script = sys.stdin.read() if arguments.script == "-" else arguments.script
    try:
        asyncio.run(play(script, (arguments.width, arguments.height)))
    except AssertionError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
