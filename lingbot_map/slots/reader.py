"""Reading one skill's slots from a message."""

from functools import cached_property
from typing import TYPE_CHECKING

from lingbot_map.mapfile.specs import SkillSpec
from lingbot_map.slots.base import Mention
from lingbot_map.slots.cues import Cues
from lingbot_map.slots.examples import Marked, wordings
from lingbot_map.slots.listed import Sieve
from lingbot_map.slots.roles import Candidate, Roles, apart
from lingbot_map.slots.scan import Scan

if TYPE_CHECKING:
    from lingbot_map.slots.unlisted import Unlisted

_ANSWER_ENDINGS = " \n.!。"


class SkillReader:
    """Its parts are fitted when first needed, so a map of thousands of skills loads at once."""

    def __init__(self, skill: SkillSpec, free: tuple[str, ...]) -> None:
        self.skill = skill
        self.free = free  # the slots that take free text
        self._kin: dict[str, list[str]] = {
            name: [name, *(n for n, s in skill.slots.items() if s.type == slot.type and n != name)]
            for name, slot in skill.slots.items()
        }

    @cached_property
    def _examples(self) -> list[Marked]:
        return list(wordings(self.skill))

    @cached_property
    def _cues(self) -> Cues:
        return Cues(self.skill.slots, self._examples)

    @cached_property
    def _sieve(self) -> Sieve:
        return Sieve(self.skill.slots, self._examples, self._cues)

    @cached_property
    def _unlisted(self) -> "Unlisted":
        from lingbot_map.slots.unlisted import Unlisted  # it needs numpy

        return Unlisted(self.skill.slots, self.free, self._examples, self._cues)

    def read(self, scan: Scan, asked: str | None, *, loose: bool = False) -> list[Mention]:
        if asked and (whole := self._whole_answer(scan, asked)):
            return [whole]
        listed, spare = self._sieve.sift(scan, asked, loose=loose)
        if self.free and scan.sentence.words:
            if asked or loose:
                candidates = self._unlisted.in_reply(scan.sentence, listed, asked)
            else:
                candidates = self._unlisted.in_request(scan.sentence, listed)
        else:
            candidates = apart(listed)
        if spare:
            candidates = _with_spare(candidates, spare)
        if not candidates:
            return []
        return Roles(self.skill.slots, self._cues).assign(scan.sentence, candidates, asked)

    def free_answers(self, scan: Scan, slot: str) -> list[Mention]:
        if slot not in self.free or not scan.sentence.words:
            return []
        tokens = self._unlisted.replies.answer(scan.sentence, slot)
        spans = [scan.sentence.span(*span) for span in tokens]
        return [Mention(*span, {slot: scan.text.slice(*span).typed}, free=True) for span in spans]

    def _whole_answer(self, scan: Scan, asked: str) -> Mention | None:
        """Most answers are a value and nothing more."""
        found = scan.found(self.skill.slots[asked].type)
        if len(found) != 1:
            return None
        start, end, value, _ = found[0]
        if start or scan.text.folded[end:].strip(_ANSWER_ENDINGS):
            return None
        return Mention(start, end, dict.fromkeys(self._kin[asked], value))


def _with_spare(candidates: list[Candidate], spare: list[Candidate]) -> list[Candidate]:
    """A bare number goes to a slot that has no other taker, if it is the only such number."""
    claimed = {slot for candidate in candidates for slot in candidate.readings}
    covered = {place for each in candidates for place in range(each.start, each.end)}
    spare = [each for each in spare if each.start not in covered and each.end - 1 not in covered]
    if len(spare) != 1 or not claimed.isdisjoint(spare[0].readings):
        return candidates
    return apart([*candidates, *spare])
