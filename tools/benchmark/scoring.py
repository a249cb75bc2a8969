"""Figures from a router's answers, and Markdown tables of them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np


class Answers(NamedTuple):
    """For each message: whether the top choice is right, its score, and whether it has a skill."""

    right: np.ndarray
    score: np.ndarray
    in_scope: np.ndarray

    def accuracy(self) -> float:
        return 100 * self.right[self.in_scope].mean()

    def runs(self, threshold: float) -> tuple[float, float]:
        """Per cent of in-scope messages that run rightly, and of all messages that run wrongly."""
        ran = self.score >= threshold
        return 100 * (ran & self.right)[self.in_scope].mean(), 100 * (ran & ~self.right).mean()

    def wrong_at_half(self) -> int | None:
        """Wrong runs at the threshold where half of the in-scope messages run rightly."""
        scores = np.sort(self.score[self.right])[::-1]
        needed = -(-int(self.in_scope.sum()) // 2)
        if len(scores) < needed:
            return None
        return int((~self.right & (self.score >= scores[needed - 1])).sum())

    def calibration_error(self) -> float:
        """The mean gap between confidence and accuracy over ten bins, in points."""
        bins = np.minimum(self.score * 10, 9).astype(int)
        return 100 * np.abs(np.bincount(bins, self.score - self.right)).sum() / len(bins)


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    def line(cells: Iterable[object]) -> str:
        shown = (f"{c:.1f}" if isinstance(c, float) else "-" if c is None else c for c in cells)
        return "| " + " | ".join(map(str, shown)) + " |"

    print(f"### {title}\n", line(header), "|" + "---|" * len(header), sep="\n")
    for row in rows:
        print(line(row), flush=True)
    print()
