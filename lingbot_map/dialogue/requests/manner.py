"""How a skill's own phrases speak, which tells what kind of sentence can ask for it."""

from typing import NamedTuple

from lingbot_map.dialogue.skill import Skill
from lingbot_map.text.folding import fold
from lingbot_map.text.grammar import Grammar, Shape


class Manner(NamedTuple):
    undoes: bool = False  # stopping or removing something is what it is for
    only_acts: bool = False  # its phrases give orders, and none asks or informs
    takes_reports: bool = False  # an example states a fact: "my card was stolen"
    verbs: frozenset[str] = frozenset()

    def is_unlike(self, shape: Shape, folded: str) -> bool:
        """Neither "why did you empty my cart" nor "I emptied it yesterday" asks to empty it."""
        done = not self.takes_reports or any(verb in folded for verb in self.verbs)
        inquires = shape.inquiry and not shape.leads_with_verb  # 放点什么音乐 is an order
        return self.only_acts and (inquires or (shape.report and done))


def manner_of(skill: Skill | None, grammar: Grammar) -> Manner:
    if skill is None:
        return Manner()
    shapes = [grammar.shape(phrase) for phrase in skill.phrases]
    examples = [grammar.shape(fold(example.text)) for example in skill.spec.parsed_examples()]
    # A description is looser in its verbs: "Check the guest out".
    said = [*examples, *(grammar.shape(fold(alias)) for alias in skill.spec.aliases)]
    return Manner(
        verbs=frozenset(
            p[slice(*s.verb)] for p, s in zip(skill.phrases, shapes, strict=True) if s.verb
        ),
        undoes=any(shape.undoing for shape in shapes),
        only_acts=any(shape.verb or shape.polite for shape in shapes)
        and not any(shape.question or shape.informs for shape in (said if examples else shapes)),
        takes_reports=any(shape.report or not (shape.verb or shape.polite) for shape in examples),
    )
