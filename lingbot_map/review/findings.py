"""What is likely a mistake in a map that loads, and the errors of one that does not."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import networkx

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.errors import EncoderError, InputError, MapError, Problem
from lingbot_map.graph import build_graph
from lingbot_map.mapfile.loader import load_map
from lingbot_map.mapfile.names import ENTRY
from lingbot_map.mapfile.sources import read_sources
from lingbot_map.mapfile.specs import NODE_PREFIX, MapSpec
from lingbot_map.matching.words import stemmed
from lingbot_map.review.findings_matching import Flaws, HeldOut, matching_flaws
from lingbot_map.text.folding import fold

_FEWEST_SHARERS = 3


class Finding(NamedTuple):
    kind: str
    problem: Problem

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, **self.problem._asdict()}


def check_path(
    path: Path, track: Callable[[Iterable[HeldOut]], list[HeldOut]] = list
) -> list[Finding]:
    """In the order of files and lines. Raises only if there is no map to read.

    `track` goes through the examples, which is the slow part.
    """
    sources = read_sources(path)
    if not sources.contents:
        raise InputError(f"{path}: this folder holds no .yaml or .yml file of a map")
    try:
        loaded = load_map(sources)
    except MapError as error:
        return [Finding("error", problem) for problem in error.problems]
    spec, findings = loaded.spec, []
    flaws = [*_unreachable(spec), *_unused(spec), *_common_keywords(spec)]
    try:
        compiled = CompiledMap(loaded)
    except MapError as error:
        findings += [Finding("error", problem) for problem in error.problems]
    except EncoderError as error:
        flaws.append(("error", ("settings", "encoder"), str(error)))
    else:
        flaws += matching_flaws(compiled, track(compiled.matcher.held_out()))
    findings += [Finding(kind, loaded.problem(place, message)) for kind, place, message in flaws]
    return sorted(findings, key=lambda found: (found.problem.file or "", found.problem.line or 0))


def _unreachable(spec: MapSpec) -> Flaws:
    reached = networkx.descendants(build_graph(spec), ENTRY)
    for name, skill in spec.enabled_skills().items():
        if name not in reached:
            message = (
                f"nothing leads here: it follows only {', '.join(skill.after)}, which can never "
                "run; add a skill that can, or remove `after`"
            )
            yield "unreachable", ("skills", name, "after"), message


def _unused(spec: MapSpec) -> Flaws:
    """What a skill that is switched off uses stays in use."""
    skills = spec.skills.values()
    fallbacks = {spec.settings.fallback, *(skill.fallback for skill in skills)}
    fallbacks.update(namespace.fallback for namespace in spec.namespaces.values())
    for name, node in spec.nodes.items():
        if not node.examples and NODE_PREFIX + name not in fallbacks:
            message = "nothing leads to this node; name it as a fallback, give it examples"
            yield "unused-node", ("nodes", name), f"{message}, or delete it"
    types = {slot.type for skill in skills for slot in skill.slots.values()}
    for name in spec.entities:
        if name not in types:
            message = f"no slot has this type; give a slot `type: {name}`, or delete the entity"
            yield "unused-entity", ("entities", name), message
    namespaces = {skill.namespace for skill in skills}
    for name in spec.namespaces:
        if name not in namespaces:
            message = f"no skill is in it; give a skill `namespace: {name}`, or delete it"
            yield "unused-namespace", ("namespaces", name), message


def _common_keywords(spec: MapSpec) -> Flaws:
    skills = spec.enabled_skills()
    sharers: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for name, skill in skills.items():
        for place, keyword in enumerate(skill.positive_keywords):
            sharers[stemmed(fold(keyword))].setdefault(name, place)
    for places in sharers.values():
        if len(places) >= _FEWEST_SHARERS and 2 * len(places) > len(skills):
            name, place = next(iter(places.items()))
            message = (
                f"{skills[name].positive_keywords[place]!r} is a keyword of {len(places)} of the "
                f"{len(skills)} skills, so it tells none apart; keep it for one, or remove it"
            )
            yield "common-keyword", ("skills", name, "positive_keywords", place), message
