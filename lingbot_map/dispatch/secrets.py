"""Keeping sensitive slot values and the environment's values out of what is shown."""

import json
import logging
import re
import traceback
from collections.abc import Collection, Iterator, Mapping
from typing import Any
from urllib.parse import quote, quote_plus

from lingbot_map.dialogue.turn import HIDDEN, Call
from lingbot_map.errors import InputError

logger = logging.getLogger("lingbot_map")

_VARIABLE = re.compile(r"\$\{([^{}]*)\}")
_UNMISTAKABLE_LENGTH = 8


class Params(dict[str, Any]):
    """A skill's `params`. Printing it shows the keys alone."""

    def __repr__(self) -> str:
        return repr(dict.fromkeys(self, HIDDEN))


def filled_in(data: Any, env: Mapping[str, str | None], used: list[str]) -> Any:
    """A copy with each ${NAME} replaced, and noted in `used`. `env` is what the host listed."""

    def value_of(match: re.Match[str]) -> str:
        name = match[1]
        if name not in env:
            raise InputError(f"the host does not let maps read {name}; list it in `env`")
        if (value := env[name]) is None:
            raise InputError(f"the environment variable {name} is not set")
        used.append(value)
        return value

    if isinstance(data, Mapping):
        return Params({key: filled_in(item, env, used) for key, item in data.items()})
    if isinstance(data, list | tuple):
        return [filled_in(item, env, used) for item in data]
    return _VARIABLE.sub(value_of, data) if isinstance(data, str) else data


def sensitive_values(call: Call) -> list[str]:
    return [
        text
        for name, slot in call.filled.items()
        if slot.sensitive
        for text in _texts([slot.value, call.slots.get(name)])
    ]


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    elif value is not None:
        yield str(value)


def scrubbed(data: Any, secrets: Collection[str]) -> Any:
    """Text or JSON data without the secrets, as they are or as Python, JSON or a URL quote them."""
    if not secrets:
        return data
    forms = {
        form
        for text in filter(None, secrets)
        for form in (text, repr(text)[1:-1], json.dumps(text)[1:-1], *_in_urls(text))
    }
    pattern = "|".join(map(_pattern, sorted(forms, key=len, reverse=True)))
    return _without(data, re.compile(pattern, re.IGNORECASE)) if forms else data


def _pattern(secret: str) -> str:
    """A short one would turn up by chance inside other words and numbers."""
    if len(secret) >= _UNMISTAKABLE_LENGTH:
        return re.escape(secret)
    before, after = ("[0-9]" if edge.isdigit() else "[a-z]" for edge in (secret[0], secret[-1]))
    return f"(?<!{before}){re.escape(secret)}(?!{after})"


def _in_urls(text: str) -> tuple[str, str]:
    return quote(text, errors="replace"), quote_plus(text, errors="replace")


def _without(data: Any, secret: re.Pattern[str]) -> Any:
    if isinstance(data, dict):
        return {_without(key, secret): _without(item, secret) for key, item in data.items()}
    if isinstance(data, list):
        return [_without(item, secret) for item in data]
    if isinstance(data, str):
        return secret.sub(HIDDEN, data)
    return HIDDEN if type(data) in (int, float) and secret.search(str(data)) else data


def log_exception(heading: str, error: BaseException, secrets: Collection[str]) -> None:
    """An exception may quote a secret in any form, so near one only its type and frames are kept.

    It is logged as text: log handlers that get the exception itself may read its frames' locals.
    """
    if secrets:
        frames = traceback.format_tb(error.__traceback__)
        lines = [*frames, f"{type(error).__name__} (its text may hold a secret, and is left out)"]
    else:
        lines = traceback.format_exception(error)
    logger.error("%s\n%s", heading, "".join(lines).rstrip())
