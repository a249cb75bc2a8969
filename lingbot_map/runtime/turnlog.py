"""One JSON line for each turn, with what a replay needs and no sensitive value."""

import json
import logging
import os
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, BinaryIO

from lingbot_map.dialogue.options import Options
from lingbot_map.dialogue.turn import Turn
from lingbot_map.errors import InputError
from lingbot_map.mapfile.specs import MapSpec

logger = logging.getLogger("lingbot_map")


class TurnLog:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path = Path(path).absolute()
        self._failing = False
        try:
            self._open().close()
        except OSError as error:
            raise InputError(f"{path}: cannot write the turn log: {error.strerror}") from None

    def write(self, turn: Turn, session: str | None, options: Options, spec: MapSpec) -> None:
        try:
            line = _line(turn, session, options, spec)
            # Opened for each line, so it follows a rotation; one write, so processes can share it.
            with self._open() as file:
                file.write(line)
        except (OSError, ValueError) as error:  # ValueError: an option that JSON cannot hold
            # The state is saved by now, so raising would lose the turn's calls.
            if not self._failing:
                logger.error("%s: cannot write the turn log: %s", self._path, error)
            self._failing = True
        else:
            self._failing = False

    def _open(self) -> BinaryIO:
        return open(self._path, "ab", 0, opener=lambda path, flags: os.open(path, flags, 0o600))


def _line(turn: Turn, session: str | None, options: Options, spec: MapSpec) -> bytes:
    entry = {
        "now": datetime.fromtimestamp(turn.state.at, UTC).isoformat(),
        # A replay joins the lines that have no session into one conversation.
        "session": session or f"none-{os.urandom(6).hex()}",
        **_replayable(options, spec),
        **turn.to_dict(hide_sensitive=True),
    }
    return (json.dumps(entry, ensure_ascii=False) + "\n").encode(errors="backslashreplace")


def _replayable(options: Options, spec: MapSpec) -> dict[str, Any]:
    """The options as JSON, less the host's values for sensitive slots."""
    from pydantic_core import to_jsonable_python

    kept: dict[str, Any] = {
        name: value
        for name, value in options.items()
        if value is not None and name not in ("now", "judge", "entities", "known")
    }
    entities, known = options.get("entities"), options.get("known")
    if entities or known:
        secret = {
            (skill_id, name): slot.type
            for skill_id, skill in spec.skills.items()
            for name, slot in skill.slots.items()
            if slot.sensitive
        }
        if entities:
            kept["entities"] = {k: v for k, v in entities.items() if k not in secret.values()}
        if known:
            kept["known"] = {
                skill: {name: value for name, value in slots.items() if (skill, name) not in secret}
                for skill, slots in known.items()
                if skill in spec.skills
            }
    return dict(to_jsonable_python(kept, timedelta_mode="float", fallback=_plain))


def _plain(value: Any) -> Any:
    return list(value) if hasattr(value, "__iter__") else str(value)
