"""Adjusting the targets' chances for what the indexes do not know."""

from collections.abc import Mapping, Sequence

from lingbot_map.matching.ranking import Evidence

Chances = dict[int, float]  # by target

_MOST_SURE = 0.999  # certainty has no odds


def shown(chance: float) -> float:
    """Rounded down, and squeezed at the top so that it keeps its order but never prints as 1.00."""
    return int(min(chance, 0.98 + 0.7 * (chance - 0.98)) * 10_000) / 10_000


def narrowed(among_all: Chances, lost: Chances, among_rest: Chances) -> Chances:
    """A target gains from a rival's absence only so far as it was that rival's equal."""
    rival = max(lost.values(), default=0.0)
    chances = {}
    for target, chance in among_rest.items():
        before = among_all.get(target, 0.0)
        standing = min(1.0, 3 * before / (before + rival + 1e-9))
        chances[target] = max(before, standing * min(chance, before + sum(lost.values())))
    total = max(1.0, sum(chances.values()))
    return {target: chance / total for target, chance in chances.items()}


def pooled(chances: Chances, votes: Mapping[int, Sequence[Evidence]]) -> Chances:
    """Each opinion counts by its odds, so two sure ones that disagree lead to a choice."""

    def odds(chance: float | None) -> float:
        capped = min(chance or 0.0, _MOST_SURE)
        return capped / (1 - capped)

    sums = {target: odds(chance) for target, chance in chances.items()}
    for target, opinions in votes.items():
        sums[target] = sums.get(target, 0.0) + sum(odds(vote.score) for vote in opinions)
    total = 1 + sum(sums.values())
    return {target: odd / total for target, odd in sums.items()}
