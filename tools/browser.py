"""The inspector in a headless Chromium, for its tests and its screenshot."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, expect, sync_playwright

CHROMIUM = shutil.which("chromium")
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@contextmanager
def chromium() -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE) as browser,
    ):
        yield browser


def say(page: Page, *messages: str) -> None:
    """Types each message, and waits for its turn and its picture."""
    for message in messages:
        turns = page.locator(".turn").count()
        page.fill("#message", message)
        page.press("#message", "Enter")
        page.locator(".turn").nth(turns).wait_for()
        wait_for_picture(page)


def wait_for_picture(page: Page) -> None:
    expect(page.locator("#canvas")).to_have_attribute("aria-busy", "false", timeout=30_000)
