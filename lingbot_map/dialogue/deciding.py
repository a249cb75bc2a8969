"""From a request's candidates to a course: go ahead, confirm, offer a choice, or fall back."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from lingbot_map.dialogue.requests.request import NEAR_CERTAIN, Request, evidence_of
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.secrets import shown
from lingbot_map.dialogue.skill import Skill
from lingbot_map.matching.ranking import Candidate

_NEAR_TIE = 0.6  # of the best confidence
_WORTH_OFFERING = 0.15
_MAX_OFFERS = 3
_MAX_ALIAS_OFFERS = 8
_POINTS_TO_NAMESPACE = 0.5


class Decision(NamedTuple):
    course: Literal["go", "confirm", "choose", "negated", "unmatched", "unsupported", "denied"]
    candidates: Sequence[Candidate] = ()
    why: str = ""
    opposite: str | None = None  # the skill whose `negated` edge was taken


def decide(scene: Scene, request: Request) -> Decision:
    skills = scene.compiled.skills
    candidates = request.candidates
    if not candidates:
        return Decision("unmatched", why="no candidate")
    best = candidates[0]
    confirm = skills[best.skill].confirm if best.skill in skills else scene.compiled.confirm
    if request.negation:
        return _negated(scene, request, confirm)
    if best.skill not in skills and best.confidence >= confirm:
        return Decision("unsupported", [best], _why(best, confirm))
    offered = [c for c in candidates if c.skill in skills and scene.permits(c.skill)]
    if best.confidence >= confirm and not (offered and offered[0].confidence == best.confidence):
        return Decision("denied", why="the best match is not allowed")
    if not offered:
        return Decision("unmatched", why="no candidate")
    decision = _by_confidence(scene, offered, request.doubtful)
    if decision.course in ("confirm", "choose") and scene.options.get("judge"):
        return _judged(scene, request, decision)
    return decision


def namespace_in_view(scene: Scene, request: Request) -> str | None:
    """The one that the host named, or that the message points to."""
    if scene.namespace:
        return scene.namespace
    shares: Counter[str | None] = Counter()
    for candidate in request.candidates:
        skill = scene.compiled.skills.get(candidate.skill)
        if skill and scene.permits(skill.id):
            shares[skill.spec.namespace] += round(1000 * candidate.confidence)
    return next((n for n, share in shares.items() if share >= 1000 * _POINTS_TO_NAMESPACE), None)


def _by_confidence(scene: Scene, candidates: list[Candidate], doubtful: bool) -> Decision:
    best = candidates[0]
    tied = [c for c in candidates if c.confidence >= _NEAR_TIE * best.confidence]
    reason = ""
    if len(tied) > 1:
        winners, reason = _break_tie(scene, tied)
        if len(winners) == 1:
            pooled = min(sum(c.confidence for c in tied), max(best.confidence, NEAR_CERTAIN))
            best = replace(winners[0], confidence=pooled)
        elif winners[1].confidence >= NEAR_CERTAIN:
            return Decision("choose", winners[:_MAX_ALIAS_OFFERS], f"{_evidence(best)} is shared")
    skill = scene.compiled.skills[best.skill]
    if best.confidence >= skill.execute and not doubtful:
        return Decision("go", [best], _why(best, skill.execute) + reason)
    if best.confidence >= skill.confirm:
        return Decision("confirm", [best], _why(best, skill.confirm) + reason)
    offers = [c for c in candidates[:_MAX_OFFERS] if c.confidence >= _WORTH_OFFERING]
    if len(offers) > 1 and sum(c.confidence for c in offers) >= scene.compiled.confirm:
        return Decision(
            "choose", offers, ", ".join(f"{c.skill} {c.confidence:.2f}" for c in offers)
        )
    return Decision("unmatched", why=f"{best.skill} {best.confidence:.2f} < {skill.confirm:.2f}")


def _break_tie(scene: Scene, tied: list[Candidate]) -> tuple[list[Candidate], str]:
    skills = scene.compiled.skills
    last = skills.get(scene.last.skill) if scene.last else None
    rules: dict[str, Callable[[Skill], int]] = {"after": lambda skill: bool(skill.spec.after)}
    aliases = [set(evidence_of(candidate, "alias")) for candidate in tied]
    # Context tells apart skills of one name. It says nothing of other close matches.
    if last and last.spec.namespace and (tied[0].confidence == 1 or set.intersection(*aliases)):
        rules["namespace"] = lambda skill: skill.spec.namespace == last.spec.namespace
    rules["priority"] = lambda skill: skill.spec.priority
    for name, merit in rules.items():
        highest = max(merit(skills[candidate.skill]) for candidate in tied)
        tied = [candidate for candidate in tied if merit(skills[candidate.skill]) == highest]
        if len(tied) == 1:
            return tied, f"; wins by {name}"
    return tied, ""


def _negated(scene: Scene, request: Request, confirm: float) -> Decision:
    skills = scene.compiled.skills
    best = request.candidates[0]
    why = f"{request.negation}; {best.confidence:.2f}"
    if best.confidence < confirm:
        likely = sum(c.confidence for c in request.candidates[:_MAX_OFFERS]) >= confirm
        return Decision("negated" if likely else "unmatched", why=why)
    skill = skills.get(best.skill)
    target = skills.get(skill.spec.negated or "") if skill and not request.twice else None
    if target is None:
        return Decision("negated", [best] if skill else [], why)
    if not scene.permits(target.id):
        return Decision("denied", why="the best match is not allowed")
    confidence = min(best.confidence, NEAR_CERTAIN)
    sure = confidence >= target.execute and not request.doubtful
    return Decision(
        "go" if sure else "confirm", [Candidate(target.id, confidence)], why, best.skill
    )


def _judged(scene: Scene, request: Request, decision: Decision) -> Decision:
    judge = scene.options.get("judge")
    offered = [candidate.skill for candidate in decision.candidates]
    skills = scene.compiled.skills
    # A skill whose author set the highest threshold wants the user's own word, and nobody else's.
    if judge is None or any(skills[name].execute >= 1 for name in offered):
        return decision
    verdict = judge(shown(scene, request.text.typed), offered)
    if verdict is not None and not verdict:
        return Decision("unmatched", why="the judge chose none")
    picked = [c for c in decision.candidates if [c.skill] == list(verdict or ())]
    if not picked:
        return decision
    return Decision("go", picked, f"{decision.why}; chosen by the judge", decision.opposite)


def _why(candidate: Candidate, threshold: float) -> str:
    if candidate.confidence == 1:
        return _evidence(candidate)
    return f"{_evidence(candidate)}; {candidate.confidence:.2f} ≥ {threshold:.2f}"


def _evidence(candidate: Candidate) -> str:
    return ", ".join(
        f"vector “{detail}”" if layer == "vector" else f"{layer} {detail}"
        for layer, detail, _ in candidate.evidence
    )
