"""What a run of conversation tests covered, and its JUnit XML."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any, NamedTuple
from xml.etree import ElementTree

from lingbot_map.graph import Edge, edges_of, graph_edges, is_routine
from lingbot_map.mapfile.specs import MapSpec
from lingbot_map.review.conversations_run import Outcome

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Coverage(NamedTuple):
    """Of the passing tests. Edges that every skill has, and no author wrote, do not count."""

    skills: int
    edges: int
    uncovered_skills: list[str]  # never called
    uncovered_edges: list[Edge]

    def to_dict(self) -> dict[str, Any]:
        edges = [
            {"edge": kind, "from": start, "to": end} for start, end, kind in self.uncovered_edges
        ]
        return self._asdict() | {"uncovered_edges": edges}


def coverage(spec: MapSpec, outcomes: Sequence[Outcome]) -> Coverage:
    turns = [turn for outcome in outcomes if outcome.status == "passed" for turn in outcome.turns]
    called = {call.skill for turn in turns for call in turn.calls}
    taken = edges_of(step for turn in turns for step in turn.trace)
    skills = spec.enabled_skills()
    edges = [edge for edge in graph_edges(spec) if not is_routine(spec, edge)]
    return Coverage(
        len(skills),
        len(edges),
        [name for name in skills if name not in called],
        [edge for edge in edges if edge not in taken],
    )


def junit_xml(outcomes: Sequence[Outcome], describe: Callable[[Outcome], str]) -> bytes:
    """One suite per file. `describe` gives the text of a failure."""
    root = ElementTree.Element("testsuites", _counts(outcomes))
    for file, group in groupby(outcomes, key=lambda outcome: outcome.file):
        members = list(group)
        suite = ElementTree.SubElement(root, "testsuite", _counts(members), name=file)
        for outcome in members:
            case = ElementTree.SubElement(
                suite, "testcase", name=outcome.name, classname=file, file=file
            )
            case.set("line", str(outcome.line))
            if outcome.skipped:
                ElementTree.SubElement(case, "skipped", message=outcome.skipped)
            elif outcome.differences:
                message = "{}: expected {}, got {}".format(*outcome.differences[0])
                ElementTree.SubElement(case, "failure", message=message).text = describe(outcome)
    ElementTree.indent(root)
    text = _NOT_XML.sub("\ufffd", ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()


def _counts(outcomes: Sequence[Outcome]) -> dict[str, str]:
    counts = Counter(outcome.status for outcome in outcomes)
    return {
        "tests": str(len(outcomes)),
        "failures": str(counts["failed"]),
        "errors": "0",
        "skipped": str(counts["skipped"]),
    }
