"""A clause, and what it asks for."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from lingbot_map.matching.ranking import Candidate, Ranking
from lingbot_map.slots.base import Mention
from lingbot_map.slots.filler import Filler
from lingbot_map.text.folding import Span, Text

NEAR_CERTAIN = 0.99  # only a whole alias reaches 1.0


class Scope(NamedTuple):
    """What a message is read against."""

    excluded: frozenset[str]  # the skills that it cannot match
    filler: Filler
    has_own_entities: bool = False  # the filler knows values that the matcher does not


@dataclass(slots=True)
class Request:
    """Requests are cached, so nothing changes one."""

    text: Text
    ranking: Ranking
    candidates: Sequence[Candidate]  # the ranking's, after the rules
    negation: str | None = None  # the rule that says that the best candidate is not wanted
    twice: bool = False  # "don't stop the alerts" is no request to stop them either
    doubtful: bool = False  # to be confirmed, however well it matches
    free_text: Sequence[Span] = ()
    elided: bool = False  # it borrowed its verb from a neighbour
    _mentions: dict[str, list[Mention]] = field(default_factory=dict, init=False)

    @property
    def skill(self) -> str:
        return self.candidates[0].skill if self.candidates else ""

    @property
    def confidence(self) -> float:
        return self.candidates[0].confidence if self.candidates else 0.0

    @property
    def likelihood(self) -> float:
        """Of the best two skills together: enough for a choice between them."""
        return sum(candidate.confidence for candidate in self.candidates[:2])

    def evidence(self, *layers: str) -> list[str]:
        """The map's phrases that speak for the best candidate."""
        return evidence_of(self.candidates[0], *layers) if self.candidates else []

    def mentions(self, skill: str, filler: Filler) -> list[Mention]:
        """The clause's values for this skill's slots, by the filler that it was read with."""
        if skill not in self._mentions:
            self._mentions[skill] = filler.read(skill, self.text)
        return self._mentions[skill]

    def values(self, filler: Filler) -> dict[str, object]:
        """By slot, what the clause says for its best candidate."""
        mentions = self.mentions(self.skill, filler)
        return {slot: value for mention in mentions for slot, value in mention.readings.items()}


def evidence_of(candidate: Candidate, *layers: str) -> list[str]:
    return [reason.detail for reason in candidate.evidence if reason.layer in layers]


def short_of_certain(candidates: Sequence[Candidate]) -> tuple[Candidate, ...]:
    """A part of a message may be an alias, but then the message is not."""
    return tuple(
        replace(candidate, confidence=NEAR_CERTAIN) if candidate.confidence == 1 else candidate
        for candidate in candidates
    )
