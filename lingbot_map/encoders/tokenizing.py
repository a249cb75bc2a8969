"""A model's tokenizer, in a form that loads quickly."""

import json
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import cast

import numpy as np
from tokenizers import Tokenizer
from tokenizers.pre_tokenizers import BertPreTokenizer

_MAX_CHARACTERS = 1000  # more than the tokens that are kept can hold
_REMEMBERED_WORDS = 8192
_UNKNOWN_PENALTY = 10.0  # as in sentencepiece


def compile_tokenizer(source: Path, folder: Path, max_tokens: int) -> None:
    tokenizer = Tokenizer.from_file(str(source))
    tokenizer.no_padding()
    tokenizer.enable_truncation(max_tokens)
    layout = json.loads(tokenizer.to_str())
    model = layout["model"]
    if model["type"] == "Unigram" and not model.get("byte_fallback"):
        pieces, scores = zip(*model["vocab"], strict=True)
        (folder / "pieces.txt").write_bytes("\0".join(pieces).encode())
        np.save(folder / "scores.npy", np.array(scores))
        model["vocab"] = model["vocab"][: model["unk_id"] + 1]
        layout["added_tokens"] = []
    (folder / "tokenizer.json").write_text(json.dumps(layout), encoding="utf-8")


def load_tokenizer(folder: Path) -> Callable[[str], list[int]]:
    """Text to token ids, with the model's opening and closing tokens, cut to its length."""
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    if (folder / "pieces.txt").exists():
        return _Unigram(tokenizer, folder)
    if isinstance(tokenizer.pre_tokenizer, BertPreTokenizer):
        return _WordByWord(tokenizer)
    return lambda text: tokenizer.encode(text[:_MAX_CHARACTERS]).ids


class _WordByWord:
    """No piece of BERT's spans a space, so the pieces of common words can be remembered."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._opening, self._closing = tokenizer.encode("").ids
        self._room = cast(dict[str, int], tokenizer.truncation)["max_length"] - 2
        self._pieces = lru_cache(_REMEMBERED_WORDS)(lambda word: tokenizer.encode(word).ids[1:-1])

    def __call__(self, text: str) -> list[int]:
        ids = [piece for word in text[:_MAX_CHARACTERS].split(" ") for piece in self._pieces(word)]
        return [self._opening, *ids[: self._room], self._closing]


class _Unigram:
    """The likeliest split into pieces, from a plain dictionary.

    The libraries first build a trie of all 250,000 pieces, which takes longer than the whole
    rest of a start. The tokenizer here has no vocabulary, and only normalises.
    """

    def __init__(self, tokenizer: Tokenizer, folder: Path) -> None:
        pieces = (folder / "pieces.txt").read_bytes().decode().split("\0")
        scores = np.load(folder / "scores.npy")
        self._ids = dict(zip(pieces, range(len(pieces)), strict=True))
        self._scores = scores.data
        self._longest = max(map(len, pieces))
        self._unknown = tokenizer.get_vocab_size() - 1
        self._unknown_score = float(scores.min()) - _UNKNOWN_PENALTY
        self._opening, self._closing = tokenizer.encode("").ids
        self._room = cast(dict[str, int], tokenizer.truncation)["max_length"] - 2
        self._normalise = tokenizer.normalizer.normalize_str
        self._split = tokenizer.pre_tokenizer.pre_tokenize_str

    def __call__(self, text: str) -> list[int]:
        ids: list[int] = []
        for word, _ in self._split(self._normalise(text[:_MAX_CHARACTERS])):
            ids += self._pieces(word)
            if len(ids) >= self._room:
                break
        return [self._opening, *ids[: self._room], self._closing]

    def _pieces(self, word: str) -> list[int]:
        find, scores = self._ids.get, self._scores
        best = [(0.0, 0, 0)]  # for each end: the score, the last piece's start and its id
        for end in range(1, len(word) + 1):
            choice = (best[-1][0] + self._unknown_score, end - 1, self._unknown)
            for start in range(max(0, end - self._longest), end):
                piece = find(word[start:end])
                if piece is not None and (score := best[start][0] + scores[piece]) > choice[0]:
                    choice = (score, start, piece)
            best.append(choice)
        ids: list[int] = []
        end = len(word)
        while end:
            _, end, piece = best[end]
            if piece != self._unknown or ids[-1:] != [piece]:
                ids.append(piece)
        return ids[::-1]
