"""What the matcher needs of a model."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lingbot_map.errors import EncoderError

Floats = NDArray[np.float32]


def unit(vectors: NDArray[Any], out: Floats | None = None) -> Floats:
    """Each vector along the last axis at length one. A zero vector stays as it is."""
    if vectors.ndim == 1:  # a message's: Python's arithmetic is quicker on one number
        factors: Any = (float(vectors.dot(vectors)) + 1e-24) ** -0.5
    else:
        factors = (np.vecdot(vectors, vectors) + 1e-24)[..., None] ** -0.5
    scaled: Floats = np.multiply(vectors, factors, out=out)
    return scaled


class Encoder(ABC):
    """Gives a text one view, or three from the cheapest to the best: vectors of one width."""

    name: str
    # Changes whenever the vectors would. Without one, no vector is kept on disk.
    fingerprint: str | None = None

    @abstractmethod
    def views(self, text: str) -> Iterator[Floats]:
        """Each view is worked out only when it is asked for."""

    @abstractmethod
    def encode_views(self, texts: Sequence[str]) -> Floats:
        """All views of one or more texts, shaped (text, view, width)."""

    def encode(self, texts: Sequence[str]) -> Floats:
        """The model's own sentence vectors, at length one."""
        return unit(self.encode_views(texts)[:, -1])

    def is_word(self, word: str) -> bool:
        """Whether the model knows this as a whole word, which is then no typo."""
        return False


class FunctionEncoder(Encoder):
    """Any function from a list of texts to as many vectors. It gives one view."""

    def __init__(
        self, function: Callable[[list[str]], Any], name: str, fingerprint: str | None = None
    ) -> None:
        self.function = function
        self.name = name
        self.fingerprint = fingerprint

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FunctionEncoder) and other.function == self.function

    def __hash__(self) -> int:
        return hash(self.name)

    def views(self, text: str) -> Iterator[Floats]:
        yield self.encode_views([text])[0, 0]

    def encode_views(self, texts: Sequence[str]) -> Floats:
        try:
            vectors = np.asarray(self.function(list(texts)), dtype=np.float32)
        except Exception as error:
            # Its own words are left to the cause, since they may quote a user's message.
            raise EncoderError(f"The encoder {self.name} raised {type(error).__name__}.") from error
        if vectors.ndim != 2 or len(vectors) != len(texts) or not np.isfinite(vectors).all():
            raise EncoderError(
                f"The encoder {self.name} must give one vector of finite numbers for each text, "
                f"but gave the shape {vectors.shape} for {len(texts)}."
            )
        return unit(vectors)[:, None]
