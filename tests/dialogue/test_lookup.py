def test_matches_come_best_first_with_no_threshold(bank_router):
    found = bank_router.match("how tall do giraffes grow", limit=8)
    assert len(found) == 8
    assert [c.confidence for c in found] == sorted((c.confidence for c in found), reverse=True)
    assert found[0].confidence < 0.65


def test_only_a_whole_alias_is_certain(bank_router):
    assert bank_router.match("Freeze my card, please!")[0].confidence == 1
    assert bank_router.match("I lost my card")[0].confidence < 1


def test_priority_orders_a_shared_alias(bank_router):
    assert [c.skill for c in bank_router.match("balance")][:2] == [
        "account_balance",
        "miles_balance",
    ]


def test_a_negated_skill_is_unlikely_and_its_opposite_likely(bank_router, home_router):
    assert bank_router.match("don't freeze my card")[0].confidence < 0.2
    assert home_router.match("不要下雨提醒")[0].skill == "rain_alert_off"


def test_only_allowed_skills_are_listed(bank_router):
    assert bank_router.match("I lost my card", allowed=[]) == []
    found = bank_router.match("I lost my card", allowed=["card_activate"])
    assert [c.skill for c in found] == ["card_activate"]
