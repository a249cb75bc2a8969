"""Rows with `text` and `slots`, as marked-up examples."""

import re
from collections.abc import Mapping


def mark_up(text: str, slots: Mapping[str, str]) -> str:
    """Marks each slot's words. Slots that have the same words take their places in turn."""
    text = re.sub(r"[\[\]]", " ", text)
    places: dict[tuple[int, int], str] = {}
    for slot, words in sorted(slots.items(), key=lambda item: -len(item[1])):
        words = words.strip()
        whole = re.finditer(rf"(?<![A-Za-z0-9]){re.escape(words)}(?![A-Za-z0-9])", text)
        for match in (*whole, *re.finditer(re.escape(words), text)):
            start, end = match.span()
            if words and all(end <= other or last <= start for other, last in places):
                places[start, end] = slot
                break
    for (start, end), slot in sorted(places.items(), reverse=True):
        text = f"{text[:start]}[{text[start:end]}]({slot}){text[end:]}"
    return text
