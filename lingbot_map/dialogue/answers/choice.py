"""The answer to a choice between skills: a title, part of one, a position or an id."""

from collections.abc import Callable

from lingbot_map.dialogue import prompts
from lingbot_map.dialogue.answers.base import Answer
from lingbot_map.dialogue.cancelling import cancel_form
from lingbot_map.dialogue.filling import fill
from lingbot_map.dialogue.requests.request import Request
from lingbot_map.dialogue.skill import Skill, spoken, vocabulary
from lingbot_map.dialogue.state import Form
from lingbot_map.mapfile.names import CHOICE, ENTRY
from lingbot_map.text.folding import bare, fold

_STRAY_WORDS = 1  # beside part of a title, as in "the security bit"
# From the words that name a skill best to those that name it least.
_NAMES: tuple[Callable[[Skill], frozenset[str]], ...] = (
    lambda skill: vocabulary([skill.title]),
    lambda skill: skill.name_words | vocabulary([spoken(skill.spec.namespace or "")]),
    lambda skill: skill.words,
)


class ChoiceAnswer(Answer):
    request: Request | None = None  # a clear request for one of the offers

    def plainly(self) -> bool | None:
        scene, offers, folded = self.scene, self.form.offers, self.text.folded
        labels = prompts.choose(scene, self.form).labels
        for offer, label in zip(offers, labels, strict=True):
            if bare(folded) in (bare(fold(offer.skill)), bare(fold(label))):
                return self._choose(offer)
        place = scene.compiled.cues.position(folded, len(offers))
        if place is not None:
            return self._choose(offers[place])
        gist = scene.compiled.cues.gist(folded)
        alias = scene.compiled.ranker.whole_alias(self.text, scene.scope)
        if alias and not any(c.skill == o.skill for c in alias.candidates for o in offers):
            return None
        if not gist.rest:
            return self._refuse() if gist.stance == "no" else False
        named = self._named(gist.rest, _NAMES[:2])
        return self._take(named, "rejection" in gist.kinds) if named else None

    def loosely(self) -> bool | None:
        scene, offers = self.scene, self.form.offers
        if self.request:
            return self._choose(next(o for o in offers if o.skill == self.request.skill))
        gist = scene.compiled.cues.gist(self.text.folded)
        if named := self._named(gist.rest, _NAMES):
            return self._take(named, "rejection" in gist.kinds)
        near = [o for o in offers if not scene.skill(o).name_words.isdisjoint(gist.rest)]
        if len(near) == 1 and len(set(gist.rest) - scene.skill(near[0]).words) <= _STRAY_WORDS:
            return self._take(near[0], "rejection" in gist.kinds)
        return self._refuse() if gist.stance == "no" or "no" in gist.closing else None

    def yields_to(self, request: Request) -> bool:
        offered = [offer.skill for offer in self.form.offers]
        if request.negation or request.skill not in offered:
            return True
        rivals = [c for c in request.candidates if c.confidence == request.confidence]
        self.request = request if len(rivals) == 1 else None
        return False

    def _named(
        self, words: list[str], names: tuple[Callable[[Skill], frozenset[str]], ...]
    ) -> Form | None:
        for name_words in names:
            offers = self.form.offers
            named = [o for o in offers if name_words(self.scene.skill(o)).issuperset(words)]
            if len(named) == 1:
                return named[0]
        return None

    def _take(self, named: Form, rejected: bool) -> bool:
        if not rejected:
            return self._choose(named)
        self.form.offers = left = [offer for offer in self.form.offers if offer is not named]
        # Not wanting one of two is not yet wanting the other.
        return self._choose(left[0], sure=False) if len(left) == 1 else True

    def _choose(self, offer: Form, *, sure: bool = True) -> bool:
        scene, form = self.scene, offer.copy()
        form.sure = sure
        scene.forms[scene.forms.index(self.form)] = form
        scene.step("return", CHOICE, ENTRY, "answered")
        if self.request:
            mentions = self.request.mentions(form.skill, scene.filler)
            fill(scene, form, self.request.text, mentions)
        return True

    def _refuse(self) -> bool:
        cancel_form(self.scene, self.form, "none of them", silently=False)
        return True
