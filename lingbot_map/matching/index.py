"""The rows as vectors, and a kernel ridge regression solved on those nearest to a message.

Nothing is fitted ahead, so a build is linear in the map and an edit costs only its own texts.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lingbot_map.encoders.base import Floats, unit
from lingbot_map.encoders.cache import Halves
from lingbot_map.matching.blas import one_thread
from lingbot_map.matching.corpus import Row
from lingbot_map.matching.words import spellings

Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]

_SHARPNESS = 1.5  # of the kernel, exp(sharpness * (similarity - 1))
_RIDGE = 0.04
_KEYWORD_RIDGE = 0.25  # a lone keyword is a looser sample of a request
_BACKGROUND_CLASH = 0.6  # a background row this like one of the map's own is not background
_GROUPED_FROM = 4500  # rows; a larger map is scanned by the centres of groups of them
_GROUP_SIZE = 12
_STRIP = 64  # rows
_PACKED_ONE = 32_000
_TABLED_UP_TO = 2000  # rows; up to here, a table of all their similarities is quick to make


class Tier(NamedTuple):
    """One depth of looking."""

    name: str
    weights: tuple[float, ...]  # of the spelling and of each view so far, in the similarity
    scanned: tuple[int, ...]  # the blocks that decide who is near
    neighbours: int
    of_one_target: int  # at most, so that none crowds out its rivals
    background: int  # further neighbours that stand for no target


WORDS = Tier("words", (1.0,), (0,), 52, 20, 10)
STATIC = Tier("static", (0.35, 0.65), (0, 1), 27, 11, 4)
VECTOR = Tier("vector", (0.18, 0.13, 0.21, 0.48), (0, 1, 3), 56, 22, 7)
ONE_VIEW = Tier("vector", (0.25, 0.75), (0, 1), 56, 22, 7)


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
        self._most_rows = int(np.bincount(self.owners)[:targets].max(initial=0))
        self._ridges = np.array(
            [_KEYWORD_RIDGE if row.kind == "keyword" else _RIDGE for row in rows], np.float32
        )
        self._defining = np.array([row.kind not in ("background", "filled") for row in rows])
        self._groups = _groups(owners, targets) if len(rows) >= _GROUPED_FROM else []
        starts = [group[0] for group in self._groups]
        self._group_owners = self.owners[starts] if starts else self.owners
        self._first_background = int(self._group_owners.searchsorted(targets))
        self._means: list[Floats] = []
        self._blocks: list[NDArray[Any]] = []
        self._centres: list[Floats] = []  # of the groups; in a small map each row is its own
        for block in self._make_blocks(rows, views):
            self._centres.append(_centres(block, [*starts, len(rows)]) if starts else block)
            self._blocks.append(_packed(block) if starts else block)
        # A message has few n-grams, so its scan reads only their lines of this table.
        self._by_bucket = _transposed(self._centres[0])
        self.tiers = {0: (WORDS,), 1: (ONE_VIEW,), 3: (STATIC, VECTOR)}[self.views]
        self._tables: dict[Tier, Floats] = {}
        if len(rows) <= _TABLED_UP_TO:
            self._tables = self._grams(self.tiers, slice(None))

    def _make_blocks(self, rows: Sequence[Row], views: Mapping[str, Halves]) -> Iterator[Floats]:
        yield spellings([row.words for row in rows])
        for view in range(len(views[rows[0].text]) if views else 0):
            block = np.array([views[row.text][view] for row in rows]).astype(np.float32)
            self._means.append(block.mean(axis=0))
            block -= self._means[-1]
            yield unit(block, out=block)

    @property
    def views(self) -> int:
        return len(self._means)

    def blocks_of(self, row: int) -> list[Floats]:
        return [_unpacked(block[row]) for block in self._blocks]

    def place(self, view: int, vectors: Floats) -> Floats:
        """Centred on the map, so that what all of its texts share counts for nothing."""
        return unit(unit(vectors) - self._means[view])

    def neighbourhood(
        self, query: Query, tier: Tier, absent: Mask | None = None, hidden: Sequence[int] = ()
    ) -> Neighbourhood:
        """Leaves out the targets marked `absent`, and the `hidden` rows."""
        rows = self._nearest(query, tier, absent, hidden)
        count = len(rows)
        weights = np.array(tier.weights, np.float32)
        by_block = np.array([self._similarity(query, block, rows) for block in range(len(weights))])
        similarities = np.array([weights @ by_block, by_block[0], by_block[-1]])
        gram = self._gram(tier, rows)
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

    def _similarity(self, query: Query, block: int, rows: Ints) -> Floats:
        scan = query.scans[block]
        if scan is not None and not self._groups:
            return scan[rows]
        similarity: Floats = np.vecdot(_unpacked(self._blocks[block][rows]), query.blocks[block])
        return similarity

    def _gram(self, tier: Tier, rows: Ints) -> Floats:
        """The rows' similarities to each other."""
        if self._tables:
            return self._tables[tier].take(rows[:, None] * len(self.owners) + rows)
        with one_thread:
            return self._grams([tier], rows)[tier]

    def _grams(self, tiers: Sequence[Tier], rows: Ints | slice) -> dict[Tier, Floats]:
        grams = {}
        for place in range(len(tiers[-1].weights)):
            near = _unpacked(self._blocks[place][rows])
            product = near @ near.T
            for tier in tiers:
                if place == 0:
                    grams[tier] = product * np.float32(tier.weights[0])
                elif place < len(tier.weights):
                    grams[tier] += product * np.float32(tier.weights[place])
        return grams

    def lead(self, query: Query, tier: Tier) -> float:
        """How much nearer the nearest target is than the next: a quick look, with no solve."""
        distance = self._distance(query, tier)
        best = distance.argmin()
        owner = self._group_owners[best]
        rivals = distance[self._group_owners != owner]
        return float(rivals.min() - distance[best]) if owner != self._targets else 0.0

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
        is_plain = not (self._groups or hidden or self._most_rows > tier.of_one_target)
        near = _smallest(distance[:edge], tier.neighbours * (1 if is_plain else 3))
        far = _smallest(distance[edge:], tier.background + len(hidden)) + edge
        if is_plain:
            return np.concatenate([near, far])
        if self._groups:
            near = self._members(near[: tier.neighbours // 2], query, tier)
            far = self._members(far, query, tier)
        room = dict.fromkeys(owners := self.owners[near].tolist(), tier.of_one_target)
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


def _groups(owners: list[int], background: int) -> list[Ints]:
    """Runs of one target's rows. The background's stay single while they are few."""
    groups = []
    for owner, members in groupby(range(len(owners)), owners.__getitem__):
        run = np.fromiter(members, np.intp)
        size = 1 if owner == background and len(run) < _GROUPED_FROM else _GROUP_SIZE
        groups += np.array_split(run, -(-len(run) // size))
    return groups


def _transposed(block: Floats) -> Floats:
    """In strips that fit the processor's cache, which is several times quicker than at once."""
    result = np.empty(block.shape[::-1], np.float32)
    for start in range(0, len(block), _STRIP):
        result[:, start : start + _STRIP] = block[start : start + _STRIP].T
    return result


def _packed(block: Floats) -> NDArray[np.int16]:
    """Half the memory. Unlike half floats, integers are quick to turn back."""
    block *= _PACKED_ONE
    return block.astype(np.int16)


def _unpacked(rows: NDArray[Any]) -> Floats:
    return rows * np.float32(1 / _PACKED_ONE) if rows.dtype == np.int16 else rows


def _centres(block: NDArray[Any], bounds: list[int]) -> Floats:
    sums = [block[start:end].sum(axis=0, dtype=np.float32) for start, end in pairwise(bounds)]
    return unit(np.array(sums, np.float32).reshape(-1, block.shape[1]))


def _smallest(values: Floats, count: int) -> Ints:
    """The places of so many of the smallest finite values, in order."""
    places = values.argpartition(count)[:count] if len(values) > count else np.arange(len(values))
    places = places[values[places].argsort(kind="stable")]
    return (
        places if len(places) and values[places[-1]] < np.inf else places[values[places] < np.inf]
    )
