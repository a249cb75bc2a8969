"""`lingbot-map`: each command is the `command` of its own module."""

import keyword
from importlib import import_module

import click

from lingbot_map.cli.common import Command

_COMMANDS = "init check test export eval tune diff suggest import schema serve"


def _module(name: str) -> str:
    return f"lingbot_map.cli.{name}" + "_" * (keyword.iskeyword(name) or name == "eval")


class _Commands(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS.split()

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(_module(cmd_name)).command
        return command


@click.group("lingbot-map", cls=_Commands)
@click.version_option(package_name="lingbot-map")
def main() -> None:
    """Start, check, test, draw, measure and serve a map. To chat with one, run map-trace.

    Exit codes: 0 fine, 1 findings or failed tests, 2 unusable input.
    """
