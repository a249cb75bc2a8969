"""`lingbot-map serve`."""

from pathlib import Path
from typing import Any

import click

from lingbot_map.cli.common import Command, map_argument
from lingbot_map.cli.handlers import handlers_option
from lingbot_map.extras import needs_extra


@click.command("serve", cls=Command, context_settings={"show_default": True})
@map_argument
@click.option("--host", default="127.0.0.1", help="Any address but loopback needs a token.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, metavar="PORT")
@click.option(
    "--store",
    metavar="URL",
    envvar="LINGBOT_MAP_STORE",
    show_envvar=True,
    help="sqlite:///PATH or redis://HOST:PORT/DB. Left out: memory.",
)
@click.option("--workers", type=click.IntRange(1), default=1, help="More than one needs --store.")
@click.option(
    "--token",
    envvar="LINGBOT_MAP_TOKEN",
    show_envvar=True,
    help="The bearer token to ask for. Prefer the variable: other users can see arguments.",
)
@click.option(
    "--allow-host", metavar="NAME", multiple=True, help="A Host to accept, as from a proxy."
)
@click.option("--watch/--no-watch", default=True, help="Reload the map when it changes.")
@click.option("--turn-log", metavar="FILE", help="Append each turn to this file as a JSON line.")
@click.option("--inspect", is_flag=True, help="Serve the inspector, a page to try the map on.")
@handlers_option
def command(map_path: Path, **settings: Any) -> None:
    """Serve MAP over HTTP. The API is described at /openapi.json."""
    with needs_extra("server"):
        from lingbot_map.server.launch import Settings, serve

    serve(Settings(str(map_path), **settings))
