"""The findings that come from putting a map's own texts to its matcher."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.dialogue.requests.request import Scope
from lingbot_map.mapfile.markup import parse_example
from lingbot_map.mapfile.specs import NODE_PREFIX, MapSpec, SkillSpec
from lingbot_map.mapfile.tree import KeyPath
from lingbot_map.matching.words import stemmed
from lingbot_map.review.labels import gist
from lingbot_map.text.folding import Text, fold
from lingbot_map.text.phrases import PhraseIndex

HeldOut = tuple[str, int, str, float]  # an example's target and place; the winner and its chance
Flaws = Iterator[tuple[str, KeyPath, str]]  # kind, place and message


def matching_flaws(compiled: CompiledMap, held_out: Sequence[HeldOut]) -> Flaws:
    originals: dict[str, str] = {}  # by the skill that is too like it
    for first, second, similarity in _alike(compiled, held_out):
        # Once for each skill: a hundred copies of one skill are not five thousand faults.
        if second not in originals:
            originals[second] = originals.get(first, first)
            message = (
                f"too like {first} to tell apart (similarity {similarity:.2f}); merge them, with a "
                "slot for the difference, or give each examples that show it"
            )
            yield "too-alike", _target(compiled.spec, second)[0], message
    yield from _taken_examples(compiled, held_out, originals)
    for name, skill in compiled.spec.enabled_skills().items():
        if skill.negative_keywords or skill.block_prefixes:
            yield from _self_blocked(compiled, name, skill)


def _target(spec: MapSpec, name: str) -> tuple[KeyPath, SkillSpec]:
    """A skill, or a node as the skill that it is to the matcher."""
    if name in spec.skills:
        return ("skills", name), spec.skills[name]
    node = name.removeprefix(NODE_PREFIX)
    return ("nodes", node), SkillSpec(examples=spec.nodes[node].examples)


def _settled(spec: MapSpec, name: str, rival: str) -> bool:
    """Whether the map itself says how to choose between these two."""
    one, other = _target(spec, name)[1], _target(spec, rival)[1]
    same_name = not set(map(gist, one.aliases)).isdisjoint(map(gist, other.aliases))
    return (
        one.negated == rival
        or other.negated == name
        or (set(one.after).isdisjoint(other.after) and bool(one.after or other.after))
        or same_name  # it loads only if their namespaces or `after` differ
    )


def _taken_examples(
    compiled: CompiledMap, held_out: Sequence[HeldOut], originals: dict[str, str]
) -> Flaws:
    """Skills that are too alike take each other's examples, which is no further fault."""
    spec = compiled.spec
    for name, place, winner, chance in held_out:
        path, skill = _target(spec, name)
        text = parse_example(skill.examples[place]).text
        named = [candidate.skill for candidate in compiled.matcher.whole_alias(fold(text))]
        if name in named:
            continue
        rival = compiled.skills.get(winner)
        strayed = originals.get(winner, winner) != originals.get(name, name)
        if named:
            winner, advice = named[0], "is an alias of {}, which always wins; remove one of them"
        elif strayed and chance >= (rival.execute if rival else compiled.execute):
            if _has_twin(compiled, skill, text):
                continue
            advice = (
                f"is closer to {{}} ({chance:.2f}) than to the other examples here; "
                "move it, or add more like it"
            )
        else:
            continue
        if not _settled(spec, name, winner):
            yield "taken-example", (*path, "examples", place), f"{text!r} {advice.format(winner)}"


def _has_twin(compiled: CompiledMap, skill: SkillSpec, text: str) -> bool:
    """Examples that differ only in their values are held out together, though each has a like."""
    shapes = [gist(compiled.filler.generalise(fold(e.text))) for e in skill.parsed_examples()]
    return shapes.count(gist(compiled.filler.generalise(fold(text)))) > 1


def _alike(compiled: CompiledMap, held_out: Sequence[HeldOut]) -> Iterator[tuple[str, str, float]]:
    """Close wording is no fault if each one's examples still find their way home."""
    homing: defaultdict[str, list[bool]] = defaultdict(list)
    for name, _, winner, chance in held_out:
        homing[name].append(winner == name and chance >= compiled.confirm)
    for first, second, similarity in compiled.matcher.alike():
        told_apart = all(2 * sum(homing[name]) > len(homing[name]) for name in (first, second))
        if not (told_apart or _settled(compiled.spec, first, second)):
            yield first, second, similarity


def _self_blocked(compiled: CompiledMap, name: str, skill: SkillSpec) -> Flaws:
    vetoes = PhraseIndex((stemmed(fold(word)), word) for word in skill.negative_keywords)
    for key in ("aliases", "positive_keywords"):
        for place, text in enumerate(getattr(skill, key)):
            for hit in vetoes.find(stemmed(fold(text)))[:1]:
                yield _blocked(name, key, place, text, f"negative keyword {hit.values[0]!r}")
    for place, example in enumerate(skill.parsed_examples()):
        request = compiled.rules.read(Text.of(example.text), Scope(frozenset(), compiled.filler))
        causes = [
            f"negative keyword {removed.evidence[0].detail!r}"
            for removed in request.ranking.removed
            if removed.skill == name
        ]
        if request.skill == name and (request.negation or "").startswith("block prefix"):
            causes.append(str(request.negation))
        for cause in causes[:1]:
            yield _blocked(name, "examples", place, example.text, cause)


def _blocked(name: str, key: str, place: int, text: str, cause: str) -> tuple[str, KeyPath, str]:
    message = f"{text!r} is blocked by this skill's own {cause}; narrow that, or remove this"
    return "self-blocked", ("skills", name, key, place), message
