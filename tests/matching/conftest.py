import pytest

from lingbot_map.encoders.loading import load_encoder
from lingbot_map.mapfile.specs import MapSpec
from lingbot_map.matching.matcher import Matcher
from lingbot_map.text.lexicon import Lexicon


@pytest.fixture(scope="session")
def build():
    def build(skills, language="en", encoder="auto", parts=(), **options):
        spec = MapSpec.model_validate({"skills": skills, **dict(parts)})
        if isinstance(encoder, str):
            encoder = load_encoder(encoder, language)
        return Matcher(spec, Lexicon(language), encoder, **options)

    return build


@pytest.fixture(scope="session")
def skills():
    return {
        "weather": {
            "description": "Give the weather forecast for a city",
            "aliases": ["weather", "check the weather"],
            "positive_keywords": ["rain", "forecast"],
            "negative_keywords": ["last year"],
            "examples": ["will it rain in Leeds", "how cold is it outside", "is it sunny today"],
        },
        "gate_lock": {"examples": ["lock the gate", "lock the garden gate", "secure the gate"]},
        "gate_unlock": {"examples": ["unlock the gate", "unlock the garden gate", "let me in"]},
        "sprinkler_on": {
            "description": "Turn on the lawn sprinklers",
            "aliases": ["sprinklers on"],
            "positive_keywords": ["sprinkler"],
        },
        "remind": {
            "examples": ["remind me to [buy milk](what)", "set a reminder to [call Jo](what)"],
            "slots": {"what": {}},
        },
        "retired": {"aliases": ["old thing"], "enabled": False},
    }


@pytest.fixture(scope="session", params=["auto", "none"])
def matcher(request, build, skills):
    nodes = {"no_taxis": {"text": "No.", "examples": ["get me a taxi", "call a cab"]}}
    return build(skills, encoder=request.param, parts={"nodes": nodes | {"help": {"text": "?"}}})


@pytest.fixture(scope="session")
def runs():
    """The target that would run under the default threshold, if any."""

    def runs(matcher, text, *excluded):
        ranked = matcher.rank(text, frozenset(excluded)).candidates
        return ranked[0].skill if ranked and ranked[0].confidence >= 0.8 else None

    return runs
