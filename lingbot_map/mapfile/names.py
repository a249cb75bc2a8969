"""The names of the graph's derived nodes, as traces and pictures show them."""

from lingbot_map.mapfile.specs import NODE_PREFIX, MapSpec

ENTRY = "entry"
CHOICE = "entry.choice"
BUILT_IN_FALLBACK = "entry.fallback"


def question_node(skill_id: str, slot: str) -> str:
    return f"{skill_id}.ask_{slot}"


def confirmation_node(skill_id: str) -> str:
    return f"{skill_id}.confirm"


def fallback_slot(spec: MapSpec, skill_id: str) -> str | None:
    """The slot whose question the skill names as its fallback, if it does."""
    skill = spec.skills[skill_id]
    name = (skill.fallback or "").removeprefix(NODE_PREFIX)
    slot = name.removeprefix("ask_")
    return slot if name not in spec.nodes and slot != name and slot in skill.slots else None


def namespace_fallback(spec: MapSpec, namespace: str | None) -> str:
    """The namespace's node, else the map's, else the built-in one."""
    declared = spec.namespaces.get(namespace or "")
    return (declared and declared.fallback) or spec.settings.fallback or BUILT_IN_FALLBACK


def skill_fallback(spec: MapSpec, skill_id: str) -> str:
    """Where the skill goes when its attempts run out."""
    if slot := fallback_slot(spec, skill_id):
        return question_node(skill_id, slot)
    skill = spec.skills[skill_id]
    return skill.fallback or namespace_fallback(spec, skill.namespace)
