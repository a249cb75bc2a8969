"""`lingbot-map schema`: the JSON Schema with which an editor completes and checks a map."""

import click

from lingbot_map.cli.common import Command, print_json


@click.command("schema", cls=Command)
@click.option("--tests", is_flag=True, help="The schema of *.test.yaml instead.")
def command(tests: bool) -> None:
    """Print the JSON Schema of a map, for editors."""
    from lingbot_map.mapfile.schema import json_schema
    from lingbot_map.mapfile.specs import MapSpec
    from lingbot_map.review.conversations import Conversations

    print_json(json_schema(Conversations if tests else MapSpec))
