import pytest

HOME = {
    "light_on": {"aliases": ["开灯"], "examples": ["打开卧室的灯", "把台灯打开", "屋里太暗了"]},
    "light_off": {"aliases": ["关灯"], "examples": ["关掉卧室的灯", "把台灯关上", "熄灯睡觉"]},
    "fan_on": {"description": "打开电风扇", "aliases": ["开风扇"], "positive_keywords": ["风扇"]},
    "weather": {"description": "查询天气", "aliases": ["天气"], "examples": ["明天天气怎么样"]},
}


def phrases(matcher, text):
    reasons = (reason for c in matcher.explain(text).candidates for reason in c.evidence)
    return [reason.detail for reason in reasons if reason.layer != "vector"]


@pytest.mark.parametrize("encoder", ["auto", "none"])
@pytest.mark.parametrize(
    ("text", "skill"),
    [
        ("把书房的灯打开", "light_on"),
        ("把书房的灯关掉", "light_off"),
        ("把风扇打开", "fan_on"),
        ("把玄关的风扇打开", "fan_on"),
        ("把风扇关掉", None),
        ("这种天气真让人心烦", None),
    ],
)
def test_chinese_opposites_and_remarks(build, runs, encoder, text, skill):
    assert runs(build(HOME, "zh", encoder), text) == skill


@pytest.mark.parametrize("text", ["sprinklers off", "turn off the lawn sprinklers"])
def test_the_opposite_of_a_skill_is_not_even_offered(matcher, text):
    assert matcher.rank(text).candidates[0].confidence < 0.65


def test_keywords_are_whole_words_with_any_ending(matcher):
    assert phrases(matcher, "is it raining") == ["rain"]
    assert phrases(matcher, "is the train late") == []


def test_a_negative_keyword_counts_however_late_it_comes(matcher):
    assert matcher.rank("will it rain " * 200 + "like last year").removed[0].skill == "weather"


def test_a_preamble_does_not_sink_an_alias(build, runs):
    matcher = build(HOME | {"points": {"aliases": ["积分"]}}, "zh")
    assert runs(matcher, "嗯那个麻烦给我看看积分呗") == "points"
    assert runs(matcher, "微积分真难") is None


@pytest.mark.parametrize(
    ("language", "examples", "question", "order"),
    [
        (
            "en",
            ["is the door unlocked", "is the back door unlocked", "which doors are unlocked"],
            "is the back door locked",
            "lock the back door",
        ),
        ("zh", ["灯开着吗", "卧室的灯是不是开着", "哪些灯开着"], "卧室的灯关着吗", "关掉卧室的灯"),
    ],
)
def test_a_question_of_state_has_no_opposite(build, runs, language, examples, question, order):
    matcher = build({"state": {"examples": examples}}, language)
    assert runs(matcher, question) == "state"
    assert runs(matcher, order) is None
