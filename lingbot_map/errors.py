"""Every error that a user can cause or mend. Each message is fit to print as it is."""

from collections.abc import Iterable
from typing import NamedTuple


class LingbotError(Exception):
    """The base of this package's errors."""


class Problem(NamedTuple):
    """One thing that is wrong with a file, and where."""

    message: str
    file: str | None = None
    line: int | None = None
    path: str = ""  # such as skills.weather.aliases[0]

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        return ": ".join(part for part in (place, self.path, self.message) if part)


class MapError(LingbotError):
    """A map that cannot be used, with all of its problems."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class InputError(LingbotError, ValueError):
    """A message, option, state or data file that cannot be used. Nothing was changed."""


class EncoderError(LingbotError):
    """A model that cannot be fetched or run."""


class StoreError(LingbotError):
    """A session store that cannot be read or written. The turn gave no calls."""


class MissingExtraError(LingbotError, ImportError):
    """A feature whose optional packages are not installed."""
