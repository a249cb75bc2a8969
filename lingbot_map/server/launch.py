"""Runs the application on uvicorn, in one process or several."""

import json
import logging
import os
import signal
import socket
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager
from dataclasses import asdict, dataclass, field
from tempfile import TemporaryDirectory

import uvicorn
from starlette.applications import Starlette
from uvicorn.config import LOGGING_CONFIG

from lingbot_map.errors import InputError, LingbotError
from lingbot_map.router import Router
from lingbot_map.runtime.stores import is_memory
from lingbot_map.server.app import create_app
from lingbot_map.server.guard import is_loopback
from lingbot_map.server.inspector.endpoints import inspector_endpoints
from lingbot_map.server.prometheus import SHARED_FOLDER_VARIABLE

logger = logging.getLogger("lingbot_map")

SHUTDOWN_SECONDS = 30
RESTART_PAUSE_SECONDS = 3
_SETTINGS_VARIABLE = "LINGBOT_MAP_WORKER_SETTINGS"


@dataclass(frozen=True)
class Settings:
    """All that a worker needs to build the application. It gets them as JSON."""

    map: str
    host: str
    port: int
    workers: int
    store: str | None = field(repr=False)
    token: str | None = field(repr=False)
    allow_host: Sequence[str]
    watch: bool
    turn_log: str | None
    inspect: bool
    handlers: str | None


def serve(settings: Settings) -> None:
    _check(settings)
    # Built here for several workers too: a bad map is reported once, and the caches get filled.
    app = build_app(settings)
    if settings.workers == 1:
        _run(app, settings)
        return
    app.state.router.close()
    del app
    with TemporaryDirectory(prefix="lingbot-map-metrics-") as folder:
        os.environ[SHARED_FOLDER_VARIABLE] = folder
        os.environ[_SETTINGS_VARIABLE] = json.dumps(asdict(settings))
        _run(f"{__name__}:{worker_app.__name__}", settings)


def worker_app() -> Starlette:
    try:
        return build_app(Settings(**json.loads(os.environ[_SETTINGS_VARIABLE])))
    except LingbotError as error:
        # It replaces one that died. The others go on serving, and uvicorn starts it again.
        logger.error("this worker cannot start:\n%s", error)
        time.sleep(RESTART_PAUSE_SECONDS)
        sys.exit(1)


def build_app(settings: Settings) -> Starlette:
    router = Router.load(
        settings.map, watch=settings.watch, store=settings.store, turn_log=settings.turn_log
    )
    endpoints = [*inspector_endpoints()] if settings.inspect else []
    with ExitStack() as stack:
        stack.enter_context(router)
        if settings.handlers:
            from lingbot_map.dispatch import Dispatcher
            from lingbot_map.server.dispatching import dispatch_endpoints

            dispatcher = stack.enter_context(Dispatcher.from_package(router, settings.handlers))
            endpoints += dispatch_endpoints(dispatcher)
        resources = stack.pop_all()

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with resources:
            yield

    hosts = settings.allow_host if settings.allow_host or is_loopback(settings.host) else None
    return create_app(
        router, token=settings.token, hosts=hosts, endpoints=endpoints, lifespan=lifespan
    )


def _check(settings: Settings) -> None:
    if not settings.token and not is_loopback(settings.host):
        raise InputError(
            f"other machines can reach {settings.host!r}, so it needs a token: "
            "set LINGBOT_MAP_TOKEN"
        )
    if settings.workers > 1 and is_memory(settings.store):
        raise InputError(
            "several workers cannot share the memory store: "
            "add --store sqlite:///sessions.db or --store redis://HOST"
        )
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        socket.create_server((settings.host, settings.port), family=family).close()
    except OSError as error:
        raise InputError(f"cannot listen on {settings.host}:{settings.port}: {error}") from None


def _run(app: Starlette | str, settings: Settings) -> None:
    # After a clean shutdown uvicorn raises the signal again, which would look like a crash.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    ours = {"lingbot_map": {"handlers": ["default"], "level": "INFO", "propagate": False}}
    uvicorn.run(
        app,
        factory=isinstance(app, str),
        host=settings.host,
        port=settings.port,
        workers=settings.workers,
        log_config=LOGGING_CONFIG | {"loggers": LOGGING_CONFIG["loggers"] | ours},
        access_log=False,  # paths hold session ids
        ws="none",
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        timeout_worker_healthcheck=60,  # a worker that is building a large map answers late
    )
