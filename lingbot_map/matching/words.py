"""What a text is made of, with no model: its stems, its terms and its spelling."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple
from zlib import crc32

import numpy as np
import Stemmer

from lingbot_map.encoders.base import Floats, unit
from lingbot_map.text.folding import HAN, bare

SPELLING_WIDTH = 1024
_MAX_CHARACTERS = 600  # as with the encoder's tokens, a request shows its intent well within this

_SIGNS = np.array([1, -1], np.float32)
_RUN = re.compile(f"([{HAN}]+)|([^\\s{HAN}]+)")
_stem = Stemmer.Stemmer("english", 0).stemWord


class Words(NamedTuple):
    stemmed: str  # for finding phrases, whatever their endings
    terms: tuple[str, ...]  # stems, and single and paired Han characters; each once
    buckets: tuple[int, ...]  # hashed character n-grams; the lowest bit is the sign


def _bucket(gram: str) -> int:
    sign, place = divmod(
        crc32(gram.encode(errors="replace")) % (2 * SPELLING_WIDTH), SPELLING_WIDTH
    )
    return place << 1 | sign


@lru_cache(maxsize=16_384)
def _latin(word: str) -> tuple[str, tuple[int, ...]]:
    padded = f" {word} "
    stem = _stem(word) if word.isascii() else word
    return stem, tuple(_bucket(padded[i : i + 3]) for i in range(len(word)))


def stemmed(folded: str) -> str:
    return " ".join(han or _latin(word)[0] for han, word in _RUN.findall(bare(folded)))


def words_of(folded: str) -> Words:
    stems: list[str] = []
    terms: list[str] = []
    buckets: list[int] = []
    for han, word in _RUN.findall(bare(folded[:_MAX_CHARACTERS])):
        if han:
            grams = [*han, *(han[i : i + 2] for i in range(len(han) - 1))]
            stems.append(han)
            terms += grams
            buckets += map(_bucket, grams)
        else:
            stem, hashed = _latin(word)
            stems.append(stem)
            terms.append(stem)
            buckets += hashed
    whole = " ".join(stems) if len(folded) <= _MAX_CHARACTERS else stemmed(folded)
    return Words(whole, tuple(dict.fromkeys(terms)), tuple(buckets))


def spellings(texts: Sequence[Words]) -> Floats:
    """Unit rows that are close for texts spelt alike. Signed hashing lets collisions cancel."""
    buckets = np.fromiter(chain.from_iterable([words.buckets for words in texts]), np.intp)
    starts = np.arange(0, len(texts) * SPELLING_WIDTH, SPELLING_WIDTH)
    places = starts.repeat([len(words.buckets) for words in texts]) + (buckets >> 1)
    vectors = np.zeros((len(texts), SPELLING_WIDTH), np.float32)
    np.add.at(vectors.reshape(-1), places, _SIGNS[buckets & 1])
    return unit(vectors, out=vectors)
