"""Grouping messages by what they ask for."""

import numpy as np

from lingbot_map.encoders.base import Floats

_TOGETHER = 0.22  # the least mean similarity between two groups that are joined


def groups_of(vectors: Floats) -> list[list[int]]:
    """Average linkage, by a chain of nearest neighbours. Its cost is quadratic in the rows."""
    similarity = vectors @ vectors.T
    np.fill_diagonal(similarity, -np.inf)
    open_groups = {row: [row] for row in range(len(vectors))}
    done: list[list[int]] = []
    chain: list[int] = []
    while open_groups:
        chain = chain or [next(iter(open_groups))]
        last = chain[-1]
        nearest = int(similarity[last].argmax())
        if similarity[last, nearest] < _TOGETHER:
            done.append(open_groups.pop(chain.pop()))
            similarity[:, last] = -np.inf
        elif len(chain) > 1 and (
            nearest in chain or similarity[last, chain[-2]] >= similarity[last, nearest]
        ):
            kept = chain[-2]
            del chain[-2:]
            sizes = len(open_groups[kept]), len(open_groups[last])
            joined = (sizes[0] * similarity[kept] + sizes[1] * similarity[last]) / sum(sizes)
            similarity[kept] = similarity[:, kept] = joined
            similarity[:, last] = -np.inf
            open_groups[kept] += open_groups.pop(last)
        else:
            chain.append(nearest)
    return done


def closeness(vectors: Floats, weights: list[int]) -> Floats:
    """Each row's mean similarity to the group's other messages, repeats included."""
    weight = np.array(weights, np.float32)
    means: Floats = (vectors @ (weight @ vectors) - 1) / max(sum(weights) - 1, 1)
    return means


def representatives(vectors: Floats, weights: list[int], limit: int) -> list[int]:
    """The most typical row, then each time the one that best stands for what is still left out."""
    similarity = (vectors @ vectors.T).clip(0) ** 2
    weight = np.sqrt(np.array(weights, np.float32))
    covered = np.zeros(len(vectors), np.float32)
    chosen: list[int] = []
    for _ in range(min(limit, len(vectors))):
        gains = (similarity - covered).clip(0) @ weight
        best = int(gains.argmax())
        if chosen and gains[best] < 0.01:  # the rest differ only in their slots' values
            break
        chosen.append(best)
        covered = np.maximum(covered, similarity[best])
    return chosen
