"""The little grammar that routing needs: a clause's verb, and what negates or undoes it."""

import re
from typing import NamedTuple

from lingbot_map.text.folding import Span, has_han, words_of
from lingbot_map.text.lexicon import Lexicon
from lingbot_map.text.phrases import Hit, without_overlaps

_LEADS = frozenset({"polite_before", "polite_after", "filler", "lead_in", "correction"})
_NEGATORS = frozenset({"negator", "negator_first", "negator_before_verb"})
_VERBS = frozenset({"request_verb", "undo"})
_OTHERS = ("question", "anaphor", "condition", "not_negation", "undo_last", "noun", "negative")
_CONTENT = frozenset({"noun", "not_negation", "report", "inquiry", "condition"})
_ASKING = frozenset({"polite_before", "lead_in"})
_MOODS = ("inquiry", "report", "inform_verb")
_SHORT_CLAUSE = 4  # words
_SHORTEST_UNDONE_VERB = 4


class Shape(NamedTuple):
    verb: Span | None  # the verb that makes it a request
    leads_with_verb: bool
    question: bool
    inquiry: bool  # it asks who, why or how much
    report: bool  # it tells of something that is over
    informs: bool  # it has a verb such as "show" or 查
    polite: bool  # it has words such as "please" or "I want to"
    anaphor: bool  # it leans on an earlier clause: "cancel it"
    condition: bool
    negator: Span | None  # one that governs the request
    negative: int | None  # where the first "not" or "never" ends, whatever it negates
    undoing: Span | None  # an undoing verb that does
    hollow: (
        bool  # it has no word but verbs, negators, courtesies and anaphors: 不订了, "don't do it"
    )


class Grammar:
    def __init__(self, lexicon: Lexicon) -> None:
        self._index = lexicon.index(*sorted(_LEADS | _NEGATORS | _VERBS), *_OTHERS, *_MOODS)
        self._warnings = lexicon.index(*_NEGATORS, "undo", "undo_last", "negative", "report")
        self._particles = {word for word in lexicon.words("carrier") if len(words_of(word)) == 1}
        prefixes = "|".join(map(re.escape, lexicon.words("undo_prefix")))
        verb = f"[a-z]{{{_SHORTEST_UNDONE_VERB},}}"
        self._prefixed = prefixes and re.compile(rf"\b((?:{prefixes})({verb}))")
        self._look_alikes = frozenset(lexicon.words("not_negation"))

    def shape(self, folded: str) -> Shape:
        hits = self._words(folded)
        opening = _opening(folded, hits)
        # Chinese puts the topic, the time and 把… before the verb. English starts with it.
        reach = hits if has_han(folded) else hits[:opening]
        verb = next((hit for hit in reach if not _VERBS.isdisjoint(hit.values)), None)
        kinds = {kind for hit in hits for kind in hit.values}
        negator = self._negator(folded, hits, opening) if kinds & _NEGATORS else None
        openers = {kind for hit in reach for kind in hit.values}
        return Shape(
            verb=verb and (verb.start, verb.end),
            leads_with_verb=verb in hits[:opening],
            question="question" in openers or "inquiry" in openers,
            inquiry="inquiry" in openers,
            report=_reports(hits) and verb not in hits[:opening],
            informs="inform_verb" in openers,
            polite=not _ASKING.isdisjoint(openers),
            anaphor="anaphor" in kinds,
            condition="condition" in kinds,
            negator=negator,
            negative=next((hit.end for hit in hits if "negative" in hit.values), None),
            undoing=self._undoing(folded, hits, reach, opening),
            hollow=self._hollow(folded, hits, 0),
        )

    def is_plain(self, folded: str) -> bool:
        """A quick look: it has no word that may negate, undo or report."""
        return not self._warnings.find(folded)

    def opposites(self, folded: str) -> list[tuple[str, str]]:
        """Each word that may be another with an undoing prefix, and that other: unlock, lock."""
        found = self._prefixed.findall(folded) if self._prefixed else ()
        return [(word, undone) for word, undone in found if word not in self._look_alikes]

    def _words(self, folded: str) -> list[Hit[str]]:
        hits = self._index.find(folded)
        # In 可别忘了, the 别忘 outweighs the 可别 that starts before it.
        alikes = {
            place: h.end
            for h in hits
            if "not_negation" in h.values
            for place in range(h.start, h.end)
        }
        return without_overlaps(
            [h for h in hits if "negator" not in h.values or alikes.get(h.end - 1, 0) <= h.end]
        )

    def _negator(self, folded: str, hits: list[Hit[str]], opening: int) -> Span | None:
        requested = False
        for place, hit in enumerate(hits):
            after = hits[place + 1 :]
            before_verb = any(_is_verb(verb) and verb.start == hit.end for verb in after[:1])
            negates = (
                "negator" in hit.values
                or ("negator_first" in hit.values and place < opening)
                or ("negator_before_verb" in hit.values and before_verb)
            )
            # After the verb it negates a detail (来杯咖啡不要糖), unless it ends the clause.
            if negates and (not requested or self._ends_clause(folded, hits, place)):
                return hit.start, hit.end
            requested = requested or _is_verb(hit) or "question" in hit.values
        return None

    def _ends_clause(self, folded: str, hits: list[Hit[str]], place: int) -> bool:
        hit, before = hits[place], hits[place - 1]
        # 打不开 and 开不开 are one word.
        inside_word = "negator" not in hit.values and before.end == hit.start
        asked = any("question" in earlier.values for earlier in hits[:place])
        return not (inside_word or asked) and self._hollow(folded, hits[place + 1 :], hit.end)

    def _undoing(
        self, folded: str, hits: list[Hit[str]], reach: list[Hit[str]], opening: int
    ) -> Span | None:
        for place, hit in enumerate(reach):
            if "question" in hit.values:
                return None
            if "undo" in hit.values:
                # One character in the middle of a clause is more often part of a name.
                whole_word = hit.end - hit.start > 1 or place < opening
                if whole_word or self._hollow(folded, hits[place + 1 :], hit.end):
                    return hit.start, hit.end
        last = next((hit for hit in reversed(hits) if "undo_last" in hit.values), None)
        # "My payment was stopped" reports, where "I want it stopped" and "lights off" ask.
        asks = opening > 0 or len(words_of(folded)) <= _SHORT_CLAUSE
        if last and asks and self._hollow(folded, hits[hits.index(last) + 1 :], last.end):
            return last.start, last.end
        return None

    def _hollow(self, folded: str, hits: list[Hit[str]], position: int) -> bool:
        """Whether only particles lie between these words, from this position on."""
        for start, end, kinds in [*hits, (len(folded), len(folded), ())]:
            is_content = not _CONTENT.isdisjoint(kinds)
            if is_content or not self._particles.issuperset(words_of(folded[position:start])):
                return False
            position = end
        return True


def _is_verb(hit: Hit[str]) -> bool:
    return not _VERBS.isdisjoint(hit.values)


def _reports(hits: list[Hit[str]]) -> bool:
    """Not so "I need yesterday's receipt", nor 已经吃完了帮我结账, where a request follows."""
    places = [place for place, hit in enumerate(hits) if "report" in hit.values]
    others = [*hits[: min(places[0], 1)], *hits[places[-1] + 1 :]] if places else []
    asks = any("polite_before" in h.values and (h.start == 0 or h is not hits[0]) for h in others)
    return bool(places) and not asks


def _opening(folded: str, hits: list[Hit[str]]) -> int:
    """How many of the hits have nothing before them but courtesies and negators."""
    position = 0
    for place, hit in enumerate(hits):
        if words_of(folded[position : hit.start]):
            return place
        if _LEADS.isdisjoint(hit.values) and _NEGATORS.isdisjoint(hit.values):
            return place + 1
        position = hit.end
    return len(hits)
