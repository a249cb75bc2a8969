"""Saves chats as conversation tests."""

import re
import textwrap
from contextlib import suppress
from pathlib import Path
from typing import Any

from lingbot_map.dialogue.turn import HIDDEN, Turn
from lingbot_map.errors import InputError, MapError
from lingbot_map.mapfile.sources import read_bounded
from lingbot_map.mapfile.writer import dump_yaml
from lingbot_map.review.conversations import parse_conversations

_NAME_LENGTH = 60
_FIRST_ITEM = re.compile(rb"^(?:\xef\xbb\xbf)?conversations:.*?^( *)- ", re.MULTILINE | re.DOTALL)


class Recorder:
    """Adds to the end of a test file, so that what is in it stays as it is."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._sessions: dict[object, dict[str, Any]] = {}
        self._clocks: dict[object, str] = {}
        # Refuse a file now, not after the chat.
        self._addition([{"turns": [{"user": "hello"}]}])

    def add(self, turn: Turn, options: dict[str, Any]) -> None:
        """The options are those that the turn was routed with, `now` among them."""
        extra = dict(options)
        session, now = extra.pop("session") or object(), extra.pop("now").isoformat()
        new = {"name": turn.text[:_NAME_LENGTH], "now": now}
        conversation = self._sessions.setdefault(session, new)
        if self._clocks.setdefault(session, now) != now:
            extra["now"] = self._clocks[session] = now
        if HIDDEN in turn.text:
            conversation["skip"] = f"put a made-up value in place of {HIDDEN}, and remove this line"
        conversation.setdefault("turns", []).append({"user": turn.text, **extra, **_expected(turn)})

    def save(self) -> int:
        """Gives the number of conversations that were added."""
        if self._sessions:
            addition = self._addition(list(self._sessions.values()))
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as stream:
                stream.write(addition)
        return len(self._sessions)

    def _addition(self, conversations: list[dict[str, Any]]) -> bytes:
        old = read_bounded(self._path) if self._path.exists() else b""
        if not old.strip():
            return dump_yaml({"conversations": conversations}).encode()
        count = len(parse_conversations(old, self._path).spec.conversations)
        first = _FIRST_ITEM.search(old)
        text = textwrap.indent(dump_yaml(conversations), first[1].decode() if first else "")
        text = "\n" * (1 if old.endswith(b"\n") else 2) + text
        addition = text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()
        with suppress(MapError):
            grown = parse_conversations(old + addition, self._path).spec.conversations
            if len(grown) == count + len(conversations):
                return addition
        raise InputError(f"{self._path}: cannot add to its conversations; record to a new file")


def _expected(turn: Turn) -> dict[str, Any]:
    expected: dict[str, Any] = {}
    for call in turn.calls:
        slots = {name: slot.value for name, slot in call.filled.items() if not slot.sensitive}
        listed = {"skill": call.skill, "slots": slots} if slots else {"skill": call.skill}
        expected.setdefault("calls", []).append(listed)
    if turn.prompt:
        # Not the wording, which may change without the conversation changing.
        fields = turn.prompt.to_dict()
        kept = ("kind", "skill", "slot", "options", "reason")
        expected["prompt"] = {name: fields[name] for name in kept if fields.get(name)}
    return expected
