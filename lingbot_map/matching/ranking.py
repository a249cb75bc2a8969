"""What the matcher says about a clause."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

# A host's own layer: folded text -> {skill id: its confidence in that skill, from 0 to 1}.
Layer = Callable[[str], Mapping[str, float]]


class Evidence(NamedTuple):
    """One reason, in the map's own words. It never quotes the message, which may hold a secret."""

    layer: str  # alias, keyword, vector, rule, or the name of a host's layer
    detail: str  # the alias, keyword or example
    score: float | None = None


@dataclass(frozen=True, slots=True)
class Candidate:
    skill: str  # inside a ranking, also "nodes.<id>" for a request known to be unsupported
    confidence: float
    evidence: tuple[Evidence, ...] = ()


class Ranking(NamedTuple):
    candidates: tuple[Candidate, ...]  # best first
    layer: str  # the deepest one that ran: alias, words, static or vector
    removed: tuple[Candidate, ...] = ()  # by a negative keyword, which their evidence names
