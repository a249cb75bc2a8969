"""The ways to look at a token, whose counts in the examples are the tagger's main features."""

from collections.abc import Sequence

from lingbot_map.slots.examples import Value
from lingbot_map.slots.sentence import PUNCTUATION, Sentence
from lingbot_map.slots.words import CONTENT_KINDS

OPENS, INSIDE, CLOSES = range(3)
TAKEN = "value"  # in place of the words of a listed or typed value

# Words that examples and messages may add or leave out without changing a frame.
_SKIPPED = PUNCTUATION | {TAKEN, "courtesy", "particle", "determiner", "possessive"}
_LONGEST_RUN = 4
# Which part of a value each list of `contexts` is counted at.
PARTS = (OPENS,) * 14 + (INSIDE,) * 10 + (CLOSES,) * 14


def outline(sentence: Sentence, taken: Sequence[Value]) -> tuple[list[str], list[str]]:
    """The words and their kinds, with all taken values alike."""
    words, kinds = list(sentence.stems), list(sentence.kinds)
    for first, last, _ in taken:
        words[first:last] = ["<>"] * (last - first)
        kinds[first:last] = [TAKEN] * (last - first)
    return words, kinds


def _frames(words: list[str], kinds: list[str]) -> tuple[list[str], ...]:
    """Before each token: the last word that matters, the last two, and the last content word."""
    ones, twos, contents = [], [], []
    one = two = content = "^"
    for word, kind in zip(words, kinds, strict=True):
        ones.append(one)
        twos.append(two)
        contents.append(content)
        if kind not in _SKIPPED:
            one, two = word, f"{one} {word}"
            content = word if kind in CONTENT_KINDS else content
    return ones, twos, contents


def _run_lengths(families: list[str]) -> list[tuple[str, int]]:
    """How many tokens of its family each token ends a run of."""
    runs = [("", 0)]
    for family in families:
        runs.append((family, min(runs[-1][1] + 1, _LONGEST_RUN) if runs[-1][0] == family else 1))
    return runs[1:]


def contexts(sentence: Sentence, words: list[str], kinds: list[str]) -> list[Sequence[object]]:
    """For each way of looking at a token, the key of every token."""
    size = len(words)
    shapes = sentence.shapes
    padded = ["^", "^", *words, "$", "$"]
    far_left, left, right, far_right = (padded[at : at + size] for at in (0, 1, 3, 4))
    left_kinds, right_kinds = ["start", *kinds[:-1]], [*kinds[1:], "end"]
    right_kinds = ["end" if kind == "stop" else kind for kind in right_kinds]
    before = _frames(words, kinds)
    after = [frame[::-1] for frame in _frames(words[::-1], kinds[::-1])]
    families = [
        family or kind or shape
        for family, kind, shape in zip(sentence.families, kinds, shapes, strict=True)
    ]
    looks = _pairs(shapes, families)
    word_pairs, family_pairs = (
        _pairs(padded[1:-2], padded[2:-1]),
        _pairs(["^", *families], [*families, "$"]),
    )
    firsts, lasts = _run_lengths(families[::-1])[::-1], _run_lengths(families)
    heads, tails = [word[:4] for word in words], [word[-3:] for word in words]
    opening: list[Sequence[object]] = [left, far_left, _pairs(far_left, left), left_kinds, *before]
    opening += [words, looks, _pairs(left, shapes), word_pairs[:-1]]
    opening += [family_pairs[:-1], family_pairs[1:], firsts]
    inside: list[Sequence[object]] = [words, heads, tails, shapes, families]
    inside += [word_pairs[:-1], word_pairs[1:], _pairs(left, right), before[2], after[2]]
    closing: list[Sequence[object]] = [right, far_right, _pairs(right, far_right), right_kinds]
    closing += [*after, words, looks, _pairs(shapes, right), word_pairs[1:]]
    closing += [family_pairs[1:], family_pairs[:-1], lasts]
    return [*opening, *inside, *closing]


def _pairs(ones: list[str], others: list[str]) -> list[tuple[str, str]]:
    return list(zip(ones, others, strict=True))
