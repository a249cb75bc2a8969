"""`--handlers`, for the commands that can run skills."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

if TYPE_CHECKING:
    from lingbot_map.dispatch import Reply
    from lingbot_map.router import Router


def _importable(_: click.Context, __: click.Parameter, given: str | None) -> str | None:
    """A package's name, from that or from its path. Workers inherit the search path."""
    if given is None:
        return None
    path = Path(given)
    if path.name == given and path.suffix != ".py":
        sys.path.append(str(Path.cwd()))
        return given
    if not path.exists():
        raise click.BadParameter(f"there is no file or folder {given}")
    path = path.resolve()
    sys.path.append(str(path.parent))
    # Python's own modules and installed ones come first, so that this folder hides none of them.
    found = find_spec(path.stem) if "." not in path.stem else None
    places = [found.origin, *(found.submodule_search_locations or ())] if found else []
    if path not in (Path(place).resolve() for place in places if place):
        raise click.BadParameter(f"`import {path.stem}` would not give {given}; rename it")
    return path.stem


handlers_option = click.option(
    "--handlers",
    metavar="PACKAGE",
    callback=_importable,
    help="Run the calls with the handlers in this Python package: its name or its path.",
)


class Running(NamedTuple):
    """The options of `map-trace` that make it run the calls."""

    run: bool
    handlers: str | None
    user: str | None
    labels: tuple[str, ...]

    def check(self, *, recording: bool) -> None:
        if self.run != bool(self.handlers):
            raise click.UsageError("--run and --handlers go together")
        if (self.labels and self.user is None) or (self.user is not None and not self.run):
            raise click.UsageError("--label needs --user, which needs --run")
        if self.run and recording:
            raise click.UsageError("a test runs no handler, so --record cannot go with --run")

    @contextmanager
    def start(self, router: Router) -> Iterator[Callable[..., Reply] | None]:
        """What takes a turn and runs its calls, if they are to be run."""
        if not self.handlers:
            yield None
            return
        from lingbot_map.dispatch import Dispatcher, User

        user = None if self.user is None else User(self.user, self.labels)
        with Dispatcher.from_package(router, self.handlers) as dispatcher:
            yield partial(dispatcher.handle, user=user)
