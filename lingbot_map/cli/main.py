"""`lingbot-map`: each command is the `command` of its own module."""

from importlib import import_module

import click

from lingbot_map.cli.common import Command

_MODULES = "init check test export eval_ tune diff suggest import_ schema serve"
_COMMANDS = {module.rstrip("_"): f"lingbot_map.cli.{module}" for module in _MODULES.split()}


class _Commands(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(_COMMANDS[cmd_name]).command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0]
        if name in _COMMANDS or name.startswith("-") or ctx.resilient_parsing:
            return super().resolve_command(ctx, args)
        from lingbot_map.mapfile.validation import did_you_mean

        hint = did_you_mean(name, _COMMANDS) or "; to chat with a map, run map-trace"
        raise click.UsageError(f"there is no command {name!r}{hint}", ctx)


@click.group("lingbot-map", cls=_Commands)
@click.version_option(package_name="lingbot-map")
def main() -> None:
    """Start, check, test, draw, measure and serve a map. To chat with one, run map-trace.

    Exit codes: 0 fine, 1 findings or failed tests, 2 unusable input.
    """
