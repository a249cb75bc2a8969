from lingbot_map.review.keywords import Keywords
from tests.review.support import compiled, store


def keywords(ours, others, language="en"):
    data = store()
    data["settings"]["language"] = language
    return Keywords(compiled(data), [*ours, *others]).marking(ours, 0.9)


def test_english_keywords_are_content_words_that_others_lack():
    ours = ["i have a refund request", "i have refunds pending", "i have a refund due"]
    assert keywords(ours, ["my request is pending"]) == ["refund"]
    assert keywords(ours, ["refund my ticket"]) == []


def test_a_pair_of_words_can_mark_what_neither_does():
    ours = ["my credit limit", "raise the credit limit", "credit limit now"]
    assert keywords(ours, ["credit score", "speed limit"]) == ["credit limit"]


def test_a_slots_value_is_no_keyword():
    assert keywords(["fly to paris", "paris hotels", "paris by night"], []) == []


def test_chinese_keywords_are_whole_words_and_no_places():
    ours = ["帮我查一下北京的快递", "我想知道北京快递到哪了", "北京的快递怎么还没到"]
    assert keywords(ours, [], "zh") == ["快递"]


def test_a_second_keyword_covers_what_the_first_leaves():
    ours = [f"{start}{word}" for start in ("我要", "怎么", "申请") for word in ("退款", "退货")]
    assert sorted(keywords([*ours, "快点退款"], ["申请发票"], "zh")) == ["退款", "退货"]
