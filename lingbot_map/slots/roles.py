"""Giving the values of one message their slots, with an eye on each other."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from lingbot_map.mapfile.specs import BUILT_IN_TYPES, SlotSpec
from lingbot_map.slots.base import Found, Mention
from lingbot_map.slots.cues import OPPOSITE, Cues, Strength, Surroundings, surroundings
from lingbot_map.slots.entities import longest
from lingbot_map.slots.sentence import Sentence
from lingbot_map.slots.words import SOURCE, TARGET, hinted_kind
from lingbot_map.text.folding import Span

NUMERIC_TYPES = frozenset({"integer", "number", "percent", "money"})

_SURE_MARGIN = 1.5
_HOPELESS_MARGIN = 6.0
_DASHES = ("-", "–", "—", "~")


@dataclass(slots=True)
class Candidate:
    start: int
    end: int
    readings: dict[str, Any]
    free: bool = False
    placed: bool = False  # its role was settled along with its bounds


def apart(candidates: list[Candidate]) -> list[Candidate]:
    """Those that do not overlap, in order. Longer ones win, then earlier in the list."""
    return [kept.value for kept in longest([Found(c.start, c.end, c) for c in candidates])]


@dataclass(slots=True)
class _Role:
    candidate: Candidate
    tokens: Span
    around: Surroundings
    slots: list[str]  # likeliest first
    margin: float = 0.0
    strength: Strength = Strength.NONE
    cued: bool = False


class Roles:
    def __init__(self, slots: Mapping[str, SlotSpec], cues: Cues) -> None:
        self._slots = slots
        self._cues = cues

    def assign(
        self, sentence: Sentence, candidates: list[Candidate], asked: str | None
    ) -> list[Mention]:
        """Mentions for these candidates, which are in order and do not overlap."""
        spans = [sentence.tokens(candidate.start, candidate.end) for candidate in candidates]
        roles = [
            _Role(candidate, span, around, list(candidate.readings))
            for candidate, span, around in zip(
                candidates, spans, surroundings(sentence, spans), strict=True
            )
        ]
        for one, other in pairwise(roles):
            _orient(sentence, one, other)
        for role in roles:
            self._rank(role, asked)
        if asked and self._slots[asked].type in NUMERIC_TYPES and not self._slots[asked].multiple:
            _drop_equal_parts(sentence, roles, asked)
        shared = self._share(sentence, roles)
        self._settle_claims([role for at, role in enumerate(roles) if at not in shared], asked)
        return [
            Mention(
                role.candidate.start,
                role.candidate.end,
                {slot: role.candidate.readings[slot] for slot in role.slots},
                role.cued,
                role.candidate.free,
            )
            for role in roles
            if role.slots
        ]

    def _rank(self, role: _Role, asked: str | None) -> None:
        if role.candidate.placed:
            role.cued, role.strength = True, Strength.PLAIN
            return
        possible = [slot for slot in role.slots if not self._points_away(slot, role, asked)]
        narrowed = len(possible) < len(role.slots)
        role.slots = possible
        if len(possible) > 1:
            scores = self._cues.scores(possible, role.around)
            possible.sort(key=scores.__getitem__, reverse=True)
            role.margin = scores[possible[0]] - scores[possible[1]]
            floor = scores[possible[0]] - _HOPELESS_MARGIN
            role.slots = [slot for slot in possible if scores[slot] > floor or slot == asked]
        if not possible:
            return
        role.strength = self._cues.strength(possible[0], role.around)
        if not role.strength and role.margin < 2 * _SURE_MARGIN:
            role.slots.sort(key=list(self._slots).index)
        # A question outweighs a small word: "on Monday" answers whichever date was asked for.
        rival_asked = asked in possible[1:]
        needed: int = Strength.PLAIN if rival_asked else Strength.FAINT
        if rival_asked and asked:
            needed = max(needed, self._cues.strength(asked, role.around) + 1)
        sure = len(possible) == 1 or role.margin >= _SURE_MARGIN
        role.cued = sure and (role.strength >= needed or (narrowed and len(possible) == 1))
        if role.cued:
            role.slots = possible[:1]
        elif rival_asked:
            role.slots.sort(key=lambda slot: slot != asked)

    def _points_away(self, slot: str, role: _Role, asked: str | None) -> bool:
        """Whether the words say "from" where the slot says "to", or the reverse."""
        direction = role.around.direction
        if not direction or OPPOSITE[direction] != self._cues.directions[slot]:
            return False
        if self._slots[slot].type == "date_range":  # it has both ends
            return False
        if direction == SOURCE and slot != asked:
            return True  # 从七点改到八点 and "from Boston" hold no value for a target
        # Anything can be "moved to" or asked for, so this takes a slot that fits better.
        fitting = any(
            self._cues.directions[other] == direction for other in role.candidate.readings
        )
        is_name = self._slots[slot].type not in BUILT_IN_TYPES
        return is_name and (fitting or hinted_kind(slot) == OPPOSITE[direction])

    def _share(self, sentence: Sentence, roles: list[_Role]) -> set[int]:
        """In "to A or B", B has A's role. Returns the places of those that follow another."""
        shared = set()
        for at, (one, other) in enumerate(pairwise(roles), 1):
            if not one.slots or one.slots[0] not in other.candidate.readings:
                continue
            if not sentence.joins(one.tokens[1], other.tokens[0]) or other.around.direction:
                continue
            if other.cued and other.slots != one.slots and other.strength >= Strength.UNIT:
                continue  # "1 hour and 5 minutes"
            shared.add(at)
            if one.cued or self._slots[one.slots[0]].multiple:
                other.slots, other.cued = one.slots[:1], one.cued
        return shared

    def _settle_claims(self, roles: list[_Role], asked: str | None) -> None:
        """Of two values that want one slot, the better cued has it, if the other can give way."""
        holders: dict[str, _Role] = {}
        for role in sorted(roles, key=lambda role: (-role.strength, -role.margin)):
            if not role.slots or self._slots[slot := role.slots[0]].multiple:
                continue
            holder = holders.setdefault(slot, role)
            if holder is role or not holder.cued:
                continue
            if role.around.direction and role.around.direction == holder.around.direction:
                continue
            others = [other for other in role.candidate.readings if other != slot]
            others = [other for other in others if not self._points_away(other, role, asked)]
            if others:
                scores = self._cues.scores(others, role.around)
                role.slots, role.cued = sorted(others, key=lambda other: -scores[other]), False
            elif self._slots[slot].type in NUMERIC_TYPES and _counts_something_else(role, holder):
                role.slots = []


def _counts_something_else(role: _Role, holder: _Role) -> bool:
    """The 2 in 把2号空调调到26度."""
    return role.strength < holder.strength and Strength.UNIT in role.around.cues.values()


def _drop_equal_parts(sentence: Sentence, roles: list[_Role], asked: str) -> None:
    """Equal values are no rivals, but "2 adults and 2 children" does not say 2."""
    for one, other in pairwise(roles):
        if (
            one.slots == other.slots == [asked]
            and one.candidate.readings == other.candidate.readings
        ):
            joint = other.tokens[0] - 1
            if joint > one.tokens[1] and sentence.kinds[joint] == "conjunction":
                one.slots = other.slots = []


def _orient(sentence: Sentence, one: _Role, other: _Role) -> None:
    """Directions that only a pair shows: "A to B", A-B and "between A and B"."""
    if len(one.slots) < 2 or one.slots != other.slots:
        return
    between = range(one.tokens[1], other.tokens[0])
    if not 0 < len(between) <= 2:
        return
    lead = sentence.before_glue(one.tokens[0])
    if lead >= 0 and sentence.words[lead] == "between":
        other.around = other.around._replace(direction=TARGET)
    elif all(sentence.kinds[at] == TARGET or sentence.words[at] in _DASHES for at in between):
        one.around = one.around._replace(direction=one.around.direction or SOURCE)
        other.around = other.around._replace(direction=TARGET)
