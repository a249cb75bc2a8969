"""Which of our types stands in for another system's built-in entity."""

from collections.abc import Mapping, Sequence
from functools import cache

from lingbot_map.importers.draft import Draft, Entity
from lingbot_map.importers.naming import mentions
from lingbot_map.slots.base import SlotType
from lingbot_map.slots.types import built_in_types
from lingbot_map.text.folding import Text
from lingbot_map.text.lexicon import Lexicon

PATTERNS = {
    "email": r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
    "phone_number": r"\+?\(?\d[\d ()-]{5,18}\d",
    "url": r"(?:https?://|www\.)[!-~]+",
    "postcode": r"\d{4,6}(?:-\d{3,4})?|[A-Za-z]{1,2}\d[A-Za-z\d]? ?\d[A-Za-z][A-Za-z\d]",
    "digits": r"\d+(?:[ -]\d+)*",
}


@cache
def _built_in() -> Mapping[str, SlotType]:
    return built_in_types(Lexicon())


def patterned(draft: Draft, kind: str) -> str:
    """The name of the entity for one of PATTERNS."""
    name = f"any_{kind}"
    draft.entities.setdefault(name, Entity(patterns=[PATTERNS[kind]]))
    return name


def moment_type(slot: str, questions: Sequence[str], samples: Sequence[str] = ()) -> str:
    """Other systems have one type for days, clock times and periods. The wording tells which."""
    for text in (" ".join(questions), slot):
        kinds = [kind for kind in ("date_range", "date", "time") if mentions(text, kind)]
        if kinds == ["date", "time"]:
            return "datetime"
        if kinds and kinds != ["time"]:
            return kinds[0]
    return type_of_all(samples, ("date", "time", "date_range")) or "datetime"


def can_read(kind: str, words: str) -> bool:
    """Whether a built-in type finds a value in these words. Any other type may."""
    reader = _built_in().get(kind)
    return reader is None or any(True for _ in reader.find(Text.of(words)))


def type_of_all(samples: Sequence[str], kinds: Sequence[str]) -> str | None:
    """The first of these built-in types that reads every sample from end to end."""
    texts = [Text.of(sample.strip()) for sample in dict.fromkeys(samples)]
    fitting = (kind for kind in kinds if all(_is_whole(kind, text) for text in texts))
    return next(fitting, None) if texts else None


def _is_whole(kind: str, text: Text) -> bool:
    return any(
        found.end - found.start == len(text.folded) for found in _built_in()[kind].find(text)
    )
