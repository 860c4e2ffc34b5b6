"""Writes messages as plain text, for tests to search and people to read."""

import re
from collections.abc import Iterator
from typing import Any

from simcord.backend import Backend
from simcord.backend.models import Message
from simcord.components import walk_components


def message_text(backend: Backend, message: Message) -> str:
    lines = [message.content]
    for embed in message.embeds:
        lines += [f"| {line}" for part in parts(embed) for line in part.splitlines()]
    lines += [f"(file: {file['filename']})" for file in message.attachments]
    for row in message.components:
        controls = (item for item in walk_components(row) if item is not row)
        lines.append(" ".join(map(control_text, controls)))

    def name(mention: re.Match[str]) -> str:
        sign, id = mention[1], int(mention[2])
        named = backend.users.get(id) if sign == "@" else backend.channels.get(id)
        return f"{sign}{named.name if named else id}"

    return re.sub(r"<([@#])(\d+)>", name, "\n".join(filter(None, lines)))


def channel_text(backend: Backend, messages: list[Message]) -> str:
    def heading(message: Message) -> str:
        notes = [f"pings {backend.users[id].name}" for id in message.ping_user_ids]
        if message.is_ephemeral and message.interaction_metadata:
            notes.append(f"only {message.interaction_metadata['user']['username']}")
        return f"--- {', '.join(notes)}".rstrip()

    return "\n".join(f"{heading(m)}\n{message_text(backend, m)}" for m in messages)


def parts(embed: dict[str, Any]) -> Iterator[str]:
    yield (embed.get("author") or {}).get("name", "")
    yield embed.get("title") or ""
    yield embed.get("description") or ""
    for field in embed.get("fields") or []:
        yield f"{field['name']}\n{field['value']}"
    yield (embed.get("footer") or {}).get("text", "")


def control_text(control: dict[str, Any]) -> str:
    label = control.get("label") or f"{control.get('placeholder', '')} v"
    return f"[{label}{' (disabled)' if control.get('disabled') else ''}]"
