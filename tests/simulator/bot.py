"""The real binary as a child process, kept from the real Discord and the user's data."""

import asyncio
import os
from pathlib import Path

from bridge import TOKEN, Bridge


class Bot:
    def __init__(self, bridge: Bridge, home: Path) -> None:
        binary = os.environ.get("WORDHAUNT_TEST_BINARY")
        assert binary, "set WORDHAUNT_TEST_BINARY to the path of a wordhaunt binary"
        self._binary = Path(binary).resolve()
        self._bridge = bridge
        self._home = home
        self.database = home / "wordhaunt.db"
        self._log = home / "log"
        self._log.touch()
        self._process: asyncio.subprocess.Process | None = None
        # Found first, it keeps a file in a folder above from being read.
        (home / ".env").touch()

    @property
    def log(self) -> str:
        return self._log.read_text()

    async def start(self) -> None:
        bridge, sessions = self._bridge, self._bridge.sessions
        environment = {
            "HOME": str(self._home),
            "DATABASE_URL": f"sqlite://{self.database}",
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_API_URL": bridge.url,
        }
        with self._log.open("a") as log:
            self._process = process = await asyncio.create_subprocess_exec(
                self._binary,
                cwd=self._home,
                env=environment,
                stdin=asyncio.subprocess.DEVNULL,
                stderr=log,
            )

        def is_ready() -> bool:
            assert process.returncode is None, "the bot exited"
            return bridge.sessions > sessions and bool(
                bridge.backend.commands.get(None)
            )

        await bridge.wait_for("the bot to connect and register its commands", is_ready)
        await bridge.wait_for_quiet()

    async def kill(self) -> None:
        if self._process and self._process.returncode is None:
            self._process.kill()
            await self._process.wait()

    async def restart(self) -> None:
        await self.kill()
        await self.start()
