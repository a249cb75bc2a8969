"""Keeping sensitive values out of every text that a turn echoes."""

from collections.abc import Iterator

from lingbot_map.dialogue.scene import Scene
from lingbot_map.dialogue.turn import HIDDEN
from lingbot_map.text.folding import Span, Text


def shown(scene: Scene, typed: str) -> str:
    """The text without what went, or could have gone, to a sensitive slot.

    A message that fell back or was taken back can hold a secret too, so the words stay only if
    no sensitive slot could read them, or if an ordinary slot did.
    """
    if not scene.compiled.secretive:
        return typed
    if scene.all_secret:
        return HIDDEN
    text = Text.of(typed)
    if _is_plainly_public(scene, text):
        return typed
    spans = sorted(_secret_spans(scene, text))
    if not spans:
        return typed
    origins = text.origins()
    parts = []
    position = 0
    for start, end in spans:
        if origins[start] >= position:
            parts += [typed[position : origins[start]], HIDDEN]
        position = max(position, origins[end])
    return "".join(parts) + typed[position:]


def _is_plainly_public(scene: Scene, text: Text) -> bool:
    """All of it is an ordinary slot's value, or one of the map's own aliases."""
    if any(scene.spoken.values()):
        return False
    return text.folded in scene.spoken or any(
        request.confidence == 1 and request.text == text for request in scene.matched
    )


def _secret_spans(scene: Scene, text: Text) -> Iterator[Span]:
    folded, filler = text.folded, scene.filler
    for words, is_secret in scene.spoken.items():
        start = folded.find(words) if is_secret else -1
        while start >= 0:
            yield start, start + len(words)
            start = folded.find(words, start + len(words))
    public = [words for words, is_secret in scene.spoken.items() if not is_secret]
    secretive = scene.compiled.secretive
    kinds = {skill.types[slot] for skill in secretive for slot in skill.secrets}
    spans = [
        (found.start, found.end)
        for kind in kinds - {"string", "boolean"}
        for found in filler.types[kind].find(text)
    ]
    near = {candidate.skill for request in scene.matched for candidate in request.candidates}
    near.update(form.skill for form in scene.forms)
    near.update(frame[0] for frame in filler.framed(text))
    spans += [
        (mention.start, mention.end)
        for skill in secretive
        if skill.id in near
        for mention in (*filler.read(skill.id, text), *filler.loose(skill.id, text))
        if not skill.secrets.isdisjoint(mention.readings)
    ]
    yield from (span for span in spans if not any(folded[slice(*span)] in w for w in public))
