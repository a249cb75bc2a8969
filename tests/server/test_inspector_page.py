"""The inspector's page, in Chromium, against a real server."""

import json
import re
from contextlib import ExitStack

import pytest

from lingbot_map.review.picture import node_id
from tests.runtime.support import PIN, SHOP, with_skill
from tools.local_servers import HOST

pytest.importorskip("playwright")
pytest.importorskip("uvicorn")

from playwright.sync_api import expect

from tools.browser import CHROMIUM, chromium, say, wait_for_picture
from tools.local_servers import Server

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not installed")
expect.set_options(timeout=20_000)

MARKUP = '<img src=x onerror="window.ran=1"><b>&amp;</b>'


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def blank(browser):
    """A page. The test fails if a script throws or the security policy has to block something."""
    faults = []
    with browser.new_page(viewport={"width": 1440, "height": 860}) as page:
        page.on("pageerror", faults.append)
        # Refused requests, which some tests bring about, are logged too.
        page.on("console", lambda m: "Failed to load resource" in m.text or faults.append(m.text))
        yield page
    assert faults == []


@pytest.fixture(scope="module")
def shop_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inspector")
    (folder / "shop.yaml").write_text(SHOP)
    with Server(folder / "server.log", folder / "shop.yaml", "--inspect") as server:
        yield server


@pytest.fixture
def page(blank, shop_server):
    blank.goto(f"http://{HOST}:{shop_server.port}/")
    wait_for_picture(blank)
    return blank


@pytest.fixture
def inspect(blank, serve, shop):
    """Opens `blank` on a server of its own, for a map that is written to `shop`."""
    with ExitStack() as stack:

        def start(source, *arguments):
            shop.write_text(source)
            server = stack.enter_context(serve(shop, "--inspect", *arguments))
            blank.goto(f"http://{HOST}:{server.port}/")
            return server

        yield start


def lit_edges(page):
    wait_for_picture(page)
    return set(page.locator(".edge.lit title").all_text_contents())


def node(page, name):
    return page.locator(f"#{node_id(name)}")


def test_a_turn_shows_its_path_candidates_and_slots(page):
    say(page, "ship a parcel")
    assert lit_edges(page) == {"intent: entry → ship", "slot: ship → ship.ask_city"}
    assert page.locator(".badge.step").all_text_contents() == ["1", "2"]
    expect(page.locator(".candidate")).to_have_text(re.compile("taken.*1.00.*alias.*ship a parcel"))
    say(page, "Oslo")
    expect(page.locator(".pending tr")).to_have_text(["cityOslo", "dayneeds date"])
    expect(page.locator(".pending .asked th")).to_have_text("day")


def test_buttons_answer_and_an_earlier_turn_comes_back(page):
    say(page, "pay a bill", "40")
    page.get_by_role("button", name="Yes").click()
    expect(page.locator(".call")).to_have_text("payamount=40")
    expect(page.locator("#turns .reply")).to_have_count(0)
    page.locator(".turn").first.click()
    expect(page.locator("#turn-title")).to_contain_text("Turn 1")
    assert lit_edges(page) == {"intent: entry → pay", "slot: pay → pay.ask_amount"}


def test_a_new_conversation_forgets_the_open_question(page):
    say(page, "pay a bill")
    page.get_by_role("button", name="New conversation").click()
    assert lit_edges(page) == set()
    say(page, "40")
    expect(page.locator(".bot small")).to_have_text("fallback")


def test_a_sensitive_value_is_nowhere_and_is_not_replayed(page):
    say(page, "unlock my card")
    page.fill("#message", PIN)
    expect(page.locator("#message")).to_have_css("-webkit-text-security", "disc")
    say(page, PIN, "Oslo")
    expect(page.locator(".user")).to_have_text(["unlock my card", "***", "Oslo"])
    for turn in page.locator(".turn").all():
        turn.click()
        wait_for_picture(page)
        assert PIN not in page.content()
    assert page.evaluate("sessionStorage.length + localStorage.length") == 0
    page.get_by_role("button", name="Replay").click()
    expect(page.locator("#chat-note")).to_contain_text("hidden value")
    expect(page.locator(".user")).to_have_text(["unlock my card"])


def test_a_refused_message_stays_in_the_box(page):
    page.fill("#message", "x" * 4001)
    page.press("#message", "Enter")
    expect(page.locator("#chat-note")).to_contain_text("the limit is 4,000")
    expect(page.locator("#message")).to_have_value("x" * 4001)


def test_pan_and_zoom(page):
    skill = node(page, "pay").locator("text").first
    start = skill.bounding_box()
    x, y = start["x"] + 5, start["y"] + 5
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 50, y + 30, steps=3)
    page.mouse.up()
    assert skill.bounding_box()["x"] == pytest.approx(start["x"] + 50, abs=3)
    expect(page.locator("#skill")).to_be_hidden()  # a drag is no click
    page.keyboard.press("ArrowRight")
    assert skill.bounding_box()["x"] == pytest.approx(start["x"] - 30, abs=3)
    page.mouse.wheel(0, -120)
    expect(page.locator("#layer")).to_have_attribute("transform", re.compile(r"scale\(1\.[3-9]"))
    page.get_by_label("Zoom in", exact=True).click()
    assert skill.bounding_box()["width"] > start["width"] * 1.6
    page.get_by_role("button", name="Fit").click()
    assert skill.bounding_box() == pytest.approx(start, abs=3)


def test_a_skill_opens_its_card(page):
    node(page, "hours").click()
    expect(page.locator("#skill")).to_contain_text("shop.yaml:6")
    page.locator("#skill .reply").click()
    expect(page.locator(".call")).to_have_text("shop.hours")
    expect(page.locator("#skill")).to_be_hidden()


def test_markup_stays_text(blank, inspect, shop):
    note = {"required": True, "ask_text": MARKUP}
    skill = {"title": MARKUP, "description": MARKUP, "slots": {"note": note}}
    skill |= {"aliases": ["take a note"], "examples": [MARKUP]}
    source = {"settings": {"encoder": "none"}, "skills": {"noting": skill}}
    inspect(json.dumps(source))
    expect(blank.locator("#starters .reply")).to_have_text(MARKUP)
    answer = "milk <script>alert(1)</script> eggs"
    say(blank, "take a note", answer)
    expect(blank.locator(".user").last).to_have_text(answer)
    expect(blank.locator(".bot")).to_contain_text(MARKUP)
    expect(blank.locator(".calls td b")).to_have_text(answer)
    expect(node(blank, "noting")).to_contain_text("<img src=x")
    blank.locator(".turn").first.click()
    blank.locator(".candidate").get_by_role("button", name=MARKUP).click()
    expect(blank.locator("#skill > p.note")).to_have_text(MARKUP)
    say(blank, MARKUP)
    expect(blank.locator(".evidence").last).to_contain_text(MARKUP)
    shop.write_text(json.dumps(source | {MARKUP: 1}))
    expect(blank.locator("#problems")).to_contain_text("<img src=x")
    assert blank.locator("body :is(img, script):not(#top > img)").count() == 0
    assert blank.evaluate("window.ran") is None


def test_it_follows_edits_errors_and_the_server(blank, inspect, shop):
    server = inspect(SHOP)
    say(blank, "refund")
    blank.get_by_role("button", name="All skills").click()
    shop.write_text(SHOP.replace("handler:", "handlr:"))
    expect(blank.locator("#problems li")).to_have_text(re.compile(r"shop\.yaml:6.*handlr"))
    expect(node(blank, "hours")).to_be_visible()
    shop.write_text(with_skill("refund"))
    expect(node(blank, "refund")).to_be_visible()
    expect(blank.locator("#problems")).to_be_hidden()
    expect(blank.locator("#turn-title")).to_contain_text("on version")
    blank.get_by_role("button", name="Replay").click()
    expect(blank.locator(".call")).to_have_text("refund")
    server.stop()
    expect(blank.locator("#status")).to_have_text("the server does not answer")


def test_the_token_is_asked_for_once(blank, inspect):
    inspect(SHOP, "--token", "s3cret")
    blank.fill("#token", "wrong")
    blank.press("#token", "Enter")
    expect(blank.locator("#token-note")).to_have_text("That token was refused.")
    blank.fill("#token", "s3cret")
    blank.press("#token", "Enter")
    expect(node(blank, "hours")).to_be_visible()
    blank.reload()
    say(blank, "opening hours")
    expect(blank.locator(".call")).to_have_text("shop.hours")


def test_300_skills(blank, inspect):
    skills = {f"s{n}": {"namespace": f"area{n // 20}", "aliases": [f"job {n}"]} for n in range(300)}
    inspect(json.dumps({"settings": {"encoder": "none"}, "skills": skills}))
    expect(blank.locator(".node.group")).to_have_count(15)
    node(blank, "entry.group.area7").click()
    expect(blank.locator("#count")).to_have_text("20 of 300 skills")
    blank.fill("#find", "job 155")
    expect(blank.locator(".node.skill > title")).to_have_text(["s155"])
    blank.get_by_role("button", name="All skills").click()
    say(blank, "job 299")
    expect(blank.locator(".node.skill")).to_have_count(300)
    expect(node(blank, "s299")).to_be_in_viewport(ratio=1)
    assert node(blank, "s299").bounding_box()["width"] > 120  # large enough to read
