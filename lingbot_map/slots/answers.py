"""The value inside an answer: "it's Santa Fe, thanks" gives Santa Fe."""

from collections.abc import Callable, Iterator, Sequence

from lingbot_map.slots.sentence import PUNCTUATION, Sentence
from lingbot_map.slots.words import SOURCE, TARGET, listed, phrases
from lingbot_map.text.folding import Span, has_han

_LONGEST_TITLE = 8
_LONGEST_NAME = 5  # words; twice as many Han characters
# Words that lead up to a name and cannot begin one.
_LEADING = {SOURCE, TARGET, "pronoun", "auxiliary", "wish", "courtesy", "place", "preposition"}
_LEADING |= {"change", "naming", "topic", "linker", "conjunction"}
_SENTENCE_KINDS = ("question", "negation", "pronoun")
_TEXT_CARRIERS = ("text_before", "text_after")
_ANSWER_CARRIERS = (*_TEXT_CARRIERS, "answer_before", "answer_after")
_ALL_CARRIERS = (*_ANSWER_CARRIERS, "name_before", "name_after")
_LONGEST_LABEL = 6  # Han characters, as in 我的出发地是

IsOwn = Callable[[str], bool]


def is_no_answer(sentence: Sentence) -> bool:
    """Whether it says "no idea" or "hold on", and nothing else of substance."""
    hits = phrases("no_answer").longest(sentence.text.folded)
    said = {token for hit in hits for token in range(*sentence.tokens(hit.start, hit.end))}
    rest = (token for token in range(len(sentence.words)) if token not in said)
    return bool(said) and not any(map(sentence.is_content, rest))


def text_in(sentence: Sentence, *, verbatim: bool = False) -> Span:
    """An answer without its wrapping. A verbatim one keeps its "it's" and its question mark."""
    size = len(sentence.words)
    first, last = _peel(sentence, 0, size, _TEXT_CARRIERS if verbatim else _ANSWER_CARRIERS)
    return first, last + (verbatim and first < last < size and sentence.words[last] in "?!")


def text_end(sentence: Sentence, first: int, last: int, part: str) -> int:
    """Where these tokens end without the phrases of one list, such as courtesies, after them."""
    return _peel(sentence, first, last, (part,))[1]


def between(sentence: Sentence, taken: Sequence[Span]) -> Iterator[Span]:
    """The stretches before, between and after these values."""
    firsts = [0, *(last for _, last in taken)]
    lasts = [*(first for first, _ in taken), len(sentence.words)]
    return zip(firsts, lasts, strict=True)


def is_title(sentence: Sentence, first: int, last: int) -> bool:
    """Whether every word but the small ones is in capitals, as in Say Anything."""
    lower = [
        token
        for token in range(first, last)
        if sentence.shapes[token] in ("lower", "caseless") and sentence.words[token] != "i"
    ]
    return (
        last - first > 1
        and sentence.shapes[last - 1] == "title"
        and (sentence.is_capitalised(first) or not _opens_a_carrier(sentence, first))
        and all(sentence.words[token] in listed("name_links") for token in lower)
    )


def _opens_a_carrier(sentence: Sentence, token: int) -> bool:
    """As in "In Reno" and "Try Reno", but not in Will Young."""
    kind = sentence.kinds[token]
    if kind in ("pronoun", "auxiliary"):
        return sentence.words[token] in listed("name_before")
    return kind in _LEADING or kind == "verb"


def names_in(sentence: Sentence, first: int, last: int, is_own: IsOwn) -> list[Span]:
    """What the carriers leave of each clause among these tokens, where that can be a name."""
    name_in = _han_name if has_han(sentence.folded(first, last)) else _plain_name
    clauses = _clauses(sentence, first, last)
    return [name for clause in clauses if (name := name_in(sentence, *clause, is_own))]


def is_remark(sentence: Sentence, first: int, last: int) -> bool:
    """Whether it is too long or too empty to be taken whole as a name, as "it has to be" is."""
    kinds = sentence.kinds[first:last]
    if len(kinds) < 2 or "pronoun" not in kinds:
        return False
    is_empty = kinds[0] == "pronoun" and not any(map(sentence.is_content, range(first, last)))
    return is_empty or len(kinds) > _LONGEST_TITLE


def is_phrase(sentence: Sentence, first: int, last: int, is_own: IsOwn) -> bool:
    """Whether it is all one label, such as "lunch with Tom", with no sentence around it."""
    kinds = {sentence.kinds[at] for at in range(first, last) if sentence.words[at] != "'s"}
    if first >= last or not kinds.isdisjoint(("pronoun", "auxiliary", "wish", "comma", "stop")):
        return False
    leads = sentence.kinds[first] in ("place", "preposition")
    return not leads and not is_own(sentence.words[first])


def asks(sentence: Sentence) -> bool:
    """Whether it is a question of its own. "How about Reno?" is none."""
    if has_han(sentence.text.folded):
        return "question" in sentence.kinds
    first, last = text_in(sentence)
    return first < last and sentence.kinds[first] == "question"


def _peel(sentence: Sentence, first: int, last: int, parts: tuple[str, ...]) -> Span:
    """Takes off phrases that stand before and after, while something is left."""
    before: dict[int, int] = {}
    after: dict[int, int] = {}
    for hit in phrases(*parts).find(sentence.text.folded):
        opens, closes = sentence.tokens(hit.start, hit.end)
        if first <= opens and closes <= last:
            if any(part.endswith("before") for part in hit.values):
                before[opens] = max(closes, before.get(opens, 0))
            if any(part.endswith("after") for part in hit.values):
                after[closes] = min(opens, after.get(closes, last))
    # 从化 is a city: one Han character is too little to be left with.
    least = 2 if has_han(sentence.folded(first, last)) else 1
    while first < last:
        if _is_padding(sentence, first) or sentence.words[first] == ":":
            first += 1
        elif _is_padding(sentence, last - 1):
            last -= 1
        elif last - before.get(first, last) >= least:
            first = before[first]
        elif after.get(last, first) - first >= least:
            last = after[last]
        else:
            break
    return first, last


def _is_padding(sentence: Sentence, token: int) -> bool:
    return sentence.kinds[token] in ("stop", "comma") or sentence.words[token] in "~…"


def _clauses(sentence: Sentence, first: int, last: int) -> Iterator[Span]:
    for token in range(first, last):
        if sentence.kinds[token] == "comma" or sentence.ends_sentence(token):
            yield first, token
            first = token + 1
    yield first, last


def _han_name(sentence: Sentence, first: int, last: int, is_own: IsOwn) -> Span | None:
    first, last = _peel(sentence, first, last, _ALL_CARRIERS)
    label = range(first + 1, min(first + _LONGEST_LABEL + 1, last - 2))
    copulas = [at for at in label if sentence.words[at] == "是" and not sentence.continues[at]]
    first = copulas[0] + 1 if copulas else first
    # 景德镇的天气
    tail = next((at for at in range(first + 2, last) if sentence.words[at] == "的"), last)
    if all(map(is_own, sentence.words[tail + 1 : last])):
        last = tail
    tokens = range(first, last)
    if not 1 < len(tokens) <= 2 * _LONGEST_NAME or all(map(is_own, sentence.words[first:last])):
        return None
    if any(sentence.kinds[token] in _SENTENCE_KINDS for token in tokens):
        return None
    return (first, last) if any(not sentence.kinds[token] for token in tokens) else None


def capitalised(sentence: Sentence, first: int, last: int, is_own: IsOwn) -> Iterator[Span]:
    """Runs of words in capitals. In Chinese, a few capitals are only a part of a name."""
    token = last if has_han(sentence.text.folded) else first
    while token < last:
        end = _name_end(sentence, token, last)
        shown = any(map(sentence.is_capitalised, range(token, end)))
        if shown and not {"time", "courtesy"}.issuperset(sentence.kinds[token:end]):
            # "Toto concert" goes on, and "Thai food" does not where the skill speaks of food.
            while end < last and not sentence.kinds[end] and not is_own(sentence.words[end]):
                end += 1
            yield token, end
        token = max(end, token + 1)


def _name_end(sentence: Sentence, first: int, last: int) -> int:
    """The end of the run of capitals, numbers and their small words that starts here."""
    opens_name = sentence.shapes[first] == "opening" and (
        sentence.kinds[first] in ("", "praise", "number") or sentence.words[first] == "the"
    )
    if not (opens_name or sentence.is_capitalised(first) or sentence.shapes[first] == "digit"):
        return first
    end = first + 1
    for token in range(first + 1, last):
        word = sentence.words[token]
        attached = sentence.splits_word(token) or (word == "'s" and end == token)
        if attached or sentence.is_capitalised(token) or word.isdigit():
            end = token + 1
        elif word == ",":  # Anaheim, CA
            if sentence.shapes[token + 1 : token + 2] != ["upper"]:
                break
        elif sentence.ends_sentence(token) or not (word in listed("name_links") or word in ".#"):
            break
    return end


def _plain_name(sentence: Sentence, first: int, last: int, is_own: IsOwn) -> Span | None:
    first, last = _peel(sentence, first, last, _ALL_CARRIERS)
    kinds, words = sentence.kinds, sentence.words
    in_sentence = first < last and (kinds[first] in _LEADING or words[first] in ("a", "an", "some"))
    if in_sentence or (last - first > 2 and kinds[first] == "verb"):
        while first < last and (kinds[first] not in ("", "number") or is_own(words[first])):
            if kinds[first] in ("question", "negation"):
                return None
            first += 1
        if first and words[first - 1] == "new":
            first -= 1
    links = listed("name_links")
    end = first + 1
    while end < last and (kinds[end] in ("", *PUNCTUATION, "number") or words[end] in links):
        end += 1
    # What follows a name may only praise it or repeat the request.
    if any(not kinds[token] and not is_own(words[token]) for token in range(end, last)):
        return None
    while end > first + 1 and (is_own(words[end - 1]) or words[end - 1] in links):
        end -= 1
    if first >= last or end - first > _LONGEST_NAME or kinds[first] in ("possessive", "negation"):
        return None
    return (first, end) if any(not kinds[token] for token in range(first, end)) else None
