import json
from itertools import count
from textwrap import dedent

import pytest

from lingbot_map import Router
from lingbot_map.importers.importing import import_map


class Result:
    def __init__(self, imported, folder):
        self.format, self.spec, self.folder = imported.format, imported.spec, folder
        self.skills, self.entities = self.spec.skills, self.spec.entities
        self.notes = [f"{n.where}: {n.what}: {' | '.join(n.items)}" for n in imported.notes]

    def noted(self, *words):
        return any(all(word in note for word in words) for note in self.notes)

    def chat(self, *messages):
        with Router.load(self.folder) as router:
            return [router.route(message, session="user") for message in messages]


@pytest.fixture
def project(tmp_path):
    """Writes files into a new folder. What is neither text nor bytes is saved as JSON."""
    numbers = count()

    def write(files):
        folder = tmp_path / f"source{next(numbers)}"
        for name, content in files.items():
            if not isinstance(content, bytes):
                content = dedent(content) if isinstance(content, str) else json.dumps(content)
                content = content.encode()
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        return folder

    return write


@pytest.fixture
def imported(project, tmp_path):
    """Imports a path, a folder of these files or, given a name, that one file."""
    numbers = count()

    def run(source, name=None):
        if name:
            source = project({name: source}) / name
        elif isinstance(source, dict):
            source = project(source)
        folder = tmp_path / f"map{next(numbers)}"
        return Result(import_map(source, folder), folder)

    return run
