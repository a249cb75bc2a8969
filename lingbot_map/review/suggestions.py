"""What a log shows a map to lack: examples, aliases, keywords and whole skills."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

import numpy as np

from lingbot_map.dialogue.compiled import CompiledMap
from lingbot_map.dialogue.lookup import best_matches
from lingbot_map.dialogue.turn import HIDDEN, Turn
from lingbot_map.errors import InputError
from lingbot_map.mapfile.markup import parse_example
from lingbot_map.mapfile.records import Record
from lingbot_map.matching.words import stemmed
from lingbot_map.review.grouping import closeness, groups_of, representatives
from lingbot_map.review.keywords import Keywords
from lingbot_map.review.labels import Labels, gist, own_examples
from lingbot_map.review.replay import Outcome, Refusals, Replay, plural
from lingbot_map.review.scoring import verdict_of
from lingbot_map.review.tally import SAMPLE_LENGTH, Tally
from lingbot_map.text.folding import Text, fold, has_han, words_of
from lingbot_map.text.lexicon import Lexicon

MAX_GROUPED = 3000  # different messages that fell back
MAX_LABELLED = 20_000
_MAX_EXAMPLES = 8
_MAX_ALIASES = 3
_FEWEST_FOR_A_SKILL = 3
_FEWEST_FOR_AN_ALIAS = 3  # a message that was sent twice is often one user's retry
_BELONGS = 0.5  # mean confidence from which unlabelled messages are put down to a skill
_WORTH_NAMING = 0.25
_COHERENT = 0.45  # mean similarity from which a group with no word in common is one request
_FRINGE = 0.8  # a member with less than this share of the usual closeness is no example
_QUOTED = 3
_RESERVED = ("entry", "nodes")
_PRECISION_IF_LABELLED, _PRECISION_IF_GROUPED = 0.9, 0.5

Messages = dict[str, int]  # each with its count


@dataclass
class Proposal:
    skill: str
    new: bool
    messages: int = 0  # how many of the log's did not reach it
    reasons: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    positive_keywords: list[str] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)

    def keys(self) -> dict[str, list[str]]:
        """As they would stand in the map."""
        names = ("aliases", "positive_keywords", "examples")
        return {name: getattr(self, name) for name in names if getattr(self, name)}


class LooseGroup(NamedTuple):
    """Messages that are somewhat alike, but show no one request: often small talk."""

    messages: int
    examples: list[str]


class _Seen(NamedTuple):
    label: str | None
    gist: str
    missed: bool = True


class Suggestions:
    def __init__(self, compiled: CompiledMap, records: Iterable[Record]) -> None:
        self._compiled = compiled
        self._labels = Labels(compiled.spec)
        self._lexicon = Lexicon(compiled.settings.language, compiled.settings.words)
        self._known = own_examples(compiled.spec)
        self._unmatched: Tally[_Seen] = Tally(MAX_GROUPED)
        self._labelled: Tally[_Seen] = Tally(MAX_LABELLED)
        self._served: Tally[_Seen] = Tally(MAX_GROUPED)  # they show which words are common
        self._refusals = Refusals()
        self._proposals: dict[str, Proposal] = {}
        self.loose: list[LooseGroup] = []
        self.read = self.fell_back = 0
        replay = Replay(compiled)
        for record in records:
            record = record._replace(intent=self._skill_for(record.intent))
            try:
                self._note(record, replay.take(record))
            except InputError as error:
                self._refusals.add(record, error)
        tallies = self._unmatched, self._labelled, self._served
        self._keywords = Keywords(
            compiled,
            [fold(tally.samples[seen][0]) for tally in tallies for seen in tally.top()]
            + [phrase for skill in compiled.skills.values() for phrase in skill.phrases],
        )
        self._from_labels()
        self._from_fallbacks()

    def _skill_for(self, label: str | None) -> str | None:
        try:
            return self._labels.resolve(label)
        except KeyError:
            return label  # a skill that the map does not have yet

    def _note(self, record: Record, turn: Turn) -> None:
        outcome = Outcome.of(turn)
        unmatched = turn.prompt is not None and turn.prompt.reason == "unmatched"
        unmatched = unmatched and not (outcome.ran or outcome.offered)
        self.read += 1
        self.fell_back += unmatched
        text = " ".join(parse_example(turn.text).text.split())
        if HIDDEN in text or len(text) > SAMPLE_LENGTH or not self._says_something(text):
            return
        if record.intent is None:
            if record.labelled:
                self._labelled.add(_Seen(None, gist(text)), text)
            if unmatched or outcome.ran:
                (self._unmatched if unmatched else self._served).add(_Seen(None, gist(text)), text)
        elif turn.clauses:  # else it answered a question, and asked for nothing
            missed = verdict_of(outcome, record.intent) != "right"
            self._labelled.add(_Seen(record.intent, gist(text), missed), text)

    def _says_something(self, text: str) -> bool:
        """A stray "yes" or a bare number is an answer, and no request."""
        return any(word.isalpha() for word in self._compiled.cues.gist(fold(text)).rest)

    def _proposal(self, skill: str) -> Proposal:
        return self._proposals.setdefault(
            skill, Proposal(skill, skill not in self._compiled.skills)
        )

    def _from_labels(self) -> None:
        tally = self._labelled
        by_label: defaultdict[str, list[_Seen]] = defaultdict(list)
        meanings: defaultdict[str, set[str | None]] = defaultdict(set)
        for seen in tally.top():
            if seen.label is not None:
                by_label[seen.label].append(seen)
            meanings[self._core(tally.samples[seen][0])].add(seen.label)
        for label, entries in by_label.items():
            messages = {tally.samples[seen][0]: tally.counts[seen] for seen in entries}
            missed = {tally.samples[s][0]: tally.counts[s] for s in entries if s.missed}
            proposal = self._proposal(label)
            proposal.messages = sum(missed.values())
            labelled = plural(sum(tally.counts[seen] for seen in entries), "labelled message")
            proposal.reasons.append(f"{labelled}, of which {proposal.messages:,} did not run it")
            aliases = (a for a in self._aliases(messages) if meanings[self._core(a)] == {label})
            proposal.aliases = list(aliases)[:_MAX_ALIASES]
            covered = set(map(self._core, proposal.aliases))
            proposal.positive_keywords = self._new_keywords(label, list(messages))
            proposal.examples = self._examples(
                {text: n for text, n in missed.items() if self._core(text) not in covered}
            )

    def _core(self, text: str) -> str:
        return self._lexicon.cores(fold(text))[-1]

    def _aliases(self, messages: Messages) -> list[str]:
        """Short messages that come up again and again, and hold no slot's value."""
        compiled = self._compiled
        by_core: dict[str, str] = {}
        for text, count in messages.items():
            core = self._core(text)
            short = len(words_of(core)) <= (6 if has_han(core) else 4)
            known = compiled.matcher.whole_alias(fold(text))
            often = count >= _FEWEST_FOR_AN_ALIAS
            if often and short and not known and not compiled.filler.value_spans(Text.of(text)):
                by_core[core] = min(by_core.get(core, text), text, key=len)
        return [text.rstrip("?!.？！。 ") for text in by_core.values()]

    def _new_keywords(self, label: str, messages: list[str]) -> list[str]:
        skill = self._compiled.skills.get(label)
        named = (*skill.spec.positive_keywords, *skill.spec.aliases) if skill else ()
        present = {stemmed(fold(phrase)) for phrase in named}
        own = skill.phrases if skill else ()
        found = self._keywords.marking(messages, _PRECISION_IF_LABELLED, own)
        return [word for word in found if stemmed(word) not in present]

    def _examples(self, messages: Messages) -> list[str]:
        texts = [text for text in messages if gist(text) not in self._known][:MAX_GROUPED]
        vectors = self._compiled.matcher.vectors([fold(text) for text in texts])
        weights = [messages[text] for text in texts]
        return [texts[place] for place in representatives(vectors, weights, _MAX_EXAMPLES)]

    def _from_fallbacks(self) -> None:
        strays: defaultdict[str, Messages] = defaultdict(dict)
        themes: defaultdict[str, Messages] = defaultdict(dict)
        for number, messages in enumerate(self._groups()):
            nearest, confidence = self._nearest(messages)
            count = sum(messages.values())
            if confidence >= _BELONGS:
                strays[nearest] |= messages
            elif count < _FEWEST_FOR_A_SKILL:
                continue
            elif theme := self._keywords.theme(list(messages)):
                themes[stemmed(theme[0])] |= messages
            elif np.mean(self._closeness(messages)) >= _COHERENT:
                themes[str(number)] = messages
            else:
                self.loose.append(LooseGroup(count, self._examples(messages)[:_QUOTED]))
        for messages in themes.values():
            self._draft(messages)
        for skill, messages in strays.items():
            proposal = self._proposal(skill)
            proposal.messages += sum(messages.values())
            count_text = plural(sum(messages.values()), "unlabelled message")
            proposal.reasons.append(f"{count_text} fell back close to it")
            proposal.examples += [e for e in self._examples(messages) if e not in proposal.examples]

    def _closeness(self, messages: Messages) -> list[float]:
        vectors = self._compiled.matcher.vectors([fold(text) for text in messages])
        return list(closeness(vectors, [min(count, 3) for count in messages.values()]))

    def _groups(self) -> Iterator[Messages]:
        """The largest first."""
        tally = self._unmatched
        counted = [(tally.samples[seen][0], tally.counts[seen]) for seen in tally.top()]
        groups = groups_of(self._compiled.matcher.vectors([fold(text) for text, _ in counted]))
        groups.sort(key=lambda rows: -sum(counted[row][1] for row in rows))
        return (dict(counted[row] for row in sorted(rows)) for rows in groups)

    def _nearest(self, messages: Messages) -> tuple[str, float]:
        shares: defaultdict[str, float] = defaultdict(float)
        for text in messages:
            for candidate in best_matches(self._compiled, text, 3, {}):
                shares[candidate.skill] += candidate.confidence / len(messages)
        return max(shares.items(), key=lambda share: share[1], default=("", 0.0))

    def _draft(self, messages: Messages) -> None:
        # An id is matched too, so it is made of the group's own words.
        words = " ".join(self._keywords.theme(list(messages))).replace("'", "").split()
        stem = "_".join(dict.fromkeys(words)) or "new_skill"
        name, number = stem, 1
        while name in self._proposals or name in self._compiled.spec.skills or name in _RESERVED:
            number += 1
            name = f"{stem}_{number}"
        proposal = self._proposal(name)
        proposal.messages = sum(messages.values())
        proposal.reasons.append(f"{plural(proposal.messages, 'message')} fell back")
        nearest, confidence = self._nearest(messages)
        if confidence >= _WORTH_NAMING:
            proposal.reasons.append(f"they may belong to {nearest} ({confidence:.2f})")
        proposal.positive_keywords = self._keywords.marking(list(messages), _PRECISION_IF_GROUPED)
        close = self._closeness(messages)
        edge = _FRINGE * np.median(close)
        core = (entry for entry, own in zip(messages.items(), close, strict=True) if own >= edge)
        proposal.examples = self._examples(dict(core))

    def proposals(self) -> list[Proposal]:
        """Those that would serve the most messages first."""
        useful = (proposal for proposal in self._proposals.values() if proposal.keys())
        return sorted(useful, key=lambda proposal: (-proposal.messages, proposal.skill))

    def notes(self) -> list[str]:
        notes = self._refusals.notes()
        if len(self._unmatched.counts) > MAX_GROUPED:
            notes.append(f"Only the {MAX_GROUPED:,} most frequent fallbacks were grouped.")
        if len(self._labelled.counts) > MAX_LABELLED:
            notes.append(f"Only the {MAX_LABELLED:,} most frequent labelled messages were used.")
        return notes

    def to_dict(self) -> dict[str, Any]:
        return {
            "messages": self.read,
            "fell_back": self.fell_back,
            "proposals": [asdict(proposal) for proposal in self.proposals()],
            "loose_groups": [group._asdict() for group in self.loose],
            "notes": self.notes(),
        }
