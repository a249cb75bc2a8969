"""Running the matcher over situations, to see the features of its contenders."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from lingbot_map.encoders.base import Encoder, Floats
from lingbot_map.encoders.loading import load_encoder
from lingbot_map.mapfile.specs import MapSpec
from lingbot_map.matching.confidence import CONTENDERS, FEATURES
from lingbot_map.matching.matcher import Matcher
from lingbot_map.text.folding import fold
from lingbot_map.text.lexicon import Lexicon
from tools.fitting.situations import Situation


class Observations(NamedTuple):
    """One tier's view of many messages."""

    features: np.ndarray  # message, contender, feature
    context: np.ndarray
    contenders: np.ndarray  # how many there are
    answer: np.ndarray  # the right contender's place; CONTENDERS if it is none of them
    in_scope: np.ndarray
    source: np.ndarray
    kind: np.ndarray

    def where(self, chosen: np.ndarray) -> "Observations":
        return Observations(*(column[chosen] for column in self))


class _Remembering(Encoder):
    """A message comes up in many situations, and is encoded once."""

    def __init__(self, model: Encoder) -> None:
        self.name, self.fingerprint, self.is_word = model.name, model.fingerprint, model.is_word
        self._views = cache(lambda text: list(model.views(text)))

    def views(self, text: str) -> Iterator[Floats]:
        return iter(self._views(text))

    def encode_views(self, texts: Sequence[str]) -> Floats:
        return np.array([self._views(text) for text in texts])


@cache
def _encoder(language: str) -> Encoder:
    return _Remembering(load_encoder("auto", language))


def observe(situations: Iterable[Situation]) -> dict[str, Observations]:
    """By the name of the tier."""
    seen: dict[str, list[tuple]] = {}
    for situation in situations:
        spec = MapSpec.model_validate(situation.map)
        language = spec.settings.language
        for encoder in (_encoder(language), None):
            matcher = Matcher(spec, Lexicon(language), encoder)
            for text, skill in situation.messages:
                if matcher.whole_alias(fold(text)):
                    continue
                for tier, names, found in matcher.contests(fold(text)):
                    count = len(found.features)
                    padded = np.zeros((CONTENDERS, len(FEATURES)), np.float32)
                    padded[:count] = found.features
                    answer = names.index(skill) if skill in names[:count] else CONTENDERS
                    labels = (answer, skill is not None, situation.source, situation.kind)
                    seen.setdefault(tier, []).append((padded, found.context, count, *labels))
    return {t: Observations(*map(np.array, zip(*rows, strict=True))) for t, rows in seen.items()}
