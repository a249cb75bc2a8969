import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingbot_map.encoders.base import FunctionEncoder
from lingbot_map.encoders.loading import load_encoder
from lingbot_map.matching.ranking import Evidence
from lingbot_map.text.folding import fold

UNRELATED = ["how do glaciers move", "order a pizza", "my uncle plays the tuba", "", "???", "🙂"]


@pytest.fixture
def asked():
    return []


@pytest.fixture
def own_encoder(asked):
    def encode(texts):
        asked.extend(texts)
        return load_encoder("auto", "en").encode(texts)

    return FunctionEncoder(encode, "own")


def test_a_whole_alias_is_certain_and_calls_no_encoder(build, skills, own_encoder, asked):
    matcher = build(skills | {"climate": {"aliases": ["Weather!"]}}, encoder=own_encoder)
    asked.clear()
    ranking = matcher.rank("weather, please")
    assert [(c.skill, c.confidence) for c in ranking.candidates] == [("weather", 1), ("climate", 1)]
    assert (ranking.layer, asked) == ("alias", [])
    assert matcher.whole_alias("old thing") == ()


@pytest.mark.parametrize(
    ("text", "skill"),
    [
        ("will it rain in paris tomorrow", "weather"),
        ("lock the back gate", "gate_lock"),
        ("unlock the back gate", "gate_unlock"),
        ("turn the sprinklers on", "sprinkler_on"),
        ("remind me to", "remind"),
        ("get me a taxi home", "nodes.no_taxis"),
        ("let me in", "gate_unlock"),
        ("buy milk", None),
        ("my aunt says the weather channel is boring", None),
        *((text, None) for text in UNRELATED),
    ],
)
def test_what_runs(matcher, runs, text, skill):
    assert runs(matcher, text) == skill


@pytest.mark.parametrize("encoder", ["auto", "none"])
@pytest.mark.parametrize("name", ["weather", "gate_lock", "sprinkler_on", "remind"])
def test_an_unrelated_message_never_runs_the_only_skill(build, skills, runs, encoder, name):
    matcher = build({name: skills[name]}, encoder=encoder)
    assert [runs(matcher, text) for text in UNRELATED] == [None] * len(UNRELATED)


def test_fifty_loose_examples_do_not_beat_a_near_exact_one(build, runs):
    verbs = ["tell me about", "what about", "i have a question on", "explain", "help with"]
    things = ["card", "account", "loan", "fees", "limit", "pin", "app", "rate", "bill", "branch"]
    loose = [f"{verb} my {thing}" for verb in verbs for thing in things]
    matcher = build({"faq": {"examples": loose}, "a1": {"examples": ["replace my damaged card"]}})
    assert runs(matcher, "replace my damaged card today") == "a1"


def test_evidence_is_in_the_maps_own_words(matcher):
    best = matcher.rank("weather wise, will it rain in secretville").candidates[0]
    assert best.evidence[:2] == (Evidence("alias", "weather"), Evidence("keyword", "rain"))
    assert best.evidence[2][:2] == ("vector", "will it rain in Leeds")


def test_explain_adds_evidence_and_keeps_the_chances(matcher):
    brief, full = matcher.rank("shut the gate"), matcher.explain("shut the gate")
    pairs = [[(c.skill, c.confidence) for c in r.candidates[:5]] for r in (brief, full)]
    assert pairs[0] == pairs[1]
    assert len(full.candidates[0].evidence) == 3


def test_a_negative_keyword_removes_a_skill(matcher):
    ranking = matcher.rank("did it rain in leeds last year")
    assert "weather" not in [candidate.skill for candidate in ranking.candidates]
    assert [(c.skill, *c.evidence) for c in ranking.removed] == [
        ("weather", Evidence("rule", "last year"))
    ]


def test_narrowing_does_not_hand_a_request_to_its_neighbour(matcher, runs):
    assert runs(matcher, "unlock the garden gate", "gate_unlock") is None
    assert runs(matcher, "check the weather", "weather") is None
    assert runs(matcher, "lock the back gate", "weather", "unknown") == "gate_lock"


def test_narrowing_settles_between_twins(build, skills, runs):
    lamp = {"examples": ["turn on the lamp", "switch the light on", "it is too dark in here"]}
    matcher = build(skills | {"a1": lamp, "a2": lamp})
    assert runs(matcher, "turn the lamp on") is None
    assert runs(matcher, "turn the lamp on", "a1") == "a2"


def test_nothing_in_reach(build, skills):
    assert build(skills).rank("will it rain", frozenset(skills)).candidates == ()
    assert build({"retired": skills["retired"]}).rank("old thing").candidates == ()


@given(
    st.text() | st.lists(st.sampled_from(["lock", "gate", "rain", "on", "天气"])).map(" ".join),
    st.frozensets(st.sampled_from(["weather", "gate_lock", "gate_unlock", "remind"])),
)
def test_confidences_are_ordered_chances_of_skills_in_reach(matcher, text, excluded):
    ranking = matcher.rank(fold(text), excluded)
    chances = [candidate.confidence for candidate in ranking.candidates]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) <= 1 + 1e-9
    assert all(0 <= chance < 0.995 for chance in chances)
    assert not excluded & {candidate.skill for candidate in ranking.candidates}


def test_threads_and_order_change_nothing(build, skills):
    texts = ["lock it", "is it cold", "sprinklers off", *UNRELATED] * 5
    expected = list(map(build(skills).rank, texts))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(build(skills).rank, texts[::-1])) == expected[::-1]


def test_every_process_agrees(maps):
    code = (
        f"import lingbot_map as m; print(m.Router.load({str(maps / 'bank-en')!r}).match('pay up'))"
    )
    outputs = {
        subprocess.check_output([sys.executable, "-c", code], env=os.environ | variables)
        for variables in ({"PYTHONHASHSEED": n, "OMP_NUM_THREADS": n} for n in "12")
    }
    assert len(outputs) == 1


def test_a_reload_encodes_only_changed_texts(build, skills, own_encoder, asked, runs):
    before = build(skills, encoder=own_encoder)
    asked.clear()
    edited = skills | {"gate_lock": {"examples": ["lock the gate", "bolt the gate"]}}
    after = build(edited, encoder=own_encoder, previous=before)
    assert asked == ["bolt the gate"]
    assert after.rank("bolt that gate") == build(edited, encoder=own_encoder).rank("bolt that gate")
    assert runs(after, "bolt that gate") == "gate_lock"


def test_a_hosts_layer_adds_its_opinion(build, skills, runs):
    def codes(text):
        return {"remind": 1.0, "no_such_skill": 1.0, "weather": 0} if "#7" in text else {}

    matcher = build(skills, layers={"codes": codes})
    best = matcher.rank("#7").candidates[0]
    assert (best.skill, best.evidence[0].layer) == ("remind", "codes")
    assert 0.9 < best.confidence < 1
    assert runs(matcher, "#7", "remind") is None
    assert runs(matcher, "lock the back gate") == "gate_lock"


def test_vectors_are_unit_rows_that_keep_like_texts_close(matcher):
    vectors = matcher.vectors(["book a flight", "book two flights", "my tooth hurts"])
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-4)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.3
    assert matcher.vectors([]).shape == (0, vectors.shape[1])


def test_held_out_finds_a_misplaced_example(build, skills):
    examples = [*skills["gate_lock"]["examples"], "will it rain in York"]
    matcher = build(skills | {"gate_lock": {"examples": examples}})
    winners = {(skill, place): winner for skill, place, winner, _ in matcher.held_out()}
    assert len(winners) == 12
    assert winners["gate_lock", 3] == "weather"
    assert winners["gate_lock", 0] == "gate_lock"


def test_alike_finds_only_near_copies(build, skills):
    matcher = build(skills | {"bolt": skills["gate_lock"]})
    assert [pair[:2] for pair in matcher.alike()] == [("gate_lock", "bolt")]


def test_with_no_model_a_shared_word_runs_nothing(build, runs):
    matcher = build({"n": {"aliases": ["take a note of the window"]}}, encoder="none")
    assert runs(matcher, "the window is broken, buy milk") is None


@pytest.mark.parametrize("text", ["why is there fake news", "how do i get better at chess"])
def test_with_no_model_small_words_do_not_run_a_lone_skill(build, runs, text):
    matcher = build({"way": {"aliases": ["where is it", "how do I get there"]}}, encoder="none")
    assert runs(matcher, text) is None
    assert runs(matcher, "and how do i get there from here") == "way"


@pytest.mark.parametrize("encoder", ["auto", "none"])
def test_a_bare_question_word_does_not_run_a_lone_skill(build, runs, encoder):
    matcher = build({"data": {"examples": ["流量还剩多少", "我还有几个G"]}}, "zh", encoder)
    assert runs(matcher, "多少") is None
