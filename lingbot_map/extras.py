"""Optional packages fail with the command that installs them."""

from collections.abc import Iterator
from contextlib import contextmanager

from lingbot_map.errors import MissingExtraError


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap the imports that only the named extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"{error.name} is not installed. In the lingbot-map folder, run: "
            f'pip install ".[{extra}]"'
        ) from None
