"""Matching with no threshold and no state."""

from dataclasses import replace

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.dialogue.options import Options, check_text
from lingbot_map.dialogue.requests.request import NEAR_CERTAIN
from lingbot_map.dialogue.scene import Scene
from lingbot_map.matching.ranking import Candidate, Evidence, Ranking
from lingbot_map.text.folding import Text

_RANKED = 5  # candidates in an ordinary ranking
_NEGATED_SHARE = 0.1  # the rules are seldom wrong that a skill is not wanted


def best_matches(compiled: CompiledMap, text: str, limit: int, options: Options) -> list[Candidate]:
    check_text(text)
    scene = Scene(compiled, options)
    message = Text.of(text.strip())
    request = compiled.rules.read(message, scene.scope)
    candidates = list(request.candidates)
    if request.negation and candidates:
        best = candidates[0]
        rule = (Evidence("rule", request.negation),)
        candidates = [Candidate(c.skill, c.confidence * _NEGATED_SHARE, rule) for c in candidates]
        skill = compiled.skills.get(best.skill)
        if skill and skill.spec.negated and not request.twice:
            opposite = Candidate(skill.spec.negated, min(best.confidence, NEAR_CERTAIN), rule)
            candidates = [opposite, *(c for c in candidates if c.skill != opposite.skill)]
    elif request.confidence < 1 and (limit >= _RANKED or scene.allowed is not None):
        listed = {candidate.skill for candidate in candidates}
        floor = min((candidate.confidence for candidate in candidates), default=1.0)
        wider = compiled.matcher.rank(message.folded, scene.excluded, limit + _RANKED)
        candidates += [
            replace(c, confidence=min(c.confidence, floor))
            for c in wider.candidates
            if c.skill not in listed
        ]
    skills = compiled.skills
    usable = [c for c in candidates if c.skill in skills and scene.permits(c.skill)]
    usable.sort(key=lambda c: (-c.confidence, -skills[c.skill].spec.priority))
    return usable[:limit]


def explain(compiled: CompiledMap, text: str, options: Options) -> Ranking:
    check_text(text)
    return compiled.matcher.explain(Text.of(text.strip()).folded, Scene(compiled, options).excluded)
