"""A member of the server, who acts only on what they can see."""

import re
from collections.abc import Callable
from typing import Any

import simcord
from simcord.backend.models import Message
from simcord.components import walk_components
from simcord.enums import ComponentType

from bridge import Bridge
from transcript import message_text

Control = dict[str, Any]


class Person:
    """Each action returns once the bot has answered and gone quiet."""

    def __init__(
        self,
        bridge: Bridge,
        member: simcord.MemberActor,
        channel: simcord.ChannelHandle,
    ) -> None:
        self.member = member
        self.name = member.name
        self.channel = channel
        self.last_answer: simcord.InteractionResult | None = None
        self._bridge = bridge
        self._main_channel = channel

    def messages(self) -> list[Message]:
        """Those in the channel or thread where this person is, oldest first."""
        return self._messages_in(self.channel)

    async def sees(self, text: str) -> Message:
        """Waits until the newest message, or the board it pings for, holds the text.

        A mention reads `@Ann`.
        """

        def find() -> Message | None:
            newest = self.messages()[-2:]
            if newest and not is_ping_line(newest[-1]):
                newest = newest[-1:]
            return next((m for m in newest if text in self._text(m)), None)

        return await self._bridge.wait_for(f"{self.name} to see {text!r}", find)

    async def slash(self, command: str, /, **options: Any) -> None:
        self.last_answer = await self.member.slash(self.channel, command, **options)

    async def suggestions(self, command: str, option: str, typed: str) -> list[str]:
        choices = await self.member.autocomplete(self.channel, command, option, typed)
        return [choice["name"] for choice in choices]

    async def tap(self, label: str) -> None:
        await self._use(*await self._find(label, lambda c: c.get("label") == label))

    async def pick(self, entry: str, menu: str = "") -> None:
        """Picks by value or label, in a menu whose placeholder holds `menu`."""

        def offers_it(control: Control) -> bool:
            named = menu in (control.get("placeholder") or "")
            return named and value_of(entry, control) is not None

        await self._use(*await self._find(entry, offers_it), entry)

    async def add_letter(self, letter: str) -> None:
        """Uses the letter's button, or else its menu, or else looks behind More."""
        label = letter.upper()

        def offers_it(control: Control) -> bool:
            return control.get("label") == label or bool(value_of(label, control))

        def leads_to_it(control: Control) -> bool:
            return offers_it(control) or control.get("label") == "More"

        message, control = await self._find(label, leads_to_it)
        if not any(map(offers_it, walk_components(message.components))):
            await self._use(message, control)
        await self._use(*await self._find(label, offers_it), label)

    async def type(self, *texts: str) -> None:
        """Submits the open form, with one text for each field from the top."""
        form = self.last_answer
        assert form and form.modal, f"{self.name} has no form open"
        fields = [
            control["custom_id"]
            for control in walk_components(form.modal["components"])
            if control["type"] == ComponentType.TEXT_INPUT
        ]
        assert len(texts) <= len(fields), f"the form has {len(fields)} field(s)"
        self.last_answer = await self.member.submit_modal(
            form, dict(zip(fields, texts))
        )

    async def go_to_table(self) -> None:
        """Enters the thread in which this person was most recently named."""
        name = re.compile(rf"\b{re.escape(self.name)}\b")

        def find() -> simcord.ChannelHandle | None:
            threads = {
                message.id: thread
                for thread in self._main_channel.threads
                for message in self._messages_in(thread)
                if name.search(self._text(message))
            }
            return threads[max(threads)] if threads else None

        self.channel = await self._bridge.wait_for(f"{self.name}'s table", find)

    def go_to_channel(self) -> None:
        self.channel = self._main_channel

    def _messages_in(self, channel: simcord.ChannelHandle) -> list[Message]:
        messages = self._bridge.backend.messages[channel.id].values()
        return [message for message in messages if message.visible_to(self.member.id)]

    def _text(self, message: Message) -> str:
        return message_text(self._bridge.backend, message)

    async def _find(
        self, name: str, wanted: Callable[[Control], bool]
    ) -> tuple[Message, Control]:
        """Waits for such a control, and takes the first on the newest message."""

        def find() -> tuple[Message, Control] | None:
            for message in reversed(self.messages()):
                for control in filter(wanted, walk_components(message.components)):
                    return message, control
            return None

        return await self._bridge.wait_for(f"{self.name} to be offered {name!r}", find)

    async def _use(self, message: Message, control: Control, entry: str = "") -> None:
        shown, id = simcord.ResponseMessage(self._bridge, message), control["custom_id"]
        if control["type"] == ComponentType.BUTTON:
            self.last_answer = await self.member.click(shown, custom_id=id)
        else:
            values = [value_of(entry, control)]
            self.last_answer = await self.member.select(shown, values, custom_id=id)


def is_ping_line(message: Message) -> bool:
    return bool(message.mention_user_ids) and not (message.embeds or message.components)


def value_of(entry: str, menu: Control) -> str | None:
    for option in menu.get("options") or []:
        if entry in (option["value"], option["label"]):
            return str(option["value"])
    return None
