"""python -m tools.slot_tagger DATA_FOLDER: fits lingbot_map/slots/tagger.npz again. Needs torch.

Run it after a change to features.py or contexts.py. Adding words to roles.yaml needs no new fit.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np
import torch

from lingbot_map.slots.contexts import CLOSES, INSIDE, OPENS
from lingbot_map.slots.tagger import WEIGHTS
from tools.slot_tagger.episodes import Source, Trial, public_sources, trials, written_sources

NETWORKS = 3
HIDDEN = 28
EPOCHS = 10
BATCH = 48
DROPOUT = 0.25
DECAY = 0.1

Weights = dict[str, torch.Tensor]


def draw(sources: list[Source], chance: random.Random) -> Iterator[Trial]:
    for source in sources:
        size = len(source.examples)
        if source.group == "snips":
            plan = [(49, 1)] * 40 + [(44, 6)] * 50 + [(20, 15)] * 8 + [(5, 10), (8, 10)] * 6
        elif source.group.startswith("home-assistant"):
            plan = [(min(5, size - 2), 8), (size * 2 // 3, 8)] * 2
        else:
            plan = [(shots, 10) for shots in (2, 3, 4, 5, 5, 6, 8)] * 6 + [(0, 10)]
        for shots, most in plan:
            yield from trials(source, shots, most, chance)


def batches(all_trials: list[Trial], chance: random.Random) -> list[list[Trial]]:
    """Sentences of about one length and number of slots, as they are padded to the largest."""
    groups = defaultdict(list)
    for trial in chance.sample(all_trials, len(all_trials)):
        tokens, slots, _ = trial.features[0].shape
        groups[tokens // 5, slots // 3].append(trial)
    cut = [
        group[at : at + BATCH] for group in groups.values() for at in range(0, len(group), BATCH)
    ]
    return chance.sample(cut, len(cut))


def padded(tables: list[np.ndarray]) -> torch.Tensor:
    whole = np.zeros((len(tables), *np.max([table.shape for table in tables], axis=0)), np.float32)
    for row, table in zip(whole, tables, strict=True):
        row[tuple(map(slice, table.shape))] = table
    return torch.from_numpy(whole)


def loss(weights: Weights, batch: list[Trial]) -> torch.Tensor:
    """The negative log likelihood of the right spans, among all ways to choose spans."""
    paired, by_token, by_slot = (padded([t.features[at] for t in batch]) for at in range(3))
    sums = paired @ weights["paired"] + (by_slot @ weights["by_slot"])[:, None]
    sums = sums + (by_token @ weights["by_token"])[:, :, None]
    hidden = torch.nn.functional.dropout(sums[..., 3:].relu(), DROPOUT)
    scores = sums[..., :3] + hidden @ weights["hidden"]
    real = by_token.any(dim=2)[:, :, None] & by_slot.any(dim=2)[:, None]
    scores = scores.masked_fill(~real[..., None], -1e4)

    right = np.zeros(scores.shape, np.float32)
    for row, trial in zip(right, batch, strict=True):
        for first, last, slot in trial.answer:
            row[first, slot, OPENS] = row[last - 1, slot, CLOSES] = 1
            row[first:last, slot, INSIDE] = 1
    total = torch.zeros(len(batch), 1)
    running = torch.full((len(batch), scores.shape[2]), -1e4)
    for token in scores.unbind(1):
        opens, inside, closes = token.unbind(2)
        running = torch.logaddexp(running, total + opens) + inside
        total = torch.cat([total, running + closes], dim=1).logsumexp(1, keepdim=True)
    return (total.sum() - (scores * torch.from_numpy(right)).sum()) / BATCH


def fit(sources: list[Source], seed: int) -> dict[str, np.ndarray]:
    chance = random.Random(seed)
    torch.manual_seed(seed)
    all_trials = list(draw(sources, chance))
    names = ("paired", "by_token", "by_slot")
    sizes = {
        n: (t.shape[-1], HIDDEN + 3) for n, t in zip(names, all_trials[0].features, strict=True)
    }
    weights = {
        name: (torch.randn(size) * 0.05).requires_grad_()
        for name, size in {**sizes, "hidden": (HIDDEN, 3)}.items()
    }
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=DECAY)
    plan = [batch for _ in range(EPOCHS) for batch in batches(all_trials, chance)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 0.01, total_steps=len(plan), pct_start=0.1
    )
    for batch in plan:
        optimiser.zero_grad()
        loss(weights, batch).backward()
        optimiser.step()
        schedule.step()
    return {name: weight.detach().numpy() for name, weight in weights.items()}


def averaged(networks: list[dict[str, np.ndarray]]) -> dict[str, np.ndarray]:
    """One wider network that gives the mean of their scores."""
    merged = {"hidden": np.vstack([network["hidden"] for network in networks]) / len(networks)}
    for name in ("paired", "by_token", "by_slot"):
        direct = np.mean([network[name][:, :3] for network in networks], axis=0)
        merged[name] = np.hstack([direct, *(network[name][:, 3:] for network in networks)])
    return merged


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    torch.set_num_threads(1)
    sources = [*written_sources(), *public_sources(folder)]
    np.savez(WEIGHTS, **averaged([fit(sources, seed) for seed in range(NETWORKS)]))


if __name__ == "__main__":
    main()
