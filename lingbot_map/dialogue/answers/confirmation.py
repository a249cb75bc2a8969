"""The answer to a confirmation. Only a plain yes approves."""

from lingbot_map.dialogue.answers.base import Answer
from lingbot_map.dialogue.answers.corrections import (
    Correction,
    read_correction,
    read_free_correction,
)
from lingbot_map.dialogue.cancelling import cancel_form
from lingbot_map.dialogue.requests.request import Request
from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.state import Form
from lingbot_map.mapfile.names import confirmation_node
from lingbot_map.text.cues import CANCELS, Gist
from lingbot_map.text.folding import Text, words_of

_REFUSALS = frozenset({"no", "unsure", "rejection"})
_RESERVATIONS = _REFUSALS | CANCELS | {"change", "hesitation", "skip"}


class ConfirmationAnswer(Answer):
    def __init__(self, scene: Scene, form: Form, text: Text) -> None:
        super().__init__(scene, form, text)
        self.skill = scene.skill(form)
        self.gist = scene.compiled.cues.gist(text.folded)
        self.asked_again = False

    def plainly(self) -> bool | None:
        scene, form, gist = self.scene, self.form, self.gist
        if form.types and (correction := read_correction(scene, form, self.text, gist)):
            return self._correct(correction) if correction.is_plain(scene, form) else None
        if self._approves(gist):
            return self._approve()
        if gist.rest:
            return None
        if gist.stance == "no":
            return self._decline()
        return None if scene.compiled.ranker.whole_alias(self.text, scene.scope) else False

    def loosely(self) -> bool | None:
        scene, form, gist = self.scene, self.form, self.gist
        correction = read_correction(scene, form, self.text, gist)
        if correction := correction or read_free_correction(scene, form, self.text, gist):
            return self._correct(correction)
        if gist.stance == "no":
            return self._decline()
        # To ask for the skill again, clearly this time, settles an unsure match.
        return self._approve() if self.asked_again and form.waiting == "confirm" else None

    def yields_to(self, request: Request) -> bool:
        yields = super().yields_to(request)
        self.asked_again |= not yields and request.confidence >= self.skill.execute
        return yields

    def _approves(self, gist: Gist) -> bool:
        """A yes with no other words than the skill's own ("yes, cancel it"), or only "send it"."""
        folded, own = self.text.folded, self.skill.asking_words
        shape = self.scene.compiled.grammar.shape(folded)
        if "?" in folded or shape.negator or (gist.rest and shape.question):
            return False
        for start, end, kinds in gist.hits:
            echoes = own.issuperset(words_of(folded[start:end])[:1])
            if not (_REFUSALS if echoes else _RESERVATIONS).isdisjoint(kinds):
                return False
        if gist.stance == "yes":
            return "correction" not in gist.closing and self.skill.words.issuperset(gist.rest)
        is_verb = shape.verb is not None and gist.rest == words_of(folded[slice(*shape.verb)])
        return is_verb and own.issuperset(gist.rest) and not shape.undoing

    def _correct(self, correction: Correction) -> bool:
        form = self.form
        before = dict(form.values)
        changed = correction.apply(self.scene, form) or form.values != before
        agrees = self._approves(correction.gist)
        if agrees and (not changed or form.waiting == "confirm"):
            return self._approve()
        if changed:
            self._return("corrected")
            return True
        return self._decline() if correction.gist.stance == "no" else False

    def _approve(self) -> bool:
        scene, form = self.scene, self.form
        if scene.changed is not form:
            form.sure = True
            scene.approved = form if form.waiting == "approve" else None
            self._return("yes")
        return True

    def _decline(self) -> bool:
        self._return("no")
        cancel_form(self.scene, self.form, "cancelled", silently=False)
        return True

    def _return(self, why: str) -> None:
        self.scene.step("return", confirmation_node(self.form.skill), self.form.skill, why)
