from lingbot_map.graph import Edge
from lingbot_map.mapfile.loader import load_map
from lingbot_map.review.changes import edge_changes, spec_changes
from tests.review.support import store


def described(old, new):
    changes = spec_changes(load_map(old).spec, load_map(new).spec)
    return {change.path: (change.kind, *change.details) for change in changes}


def test_each_kind_of_change_is_described():
    new = store(
        music={"aliases": ["tunes"], "priority": 2},
        weather={"slots": {"city": {"type": "city"}, "day": {"type": "date"}}},
        radio={"aliases": ["radio"]},
    )
    del new["skills"]["hourly"]
    new["entities"]["city"]["values"] = {
        "Paris": ["PAR"],
        "Oslo": [],
        **dict.fromkeys("abcdef", ()),
    }
    new["settings"]["max_attempts"] = 3
    new["tuning"] = {"encoder": "none", "thresholds": {"execute": 0.9}}
    found = described(store(), new)
    assert found.pop("tuning")[1] == 'encoder: (none) → "none"'
    assert found == {
        "skills.weather": ("changed", 'slots: + "day"', "slots.city.required: true → false"),
        "skills.hourly": ("removed",),
        "skills.music": (
            "changed",
            'aliases: + "tunes"',
            'aliases: - "play music"',
            "priority: 0 → 2",
        ),
        "skills.radio": ("added",),
        "entities.city": (
            "changed",
            'values: + "a", "b", "c", "d", "e" and 1 more',
            'values.Paris: + "PAR"',
        ),
        "settings": ("changed", "max_attempts: 2 → 3"),
    }


def test_order_counts_only_where_it_matters():
    old = store(music={"aliases": ["a", "b"], "examples": ["c", "d"], "slots": {"x": {}, "y": {}}})
    new = store(music={"aliases": ["b", "a"], "examples": ["d", "c"], "slots": {"y": {}, "x": {}}})
    assert described(old, new) == {
        "skills.music": ("changed", "aliases: in another order", "slots: in another order")
    }


def test_edges_that_every_skill_has_are_left_out():
    new = store(hourly={"after": ["music"]}, radio={"aliases": ["radio"]})
    assert edge_changes(load_map(store()).spec, load_map(new).spec) == [
        ("removed", Edge("weather", "hourly", "intent")),
        ("added", Edge("music", "hourly", "intent")),
        ("added", Edge("entry", "radio", "intent")),
    ]
