"""Labelled messages, with each label resolved to one of the map's skills or to none."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from lingbot_map.errors import InputError
from lingbot_map.mapfile.records import Record, read_records
from lingbot_map.mapfile.specs import NODE_PREFIX, MapSpec
from lingbot_map.mapfile.validation import did_you_mean
from lingbot_map.text.folding import bare, fold

_OUT_OF_SCOPE = ("oos", "out_of_scope", "fallback", "nlu_fallback")
_MAX_LISTED = 20


def gist(text: str) -> str:
    """The same for texts that differ only in case, width or punctuation."""
    return bare(fold(text))


class Labels:
    """A label is a skill's id or title. A node or a skill that is off means: run nothing."""

    def __init__(self, spec: MapSpec) -> None:
        nodes = [*spec.nodes, *(NODE_PREFIX + name for name in spec.nodes)]
        self._exact = {name: name if s.enabled else None for name, s in spec.skills.items()}
        titles = [(s.title, self._exact[name]) for name, s in spec.skills.items() if s.title]
        self._loose: dict[str, str | None] = dict.fromkeys(map(gist, (*_OUT_OF_SCOPE, *nodes)))
        for named in (titles, list(self._exact.items())):
            meanings: dict[str, set[str | None]] = {}
            for label, skill in named:
                meanings.setdefault(gist(label), set()).add(skill)
            self._loose |= {label: one.pop() for label, one in meanings.items() if len(one) == 1}

    def resolve(self, label: str | None) -> str | None:
        """Raises KeyError for a label that the map does not know."""
        if label is None:
            return None
        return self._exact[label] if label in self._exact else self._loose[gist(label)]


def read_labelled(path: Path, spec: MapSpec) -> Iterator[Record]:
    """Raises InputError if no row has a label, or with the labels that name no skill."""
    labels = Labels(spec)
    unknown: dict[str, int] = {}
    empty = True
    for record in read_records(path):
        if not record.labelled:
            continue
        empty = False
        try:
            intent = labels.resolve(record.intent)
        except KeyError:
            unknown.setdefault(str(record.intent), record.line)
            if len(unknown) == _MAX_LISTED:
                break
        else:
            if not unknown:
                yield record._replace(intent=intent)
    if empty:
        raise InputError(f"{path}: no labelled messages; each row needs a text and an intent")
    if unknown:
        raise InputError("\n".join(_complaints(path, unknown, spec)))


def _complaints(path: Path, unknown: dict[str, int], spec: MapSpec) -> Iterator[str]:
    for label, line in unknown.items():
        hint = did_you_mean(label, spec.skills)
        yield f"{path}:{line}: the label {label[:80]!r} names no skill of the map{hint}"
    yield "use a skill's id or title, or leave the label empty for a message that is out of scope"


def own_examples(spec: MapSpec) -> frozenset[str]:
    """The gists of the map's examples. On these, the map is bound to look good."""
    texts: Iterable[str] = (
        *(e.text for skill in spec.enabled_skills().values() for e in skill.parsed_examples()),
        *(text for node in spec.nodes.values() for text in node.examples),
    )
    aliases = (alias for skill in spec.skills.values() for alias in skill.aliases)
    return frozenset(map(gist, texts)) - frozenset(map(gist, aliases))
