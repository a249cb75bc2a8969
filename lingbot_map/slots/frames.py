"""Which skills have an example whose words around free text occur in a message."""

from collections import Counter
from collections.abc import Iterator, Mapping

from lingbot_map.mapfile.specs import SkillSpec
from lingbot_map.slots.examples import marked, tokens_of
from lingbot_map.slots.sentence import Sentence
from lingbot_map.text.folding import has_han
from lingbot_map.text.phrases import PhraseIndex

_MOST_SKILLS = 4
_MOST_SHARERS = 50  # a word that frames more skills than this points to none


def anchors(skill: SkillSpec) -> frozenset[str]:
    """The content words nearest to the marks of its strings, such as 提醒 and "remind"."""
    strings = {name for name, slot in skill.slots.items() if slot.type == "string"}
    found: set[str] = set()
    for example in skill.parsed_examples() if strings else ():
        if any(mark.slot in strings for mark in example.marks):
            sentence, values = marked(example)
            marks = tokens_of(values)
            for first, last, slot in values:
                if slot in strings:
                    for tokens in (range(first - 1, -1, -1), range(last, len(sentence.words))):
                        found.update(_nearest(sentence, tokens, marks))
    return frozenset(found)


def _nearest(sentence: Sentence, tokens: range, marks: set[int]) -> Iterator[str]:
    """A word, or two Han characters, as one alone is in too many words."""
    for token in tokens:
        if token in marks or not sentence.is_content(token):
            continue
        if not has_han(sentence.words[token]):
            yield sentence.words[token]
            return
        for other in (token + tokens.step, token - tokens.step):
            if 0 <= other < len(sentence.words) and other not in marks:
                yield sentence.folded(min(token, other), max(token, other) + 1)
                return
        yield sentence.words[token]
        return


class FrameIndex:
    def __init__(self, anchors_by_skill: Mapping[str, frozenset[str]]) -> None:
        self._index = PhraseIndex(
            (anchor, skill) for skill, words in anchors_by_skill.items() for anchor in words
        )

    def skills(self, folded: str) -> list[str]:
        """The few that are best evidenced. A word that many skills share counts for little."""
        sharers = {folded[hit.start : hit.end]: hit.values for hit in self._index.find(folded)}
        evidence: Counter[str] = Counter()
        for skills in sharers.values():
            if len(skills) <= _MOST_SHARERS:
                evidence.update(dict.fromkeys(skills, _MOST_SHARERS // len(skills)))
        return [skill for skill, _ in evidence.most_common(_MOST_SKILLS)]
