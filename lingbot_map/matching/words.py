"""What a text is made of, with no model: its stems, its terms and its spelling."""

import re
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
import Stemmer

from lingbot_map.encoders.base import Floats
from lingbot_map.text.folding import HAN, bare

SPELLING_WIDTH = 1024
_MAX_CHARACTERS = 600  # as with the encoder's tokens, a request shows its intent well within this

_RUN = re.compile(f"([{HAN}]+)|([^\\s{HAN}]+)")
_stem = Stemmer.Stemmer("english", 0).stemWord


class Words(NamedTuple):
    stemmed: str  # for finding phrases, whatever their endings
    terms: tuple[str, ...]  # stems, and single and paired Han characters; each once
    buckets: tuple[int, ...]  # hashed character n-grams; the upper half of the range subtracts


def _bucket(gram: str) -> int:
    return crc32(gram.encode(errors="replace")) % (2 * SPELLING_WIDTH)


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


def spelling(words: Words) -> Floats:
    """A vector that is close for texts spelt alike. Signed hashing lets collisions cancel."""
    counts = np.bincount(np.array(words.buckets, np.intp), minlength=2 * SPELLING_WIDTH)
    vector = (counts[:SPELLING_WIDTH] - counts[SPELLING_WIDTH:]).astype(np.float32)
    vector /= max(float(vector @ vector), 1.0) ** 0.5
    return vector
