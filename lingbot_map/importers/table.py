"""A table of text and intent."""

from lingbot_map.errors import InputError
from lingbot_map.importers.draft import Draft, Node, Skill
from lingbot_map.importers.naming import is_named
from lingbot_map.importers.source import Source
from lingbot_map.mapfile.markup import Example, parse_example
from lingbot_map.mapfile.records import read_records
from lingbot_map.mapfile.specs import SlotSpec
from lingbot_map.text.folding import fold

_SUFFIXES = (".csv", ".tsv", ".txt", ".jsonl", ".ndjson")


def read(source: Source) -> Draft | None:
    if not source.is_one_file or not source.ending(*_SUFFIXES):
        return None
    source.read(source.names[0])  # for the limit on size
    draft = Draft("table")
    spellings: dict[str, str] = {}
    unlabelled, respelt = [], []
    for record in read_records(source.path):
        if not record.labelled:
            raise InputError(f"{source.path}:{record.line}: no intent; give each text its intent")
        if record.intent is None or is_named(record.intent, "out_of_scope"):
            node = draft.nodes.setdefault("out_of_scope", Node())
            node.examples.append(Example(record.text))
            unlabelled += [record.text] * (record.intent is None)
            continue
        name = spellings.setdefault(fold(record.intent).rstrip(".。"), record.intent)
        respelt += [f"{record.intent} ({name})"] * (name != record.intent)
        _add(draft.skills.setdefault(name, Skill()), record.text)
    draft.note_each("out_of_scope", "texts without an intent, taken as unsupported", unlabelled)
    draft.note_each("intents", "merged with another spelling of the same name", respelt)
    return draft


def _add(skill: Skill, text: str) -> None:
    example = parse_example(text)
    if not all(mark.slot.replace("-", "_").isidentifier() for mark in example.marks):
        example = Example(text)  # a Markdown link
    skill.examples.append(example)
    skill.slots |= {mark.slot: SlotSpec() for mark in example.marks}
