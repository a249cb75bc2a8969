"""The rows as vectors, and a kernel ridge regression solved on those nearest to a message.

Nothing is fitted ahead, so a build is linear in the map and an edit costs only its own texts.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lingbot_map.encoders.base import Floats, unit
from lingbot_map.encoders.cache import Halves
from lingbot_map.matching.corpus import Row
from lingbot_map.matching.words import SPELLING_WIDTH, spelling

Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]

_SHARPNESS = 1.5  # of the kernel, exp(sharpness * (similarity - 1))
_RIDGE = 0.04
_KEYWORD_RIDGE = 0.25  # a lone keyword is a looser sample of a request
_BACKGROUND_CLASH = 0.6  # a background row this like one of the map's own is not background
_CLEAR_LEAD = 0.03
_GROUPED_FROM = 4500  # rows; a larger map is scanned by the centres of groups of them
_GROUP_SIZE = 12


class Tier(NamedTuple):
    """One depth of looking."""

    name: str
    weights: tuple[float, ...]  # of the spelling and of each view so far, in the similarity
    scanned: tuple[int, ...]  # the blocks that decide who is near
    neighbours: int
    background: int  # further neighbours that stand for no target


WORDS = Tier("words", (1.0,), (0,), 52, 10)
STATIC = Tier("static", (0.35, 0.65), (0, 1), 27, 4)
VECTOR = Tier("vector", (0.18, 0.13, 0.21, 0.48), (0, 1, 3), 56, 7)
ONE_VIEW = Tier("vector", (0.25, 0.75), (0, 1), 56, 7)


class Query(NamedTuple):
    """A message's blocks so far (its spelling, then its views), and each one's scan."""

    blocks: list[Floats]
    scans: list[Floats | None]


class Neighbourhood(NamedTuple):
    rows: Ints
    owners: Ints  # each row's target; the background's is one past the last
    similarities: Floats  # to the message: in all, in spelling alone, and in the last view alone
    gram: Floats  # the rows' similarities to each other
    shares: Floats  # each row's part in the prediction
    # To be summed over a target's rows: the similarity to the message, that to the target's
    # nearest other row, whether no rival's row is nearer than that one, and 1.
    addends: Floats
    explained: float  # one less the prediction's variance


class Index:
    """`rows` are in the order of their `owners`, with the background last."""

    def __init__(
        self, rows: Sequence[Row], owners: list[int], targets: int, views: Mapping[str, Halves]
    ) -> None:
        self.owners = np.array(owners, np.intp)
        self._targets = targets
        self._ridges = np.array(
            [_KEYWORD_RIDGE if row.kind == "keyword" else _RIDGE for row in rows], np.float32
        )
        self._defining = np.array([row.kind not in ("background", "filled") for row in rows])
        self._blocks = [np.empty((len(rows), SPELLING_WIDTH), np.float32)]
        for place, row in enumerate(rows):
            self._blocks[0][place] = spelling(row.words)
        self._means: list[Floats] = []
        for view in range(len(views[rows[0].text]) if views else 0):
            block = np.array([views[row.text][view] for row in rows]).astype(np.float32)
            self._means.append(block.mean(axis=0))
            block -= self._means[-1]
            self._blocks.append(unit(block))
        self._group(owners)

    def _group(self, owners: list[int]) -> None:
        self._groups: list[Ints] | None = None
        self._group_owners, centres = self.owners, self._blocks
        if len(owners) >= _GROUPED_FROM:
            self._groups = []
            for owner, members in groupby(range(len(owners)), owners.__getitem__):
                run = np.fromiter(members, np.intp)
                single = owner == self._targets and len(run) < _GROUPED_FROM
                self._groups += np.array_split(run, -(-len(run) // (1 if single else _GROUP_SIZE)))
            starts = [group[0] for group in self._groups]
            self._group_owners = self.owners[starts]
            centres = [_centres(block, [*starts, len(owners)]) for block in self._blocks]
        # A message has few n-grams, so its scan reads only their lines of this table.
        self._by_bucket = np.ascontiguousarray(centres[0].T)
        self._centres = centres
        self._first_background = int(self._group_owners.searchsorted(self._targets))

    @property
    def views(self) -> int:
        return len(self._means)

    def blocks_of(self, row: int) -> list[Floats]:
        return [block[row] for block in self._blocks]

    def place(self, view: int, vectors: Floats) -> Floats:
        """Centred on the map, so that what all of its texts share counts for nothing."""
        return unit(unit(vectors) - self._means[view])

    def neighbourhood(
        self, query: Query, tier: Tier, absent: Mask | None = None, hidden: Sequence[int] = ()
    ) -> Neighbourhood:
        """Leaves out the targets marked `absent`, and the `hidden` rows."""
        rows = self._nearest(query, tier, absent, hidden)
        count = len(rows)
        # With the message as a last row, one product gives all of a block's similarities.
        products = np.empty((len(tier.weights), count + 1, count + 1), np.float32)
        with_spare = np.append(rows, 0)
        for block, vector, product in zip(self._blocks, query.blocks, products, strict=False):
            near = block.take(with_spare, axis=0)
            near[-1] = vector
            np.dot(near, near.T, out=product)
        mixed = np.einsum("b,bij->ij", np.array(tier.weights, np.float32), products)
        gram = mixed[:-1, :-1]
        similarities = np.array([mixed[-1, :-1], products[0, -1, :-1], products[-1, -1, :-1]])
        owners = self.owners[rows]
        between = gram * self._defining[rows]
        between.flat[:: count + 1] = 0
        closest = np.maximum.reduce(between, axis=1, initial=0)
        kindred = np.maximum.reduce(between * (owners[:, None] == owners), axis=1, initial=0)
        clashes = (owners == self._targets) & (closest > _BACKGROUND_CLASH)
        similarities *= ~clashes
        system = np.exp(_SHARPNESS * (gram - 1))
        system.flat[:: count + 1] += self._ridges[rows] + clashes * np.float32(1e4)
        kernel = np.exp(_SHARPNESS * (similarities[0] - 1))
        shares = np.linalg.solve(system, kernel).astype(np.float32, copy=False)
        sums = np.array([similarities[0], kindred, kindred >= closest, np.ones(count)], np.float32)
        return Neighbourhood(rows, owners, similarities, gram, shares, sums, float(shares @ kernel))

    def has_clear_leader(self, query: Query, tier: Tier) -> bool:
        """A quick look, to spare a shallow tier's solve where it would hardly ever be sure."""
        distance = self._distance(query, tier)
        best = distance.argmin()
        owner = self._group_owners[best]
        rivals = distance[self._group_owners != owner]
        return bool(owner != self._targets and rivals.min() - distance[best] > _CLEAR_LEAD)

    def _distance(self, query: Query, tier: Tier) -> Floats:
        distance = -tier.weights[0] * self._scan(query, 0)
        for block in tier.scanned[1:]:
            distance -= tier.weights[block] * self._scan(query, block)
        return distance

    def _scan(self, query: Query, block: int) -> Floats:
        scan = query.scans[block]
        if scan is None:
            vector = query.blocks[block]
            if block:
                scan = np.vecdot(self._centres[block], vector)
            else:
                buckets = vector.nonzero()[0]
                scan = np.einsum("i,ij->j", vector[buckets], self._by_bucket.take(buckets, axis=0))
            query.scans[block] = scan
        return scan

    def _nearest(
        self, query: Query, tier: Tier, absent: Mask | None, hidden: Sequence[int]
    ) -> Ints:
        distance = self._distance(query, tier)
        if absent is not None:
            distance[absent[self._group_owners]] = np.inf
        edge = self._first_background
        near = _smallest(distance[:edge], tier.neighbours * 5 // 2)
        far = _smallest(distance[edge:], tier.background + len(hidden)) + edge
        if self._groups:
            near = self._members(near[: tier.neighbours // 2], query, tier)
            far = self._members(far, query, tier)
        # No target may crowd out its rivals, however many examples it has.
        room = dict.fromkeys(owners := self.owners[near].tolist(), tier.neighbours * 2 // 5)
        chosen = []
        for row, owner in zip(near.tolist(), owners, strict=True):
            if room[owner] and row not in hidden:
                room[owner] -= 1
                chosen.append(row)
                if len(chosen) == tier.neighbours:
                    break
        chosen += [row for row in far.tolist() if row not in hidden][: tier.background]
        return np.array(chosen, np.intp)

    def _members(self, groups: Ints, query: Query, tier: Tier) -> Ints:
        """The rows of these groups, nearest first."""
        assert self._groups
        rows = np.concatenate([groups[:0], *(self._groups[group] for group in groups)])
        nearness = sum(
            tier.weights[b] * np.vecdot(self._blocks[b].take(rows, axis=0), query.blocks[b])
            for b in tier.scanned
        )
        return rows[np.argsort(-nearness, kind="stable")]

    def target_vectors(self, tier: Tier) -> Floats:
        """The centre of each target's rows."""
        bounds = self.owners.searchsorted(np.arange(self._targets + 1)).tolist()
        return joined([_centres(block, bounds) for block in self._blocks], tier)


def joined(blocks: Sequence[Floats], tier: Tier) -> Floats:
    """One vector for each text, such that their products are the tier's similarity."""
    return unit(np.hstack([w**0.5 * b for w, b in zip(tier.weights, blocks, strict=True)]))


def _centres(block: Floats, bounds: list[int]) -> Floats:
    sums = [block[start:end].sum(axis=0) for start, end in pairwise(bounds)]
    return unit(np.array(sums, np.float32).reshape(-1, block.shape[1]))


def _smallest(values: Floats, count: int) -> Ints:
    """The places of so many of the smallest finite values, in order."""
    places = values.argpartition(count)[:count] if len(values) > count else np.arange(len(values))
    places = places[values[places].argsort(kind="stable")]
    return (
        places if len(places) and values[places[-1]] < np.inf else places[values[places] < np.inf]
    )
