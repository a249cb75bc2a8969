from datetime import datetime, timedelta

import pytest

from lingbot_map import Router


class Chat:
    """One conversation, on a clock that moves only when told to."""

    def __init__(self, router):
        self.router = router
        self.now = datetime(2027, 1, 6, 10)
        self.state = None

    def say(self, *messages, **options):
        for message in messages:
            turn = self.router.step(self.state, message, now=self.now, **options)
            self.state = turn.state
            for step in turn.trace:
                assert self.router.graph.has_edge(step.source, step.target, step.edge), step
        return turn

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)


@pytest.fixture(scope="session")
def bank_router(maps):
    return Router.load(maps / "bank-en")


@pytest.fixture(scope="session")
def home_router(maps):
    return Router.load(maps / "home-zh")


@pytest.fixture
def bank(bank_router):
    return Chat(bank_router)


@pytest.fixture
def home(home_router):
    return Chat(home_router)


@pytest.fixture
def chat_with():
    """A chat with a map of these skills, matched by words alone."""

    def start(skills, settings=None, **parts):
        settings = {"encoder": "none", "timezone": "UTC"} | (settings or {})
        return Chat(Router.from_dict({"settings": settings, "skills": skills, **parts}))

    return start
