import random
import string

from lingbot_map.matching import index


def test_a_large_map_is_scanned_by_groups_with_the_same_winners(build, monkeypatch, runs):
    rng = random.Random(0)
    words = ["".join(rng.choices(string.ascii_lowercase, k=5)) for _ in range(2400)]
    topics = {f"s{n}": words[n * 6 : n * 6 + 6] for n in range(400)}
    skills = {
        name: {"examples": [" ".join(rng.sample(topic, 3)) for _ in range(14)]}
        for name, topic in topics.items()
    }
    messages = {name: " ".join(topic[:4]) for name, topic in list(topics.items())[::8]}
    grouped = build(skills, encoder="none")
    monkeypatch.setattr(index, "_GROUPED_FROM", 10**6)
    for matcher in (grouped, build(skills, encoder="none")):
        assert [runs(matcher, text) for text in messages.values()] == list(messages)
    assert grouped.rank(messages["s0"], frozenset(skills)).candidates == ()


def test_background_gives_way_to_a_skill_that_is_like_it(build, skills, runs):
    chat = {"examples": ["who are you", "are you a real person", "what is your name"]}
    assert runs(build(skills | {"about": chat}), "are you a real human") == "about"


def test_a_plain_request_needs_no_transformer(build, skills):
    matcher = build(skills)
    assert matcher.rank("will it rain in leeds today").layer == "static"
    assert matcher.rank("should i take an umbrella").layer == "vector"
