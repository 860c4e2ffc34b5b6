"""Serves simcord, a model of Discord that has no sockets, on loopback.

Routes, validation, permissions and interactions are simcord's. The gateway's handshake
and the token check are ours, and there are no rate limits.
"""

import asyncio
import io
import json
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from typing import Any, TypeVar

import discord
import simcord
from aiohttp import WSMsgType, web
from discord.gateway import DiscordWebSocket as Opcode
from simcord._clock import Clock
from simcord.backend import serializers
from simcord.backend.models import Interaction
from simcord.http import router
from simcord.http.routes.application import application_info
from simcord.intents import required_intent

TOKEN = "simulated-token"
PATIENCE_SECONDS = 20.0
# An answer may be followed by more requests, such as an edit of the board before.
QUIET_SECONDS = 0.1
QUIET_SECONDS_AFTER_DEFERRAL = 1.0

T = TypeVar("T")

# Discord has two paths for the application, and simcord knows only the older one.
router.route("GET", "/applications/@me")(application_info)


class RealClock(Clock):
    """The bot runs in real time, so tokens must expire and countdowns run by it."""

    def now(self) -> datetime:
        return datetime.now(UTC)


class Bridge(simcord.Env):
    def __init__(self) -> None:
        super().__init__(discord.Client(intents=discord.Intents.none()))
        self.backend.clock = RealClock()
        self.url = ""
        self.faults: list[str] = []
        self.sessions = 0
        self._last_request = 0.0
        self._loop = asyncio.get_running_loop()
        self._started = True

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        app = web.Application()
        app.router.add_get("/gateway", self._gateway)
        app.router.add_route("*", "/api/v10{path:/.*}", self._rest)
        runner = web.AppRunner(app, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
            yield
        finally:
            await runner.cleanup()

    @property
    def gateway_url(self) -> str:
        return self.url.replace("http", "ws", 1) + "/gateway"

    def raise_faults(self) -> None:
        faults, self.faults = self.faults, []
        if faults:
            raise AssertionError("\n".join(faults))

    async def wait_for(self, what: str, find: Callable[[], T | None]) -> T:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            self.raise_faults()
            if found := find():
                return found
            if time.monotonic() > deadline:
                raise AssertionError(f"gave up waiting for {what}")
            await asyncio.sleep(0.01)

    async def wait_for_quiet(self, seconds: float = QUIET_SECONDS) -> None:
        await self.wait_for(
            "the requests to stop",
            lambda: time.monotonic() - self._last_request > seconds,
        )

    async def _settle_internal(self, *, dispatch: str | None = None, **_: Any) -> None:
        """Called by simcord after each action, to wait for the bot."""
        if dispatch != "INTERACTION_CREATE":
            return
        latest = next(reversed(self.backend.interactions.values()))
        await self.wait_for("an answer", lambda: self._is_answered(latest))
        await self.wait_for_quiet(
            QUIET_SECONDS_AFTER_DEFERRAL if latest.deferred else QUIET_SECONDS
        )

    def _is_answered(self, interaction: Interaction) -> bool:
        if not interaction.responded:
            deadline = interaction.initial_response_deadline or ""
            assert self.backend.now_iso() < deadline, "no answer within three seconds"
            return False
        # Deleting the "thinking" message also ends the wait.
        messages = self.backend.messages[interaction.channel_id]
        return not (interaction.loading and interaction.message_id in messages)

    async def _rest(self, request: web.Request) -> web.Response:
        try:
            body, files = await read_body(request)
            answer = self._answer(request, body, files)
        except simcord.BackendError as error:
            self.faults.append(f"refused {request.method} {request.path}: {error}")
            return web.json_response(error.to_json(), status=error.status)
        except Exception as error:
            self.faults.append(f"failed on {request.method} {request.path}: {error!r}")
            raise
        finally:
            self._last_request = time.monotonic()
        return web.Response(status=204) if answer is None else web.json_response(answer)

    def _answer(
        self, request: web.Request, body: Any, files: list[discord.File]
    ) -> Any:
        path = request.match_info["path"]
        has_own_token = path.startswith(("/interactions/", "/webhooks/"))
        if not has_own_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise simcord.BackendError(401, 0, "Unauthorized")
        if path == "/gateway/bot":
            limit = {
                "total": 1000,
                "remaining": 1000,
                "reset_after": 0,
                "max_concurrency": 1,
            }
            return {"url": self.gateway_url, "shards": 1, "session_start_limit": limit}
        if path.endswith("/commands"):
            # Discord allows `"min_length": null`, and simcord fails on it.
            body = without_nulls(body)
        return router.dispatch(
            self.backend,
            request.method,
            path,
            json=body,
            params=dict(request.query),
            files=files,
        )

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        session = Session(socket)
        self.backend.subscribers.append(session.dispatch)
        writer = asyncio.create_task(session.write())
        session.send(Opcode.HELLO, {"heartbeat_interval": 41250})
        try:
            async for message in socket:
                if message.type == WSMsgType.TEXT:
                    self._receive(session, message.json())
        finally:
            self.backend.subscribers.remove(session.dispatch)
            writer.cancel()
        return socket

    def _receive(self, session: "Session", frame: dict[str, Any]) -> None:
        match frame["op"]:
            case Opcode.HEARTBEAT:
                session.send(Opcode.HEARTBEAT_ACK, None)
            case Opcode.RESUME:
                session.send(Opcode.INVALIDATE_SESSION, False)
            case Opcode.IDENTIFY if frame["d"]["token"] == TOKEN:
                session.intents = discord.Intents(frame["d"]["intents"])
                self._send_ready(session)
            case op:
                self.faults.append(f"refused a gateway frame with opcode {op}")

    def _send_ready(self, session: "Session") -> None:
        backend = self.backend
        self.sessions += 1
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "application": {"id": str(backend.application_id), "flags": 0},
            "guilds": [{"id": str(id), "unavailable": True} for id in backend.guilds],
            "session_id": str(self.sessions),
            "resume_gateway_url": self.gateway_url,
        }
        session.dispatch("READY", ready)
        for guild in backend.guilds.values():
            payload = serializers.guild_create_payload(backend, guild)
            session.dispatch("GUILD_CREATE", payload)


class Session:
    """One gateway connection. Its frames are queued, since simcord cannot await."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self.intents: discord.Intents | None = None
        self._socket = socket
        self._frames: asyncio.Queue[str] = asyncio.Queue()
        self._sequence = 0

    def send(self, op: int, data: Any, **fields: Any) -> None:
        self._frames.put_nowait(json.dumps({"op": op, "d": data, **fields}))

    def dispatch(self, event: str, payload: Mapping[str, Any]) -> None:
        intent = required_intent(event, payload)
        if self.intents is not None and (not intent or getattr(self.intents, intent)):
            self._sequence += 1
            self.send(Opcode.DISPATCH, payload, t=event, s=self._sequence)

    async def write(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self._socket.send_str(await self._frames.get())


async def read_body(request: web.Request) -> tuple[Any, list[discord.File]]:
    if request.content_type != "multipart/form-data":
        return (await request.json() if request.can_read_body else None), []
    form = await request.post()
    files = [
        discord.File(io.BytesIO(part.file.read()), part.filename)
        for part in form.values()
        if isinstance(part, web.FileField)
    ]
    payload = form["payload_json"]
    assert not isinstance(payload, web.FileField), "payload_json was sent as a file"
    return json.loads(payload), files


def without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {k: without_nulls(v) for k, v in value.items() if v is not None}
    if isinstance(value, list):
        return [without_nulls(item) for item in value]
    return value
