"""Retakes the picture of the inspector in the docs: python -m tools.screenshot"""

from pathlib import Path
from tempfile import TemporaryDirectory

from tools.browser import chromium, say
from tools.local_servers import HOST, Server

ROOT = Path(__file__).parent.parent
TARGET = ROOT / "docs/images/inspector.png"
CONVERSATION = [
    "wire 40 dollars to Carol",
    "no, make it 60",
    "yes",
    "I need a flight from Boston to Denver on Friday",
    "wait, will it snow in Denver on Friday?",
]
# Round corners. With no overflow of its own, the root would take over that of the body.
_FRAME = """
    document.documentElement.style.overflow = "hidden";
    document.body.style.cssText = "border: 1px solid #abc; border-radius: 12px; overflow: hidden";
    document.querySelector("main").style.background = "white";
    document.activeElement.blur();
"""


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder) / "server.log", ROOT / "maps/bank-en", "--inspect") as server,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1440, "height": 846}, device_scale_factor=4 / 3)
        page.goto(f"http://{HOST}:{server.port}/")
        say(page, *CONVERSATION)
        page.evaluate(_FRAME)
        size = len(page.screenshot(path=TARGET, omit_background=True))
    print(f"{TARGET}: {size // 1000} kB")


if __name__ == "__main__":
    main()
