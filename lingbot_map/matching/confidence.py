"""From what is known of the best few targets to the chance that each one is right.

A small network scores each of them, and the scores compete with a fixed "none of these". One set
of weights serves every map; tools/fitting fits them.
"""

import json
import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lingbot_map.encoders.base import Floats
from lingbot_map.matching.clues import Clues, Reading, is_opposed
from lingbot_map.matching.index import Neighbourhood

WEIGHTS_FILE = Path(__file__).with_name("confidence.json")
CONTENDERS = 5

# Each of these is also given as its lead over the best rival.
_COMPARED = ("ridge", "nearest", "centre", "spelling", "coverage", "alias", "keyword")
_OWN = ("cohesion", "neighbours", "examples", "opposed", "unlike_telling")
_SHARED = ("explained", "background", "nearest_background", "targets", "known", "length", "asks")
FEATURES = (*_COMPARED, *_OWN, *_SHARED, *(f"{name}_lead" for name in _COMPARED))
OPPOSED = FEATURES.index("opposed")


class Contest(NamedTuple):
    targets: list[int]  # every one in the neighbourhood, by its ridge score
    features: Floats  # a row for each of the first few
    near: Neighbourhood


def contest(
    near: Neighbourhood, reading: Reading, clues: Clues, background: int, own: int = 0
) -> Contest:
    """`background` is its owner's number; `own` is 1 if the message is one of the map's texts."""
    scores: dict[int, float] = {background: 0.0}
    for owner, share in zip(near.owners.tolist(), near.shares.tolist(), strict=True):
        scores[owner] = scores.get(owner, 0.0) + share
    background_score = scores.pop(background)
    targets = sorted(scores, key=scores.__getitem__, reverse=True)
    members = (near.owners == np.array([*targets[:CONTENDERS], background])[:, None]).astype("f4")
    similar = members * near.similarity
    nearest = similar.max(axis=1).tolist()
    columns = zip(
        targets[:CONTENDERS],
        nearest,
        similar.sum(axis=1).tolist(),
        np.vecdot(members @ near.gram, members).tolist(),
        members.sum(axis=1).tolist(),
        (members * near.spelt_alike).max(axis=1).tolist(),
        strict=False,
    )
    shared = (
        float(near.shares @ near.kernel),
        background_score,
        nearest[-1],
        math.log(min(background, 150)),  # the weights have seen no larger map
        clues.known_share(reading, own),
        math.log(1 + min(len(reading.weights), 40)),
        reading.asks,
    )
    table = []
    for target, closest, total, within, count, spelt in columns:
        profile = clues.profile(target)
        uses, found = profile.terms.get, reading.found.get(target, {})
        table.append(
            [
                scores[target],
                closest,
                total / math.sqrt(max(within, 1e-6)),
                spelt,
                sum([w for term, w in reading.weights.items() if uses(term, 0) > own]),
                max([share for (kind, *_), share in found.items() if kind == "alias"], default=0),
                any(evidence.layer == "keyword" for evidence in found),
                (within - count) / (count * (count - 1)) if count > 1 else 0.5,
                math.log(count),
                math.log(1 + min(profile.examples, 50)),
                is_opposed(reading, profile),
                reading.tells and profile.tells < 0.1,
                *shared,
            ]
        )
    return Contest(targets, _with_leads(table), near)


def _with_leads(table: list[list[float]]) -> Floats:
    features = np.array(table, np.float32).reshape(-1, len(FEATURES) - len(_COMPARED))
    compared = features[:, : len(_COMPARED)]
    if len(table) < 2:
        return np.hstack([features, compared])
    second, best = np.sort(compared, axis=0)[-2:]
    return np.hstack([features, compared - np.where(compared == best, second, best)])


class Network(NamedTuple):
    hidden: Floats
    bias: Floats
    output: Floats
    direct: Floats
    offset: Floats

    def scores(self, features: Floats) -> Floats:
        """The log odds of each contender against "none of these"."""
        curved = np.tanh(features @ self.hidden + self.bias) @ self.output
        scores: Floats = np.minimum(curved + features @ self.direct + self.offset, 30)
        return scores


@cache
def networks() -> dict[str, Network]:
    """By the name of the tier."""
    return {
        tier: Network(*(np.array(weights[part], np.float32) for part in Network._fields))
        for tier, weights in json.loads(WEIGHTS_FILE.read_bytes()).items()
    }
