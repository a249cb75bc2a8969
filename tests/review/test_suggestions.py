import pytest

from lingbot_map import Router
from lingbot_map.review import suggestions
from lingbot_map.review.suggestions import Suggestions
from tests.review.support import compiled, labelled, log, store

TOPICS = {
    "bank-en": {
        "pizza": ["order a pizza", "one large pizza with olives", "is my pizza on its way"],
        "dentist": ["I need a dentist", "find a dentist for my toothache", "is the dentist in"],
    },
    "home-zh": {
        "护照": ["护照丢了怎么补办", "办护照需要什么材料", "我的护照过期了"],
        "驾照": ["驾照怎么考", "驾照被扣分了", "我想换驾照"],
    },
}


def proposals(records, data=None):
    return {p.skill: p for p in Suggestions(compiled(data or store()), records).proposals()}


@pytest.mark.parametrize("name", TOPICS)
def test_fallbacks_become_drafts_that_serve_them(maps, name):
    topics = TOPICS[name]
    texts = [text for row in zip(*topics.values(), strict=True) for text in row]
    with Router.load(maps / name) as router:
        drafts = Suggestions(router.compiled, log(*texts)).proposals()
        assert {word for draft in drafts for word in draft.positive_keywords} == set(topics)
        for draft in drafts:
            assert draft.new
            router.add_skill(draft.skill, draft.keys())
        for word, messages in topics.items():
            assert word in router.route(messages[0]).calls[0].skill


def test_one_request_that_keeps_coming_is_a_draft_and_a_stray_one_is_not():
    found = proposals(log("xyzzy plugh", "Xyzzy plugh!", "xyzzy plugh", "bake bread", "play music"))
    assert [(p.skill, p.messages, p.examples) for p in found.values()] == [
        ("new_skill", 3, ["xyzzy plugh"])
    ]


def test_a_draft_takes_no_id_that_is_in_use():
    data = store(bread={"aliases": ["loaf"], "enabled": False})
    assert list(proposals(log("bread rolls", "rye bread", "fresh bread"), data)) == ["bread_2"]


def test_near_misses_become_examples_of_their_skill():
    data = store()
    data["settings"]["thresholds"] = {"execute": 1, "confirm": 1}
    (proposal,) = proposals(log("put on some more jazz"), data).values()
    assert (proposal.skill, proposal.new) == ("music", False)
    assert proposal.keys() == {"examples": ["put on some more jazz"]}


def test_labelled_messages_give_aliases_keywords_and_examples():
    rows = [("Tunes, please!", "music"), ("tunes please", "music"), *[("play music", "music")] * 2]
    rows += [(f"{start} vinyl", "music") for start in ("spin the", "i bought", "my dusty")]
    rows += [("the usual", "music"), ("the usual", "music"), ("the usual", "weather")]
    rows += [("forecast for Oslo", "weather")] * 3 + [("brolly time", "weather")] * 2
    rows += [("tunes please", "music"), ("the usual", "music"), ("play music", "music")]
    found = proposals(labelled(*rows))
    assert found["music"].aliases == ["Tunes, please"]
    assert found["music"].positive_keywords == ["vinyl"]
    assert set(found["music"].examples) == {"the usual", *(text for text, _ in rows[4:7])}
    assert found["weather"].aliases == []


def test_a_message_that_is_also_out_of_scope_is_no_alias():
    rows = [("the usual", "music")] * 2 + [("the usual", None)]
    assert proposals(labelled(*rows))["music"].aliases == []


def test_a_label_that_the_map_lacks_is_a_new_skill():
    proposal = proposals(labelled(("bake [bread](x)", "bakery")))["bakery"]
    assert (proposal.new, proposal.examples) == (True, ["bake bread"])


def test_answers_and_secrets_are_never_proposed():
    records = log("weather", "Oslo", session="a") * 3 + log("yes", "12", "my code is 4821") * 3
    answer = records[1]._replace(intent="weather", labelled=True)
    assert proposals([*records, records[0], answer]) == {}


def test_it_says_what_it_left_out(monkeypatch):
    monkeypatch.setattr(suggestions, "MAX_GROUPED", 2)
    monkeypatch.setattr(suggestions, "MAX_LABELLED", 2)
    texts = ["xyzzy", "plugh", "frotz"]
    records = [*log(*texts, "x" * 4001), *labelled(*((text, "music") for text in texts))]
    notes = Suggestions(compiled(store()), records).notes()
    assert [note.split()[:3] for note in notes] == [
        ["Left", "out", "1"],
        *[["Only", "the", "2"]] * 2,
    ]
