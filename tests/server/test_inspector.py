"""The inspector's endpoints. Its page is tested in a browser, in test_inspector_page.py."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map import Router
from lingbot_map.errors import EncoderError
from tests.runtime.support import PIN, SHOP

pytest.importorskip("starlette")

from starlette.testclient import TestClient

from lingbot_map.server.app import create_app
from lingbot_map.server.inspector.endpoints import inspector_endpoints
from lingbot_map.server.inspector.maps import describe_problems

HOME = {
    "settings": {"encoder": "none"},
    "skills": {
        "lamp": {"namespace": "living", "aliases": ["开灯"], "title": "客厅灯"},
        "oven_lamp": {"namespace": "kitchen", "aliases": ["开灯"], "title": "烤箱灯"},
        "oven": {"namespace": "kitchen", "aliases": ["预热"], "confirm_text": "预热吗？"},
        "water": {
            "aliases": ["order water"],
            "negative_keywords": ["sparkling"],
            "slots": {"chilled": {"type": "boolean", "required": True}},
        },
        "door": {
            "aliases": ["open the door"],
            "slots": {"armed": {"type": "boolean", "required": True, "sensitive": True}},
        },
    },
}


def connect(router, **options):
    app = create_app(router, endpoints=inspector_endpoints(), **options)
    return TestClient(app, base_url="http://127.0.0.1:8000")


@pytest.fixture
def router(shop):
    with Router.load(shop) as loaded:
        yield loaded


@pytest.fixture
def client(router):
    return connect(router)


@pytest.fixture(scope="module")
def home():
    return connect(Router.from_dict(HOME))


def say(client, text, conversation="c"):
    body = {"text": text, "conversation": conversation}
    return client.post("/inspector/api/turn", json=body).raise_for_status().json()


def picture(client, **selection):
    return client.post("/inspector/api/picture", json=selection).raise_for_status().json()


def drawn(client, kind="skill", **selection):
    return {box["name"] for box in picture(client, **selection)["boxes"] if box["kind"] == kind}


def path_of(turn):
    return [{key: step[key] for key in ("edge", "from", "to", "why")} for step in turn["trace"]]


def test_it_is_served_only_when_asked_for(serve, shop):
    with serve(shop) as server:
        assert server.ask("GET", "/inspector/")[0] == 404


@pytest.mark.parametrize("path", ["/", "/inspector", "/inspector/"])
def test_the_page_needs_no_token_and_allows_nothing_foreign(router, path):
    page = connect(router, token="s3cret").get(path)
    assert (page.status_code, page.url.path) == (200, "/inspector/")
    policy = page.headers["content-security-policy"]
    assert policy.startswith("default-src 'none';")
    assert not re.search(r"unsafe|\*|:", policy)


def test_all_data_needs_the_token(router):
    client = connect(router, token="s3cret")
    data = [endpoint for endpoint in inspector_endpoints() if "/api/" in endpoint.path]
    assert [client.request(e.method, e.path).status_code for e in data] == [401] * 4


def test_its_conversations_are_apart_from_each_other_and_from_users(router, client):
    router.route("pay a bill", session="c")
    assert say(client, "ship a parcel")["forms"][0]["skill"] == "ship"
    assert say(client, "opening hours", "other")["forms"] == []
    assert router.route("40", session="c").prompt.text == "Pay 40?"


def test_a_form_shows_its_values_rivals_and_failures(client):
    say(client, "ship a parcel")
    (form,) = say(client, "purple")["forms"]
    assert (form["slot"], form["failures"], form["max_attempts"]) == ("city", 1, 2)
    say(client, "ship a parcel", "rivals")
    turn = say(client, "Paris or Oslo", "rivals")
    assert turn["forms"][0]["slots"][0]["rivals"] == turn["replies"] == ["Paris", "Oslo"]
    say(client, "Oslo", "rivals")
    city, day = say(client, "tomorrow", "rivals")["calls"][0]["slots"]
    assert (city["value"], day["words"]) == ("Oslo", "tomorrow")


@pytest.mark.parametrize(
    "messages",
    [
        ["unlock my card", PIN, "Oslo"],
        ["unlock my card", f"{PIN} or P111222"],
        [f"unlock my card {PIN}", "opening hours", "never mind"],
        [f"blue {PIN} elephants"],
    ],
)
def test_no_sensitive_value_is_sent(client, messages):
    answers = str([say(client, text) for text in messages])
    assert "***" in answers
    assert not re.search("918273|111222", re.sub(r"'id': '\w+'", "", answers))


@pytest.mark.parametrize(
    ("message", "replies", "skill"),
    [
        ("开灯", ["客厅灯", "烤箱灯"], "lamp"),
        ("预热", ["是的", "不是"], "oven"),
        ("order water", ["Yes", "No"], "water"),
    ],
)
def test_a_button_answers_its_question(home, message, replies, skill):
    assert say(home, message, skill)["replies"] == replies
    assert say(home, replies[0], skill)["calls"][0]["skill"] == skill
    say(home, message, f"{skill} again")
    assert say(home, replies[1], f"{skill} again")["forms"] == []


def test_a_sensitive_question_has_no_buttons(home):
    turn = say(home, "open the door", "door")
    assert (turn["prompt"]["slot"], turn["replies"]) == ("armed", [])


def test_candidates_have_evidence_and_a_verdict(client, home):
    first, second = say(client, "pay a bill and then ship a parcel")["clauses"]
    assert first["candidates"][0] == {
        "skill": "pay",
        "confidence": 1.0,
        "thresholds": {"confirm": 0.65, "execute": 0.8},
        "verdict": "taken",
        "evidence": [{"layer": "alias", "detail": "pay a bill", "score": None}],
    }
    assert second["candidates"][0]["verdict"] == "waits its turn"
    (clause,) = say(home, "order water sparkling", "removed")["clauses"]
    assert {c["skill"]: c["verdict"] for c in clause["candidates"]}["water"] == "removed by a rule"


def test_each_request_of_a_message_keeps_its_own_words_and_verdicts(maps):
    client = connect(Router.load(maps / "bank-en"))
    calls = say(client, "what's the weather in NYC, and then what's the weather in Philly")["calls"]
    assert [call["slots"][0]["words"] for call in calls] == ["NYC", "Philly"]
    turn = say(client, "how much money is in my savings and then list my latest purchases")
    taken = [
        [c["skill"] for c in x["candidates"] if c["verdict"] == "taken"] for x in turn["clauses"]
    ]
    assert taken == [["account_balance"], ["transactions"]]


def test_the_picture_lights_the_steps_of_the_turn(client):
    turn = say(client, "pay a bill")
    svg = ElementTree.fromstring(picture(client, path=path_of(turn))["svg"])
    lit = {g.get("id") for g in svg.iter() if {"edge", "lit"} <= set(g.get("class", "").split())}
    assert lit == {step["id"] for step in turn["trace"]}
    assert len(lit) == 2


@pytest.mark.parametrize(
    ("selection", "skills"),
    [
        ({}, set(HOME["skills"])),
        ({"namespace": "kitchen"}, {"oven", "oven_lamp"}),
        ({"find": "燈"}, {"lamp", "oven_lamp"}),
        ({"find": " LAMP  kitchen"}, {"oven_lamp"}),
        ({"find": "灯", "namespace": "living"}, {"lamp"}),
        ({"skills": ["water", "gone"]}, {"water"}),
        ({"namespace": "gone"}, set()),
    ],
)
def test_filters(home, selection, skills):
    assert drawn(home, **selection) == skills
    assert picture(home, **selection)["matches"] == len(skills)


def test_the_path_is_drawn_whatever_the_filter(home):
    path = path_of(say(home, "order water", "filtered"))
    assert drawn(home, find="nothing like it", path=path) == {"water"}
    assert drawn(home, overview=True, path=path) == {"water"}
    assert "entry.group.kitchen" in drawn(home, "group", overview=True)


@given(st.text(max_size=20))
def test_any_search_gives_a_picture(home, text):
    found = picture(home, find=text)
    ids = {element.get("id") for element in ElementTree.fromstring(found["svg"]).iter()}
    assert {box["id"] for box in found["boxes"]} <= ids


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("turn", {"text": "x" * 4001, "conversation": "c"}, "the limit is 4,000"),
        ("turn", {"text": "x", "conversation": "c" * 65}, "at most 64"),
        ("picture", {"find": "x" * 201}, "at most 200"),
    ],
)
def test_limits(client, path, body, cause):
    response = client.post(f"/inspector/api/{path}", json=body)
    assert (response.status_code, cause in response.text) == (400, True)


def test_a_skill_and_a_problem_have_their_file_and_line(router, client, shop):
    hours = client.get("/inspector/api/map").json()["skills"][0]
    assert (hours["id"], hours["file"], hours["line"]) == ("hours", str(shop), 6)
    version = router.map.version
    assert client.get("/inspector/api/status").json() == {"version": version, "problems": []}
    shop.write_text(SHOP.replace("handler:", "handlr:"))
    router.reload()
    status = client.get("/inspector/api/status").json()
    assert status["version"] == version
    assert [(p["file"], p["line"]) for p in status["problems"]] == [(str(shop), 6)]


@pytest.mark.parametrize(("file", "name"), [("shop.yaml", "shop"), ("map.yaml", "bot")])
def test_a_map_without_a_name_goes_by_its_file_or_folder(tmp_path, file, name):
    path = tmp_path / "bot" / file
    path.parent.mkdir()
    path.write_text(SHOP.replace("name: shop, ", ""))
    assert connect(Router.load(path)).get("/inspector/api/map").json()["name"] == name


def test_a_failure_outside_the_map_is_a_problem_too():
    (problem,) = describe_problems(EncoderError("no such model"))
    assert (problem["message"], problem["file"]) == ("no such model", None)
