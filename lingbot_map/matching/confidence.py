"""From what is known of the best few targets to the chance that each one is right.

A linear score orders them. A small network then looks at the winner and its lead, and says how
sharp that order is and how likely "none of these" is. One set of weights serves every map;
tools/fitting fits them.
"""

import json
import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lingbot_map.encoders.base import Floats
from lingbot_map.matching.clues import Clues, Profile, Reading
from lingbot_map.matching.index import Neighbourhood

WEIGHTS_FILE = Path(__file__).with_name("confidence.json")
CONTENDERS = 4
FEATURES = (
    *("ridge", "nearest", "spelling", "meaning", "centre", "neighbours", "coverage", "ownership"),
    *("alias", "keyword", "has_phrases", "examples", "opposed", "unlike_telling"),
    *("scarcity", "scarce_meaning", "scarce_ridge", "scarce_centre"),
    *("ridge_squared", "explained_ridge"),
    *("kinship", "purity"),
)
ORDERING_FEATURES = len(FEATURES) - 2  # the rest say how hard a target is, not how likely
CONTEXT = (
    *("explained", "background", "nearest_background", "background_meaning"),
    *("targets", "known", "length", "asks"),
)
BACKGROUND = CONTEXT.index("background")
OPPOSED = FEATURES.index("opposed")
MOST_SURE_IF_OPPOSED = 0.5
# On the odds. A set that is left out of the fit gets more wrong runs than one that is in it.
CAUTION = 0.75
LARGEST_LEAD = 8.0  # in the linear score; also that of a target with no rival


class Contest(NamedTuple):
    targets: list[int]  # every one in the neighbourhood, by its ridge score
    features: Floats  # a row of FEATURES for each of the first few
    context: Floats  # CONTEXT
    near: Neighbourhood


def contest(
    near: Neighbourhood, reading: Reading, clues: Clues, background: int, own: int = 0
) -> Contest:
    """`background` is its owner's number; `own` is 1 if the message is one of the map's texts."""
    owners = near.owners.tolist()
    scores = dict.fromkeys(owners, 0.0)
    for owner, share in zip(owners, near.shares.tolist(), strict=True):
        scores[owner] += share
    background_score = scores.pop(background, 0.0)
    targets = sorted(scores, key=scores.__getitem__, reverse=True)
    members = (near.owners == np.array([*targets[:CONTENDERS], background])[:, None]).astype("f4")
    nearest = np.maximum.reduce(members[:, None] * near.similarities, axis=2).tolist()
    totals, kinships, purities, counts = (near.addends @ members.T).tolist()
    spreads = np.vecdot(members @ near.gram, members).tolist()
    table = []
    for place, target in enumerate(targets[:CONTENDERS]):
        ridge, count, profile = scores[target], counts[place], clues.profile(target)
        centre = totals[place] / math.sqrt(max(spreads[place], 1e-6))
        meaning, scarcity = nearest[place][2], 1 / (1 + profile.examples)
        table.append(
            (
                *(ridge, *nearest[place], centre, math.log(count)),
                *_word_features(reading, target, profile, own),
                *(clues.is_opposed(reading, profile), reading.tells and not profile.tells),
                # With few examples, the model's own opinion counts for more than the regression.
                *(scarcity, scarcity * meaning, scarcity * ridge, scarcity * centre),
                *(ridge * ridge, ridge * near.explained),
                *(kinships[place] / count, purities[place] / count),
            )
        )
    context = (
        near.explained,
        background_score,
        nearest[-1][0],
        nearest[-1][2],
        math.log(min(background, 150) or 1),  # the weights have seen no larger map
        sum([weight for _, weight, uses in reading.terms if uses > own]),
        math.log(1 + min(len(reading.terms), 40)),
        reading.asks,
    )
    return Contest(targets, np.array(table, np.float32), np.array(context, np.float32), near)


def _word_features(reading: Reading, target: int, profile: Profile, own: int) -> tuple[float, ...]:
    coverage = ownership = alias = keyword = 0.0
    here = profile.terms
    for term, weight, uses in reading.terms:
        if term in here and here[term] > own:
            coverage += weight
            ownership += weight * (here[term] - own) / (uses - own + 1)
    for evidence, share in reading.found.get(target, {}).items():
        if evidence.layer == "alias":
            alias = max(alias, share)
        else:
            keyword = 1.0
    return (
        coverage,
        ownership,
        alias,
        keyword,
        profile.has_phrases,
        math.log(1 + min(profile.examples, 50)),
    )


def standing(features: Floats, scores: list[float], context: Floats) -> Floats:
    """What the network sees: the winner, its lead over the next, and the context."""
    first, *rest = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
    lead = min(scores[first] - scores[rest[0]], LARGEST_LEAD) if rest else LARGEST_LEAD
    ahead = features[first] - features[rest[0]] if rest else features[first]
    return np.concatenate([features[first], ahead, context, [lead]], dtype=np.float32)


class Network(NamedTuple):
    order: Floats
    hidden: Floats
    bias: Floats
    output: Floats
    direct: Floats
    offset: Floats

    def chances(self, features: Floats, context: Floats) -> list[float]:
        """For each contender. What they leave is the chance of "none of these"."""
        if not len(features):
            return []
        scores = (features @ self.order).tolist()
        seen = standing(features, scores, context)
        curved = np.tanh(seen @ self.hidden + self.bias) @ self.output
        level, sharpness = (curved + seen @ self.direct + self.offset).tolist()
        best, slope = max(scores), math.exp(math.tanh(sharpness))
        odds = [math.exp(min(level, 30) + slope * (score - best)) for score in scores]
        total = 1 + sum(odds)
        return [
            min(
                CAUTION * odd / (total - odd + CAUTION * odd),
                MOST_SURE_IF_OPPOSED if opposed else 1.0,
            )
            for odd, opposed in zip(odds, features[:, OPPOSED].tolist(), strict=True)
        ]


@cache
def networks() -> dict[str, Network]:
    """By the name of the tier."""
    return {
        tier: Network(*(np.array(weights[part], np.float32) for part in Network._fields))
        for tier, weights in json.loads(WEIGHTS_FILE.read_bytes()).items()
    }
