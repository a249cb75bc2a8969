"""Fitting the confidence network of one tier."""

import numpy as np
import torch

from lingbot_map.matching.confidence import CONTENDERS, ORDERING_FEATURES, Network, standing
from tools.benchmark.scoring import Answers
from tools.fitting.observing import Observations

HIDDEN = 10
ORDER_DECAY = 2e-4
DECAY = 3e-4
STEPS = 150
FITS = 4
STANDARD_SHARE = 0.5  # of a source's weight, for its whole map with all of its test messages
# Of a request, and of any other message: those maps hold far more traps than real traffic does.
AUTHORED_WORTH = (0.8, 0.45)


def _message_weights(seen: Observations) -> np.ndarray:
    """Each public set counts once, however large it is, and each model-written map for less."""
    weights = np.zeros(len(seen.answer), np.float32)
    for source in np.unique(seen.source):
        own = seen.source == source
        authored = (seen.kind[own] == "thinned").any()
        standard = own & (seen.kind == "standard")
        for part, share in ((standard, STANDARD_SHARE), (own & ~standard, 1 - STANDARD_SHARE)):
            weights[part] = share / part.sum()
        if authored:
            weights[own] *= np.where(seen.in_scope[own], *AUTHORED_WORTH)
    return weights / weights.sum()


def _minimise(shapes: list[tuple[int, ...]], loss, seed: int = 0) -> list[np.ndarray]:
    torch.manual_seed(seed)
    parts = [(0.1 * torch.randn(shape)).requires_grad_() for shape in shapes]
    optimiser = torch.optim.LBFGS(parts, max_iter=STEPS, line_search_fn="strong_wolfe")

    def step() -> torch.Tensor:
        optimiser.zero_grad()
        value = loss(*parts)
        value.backward()
        return value

    optimiser.step(step)
    return [part.detach().numpy() for part in parts]


def _surprise(seen: Observations):
    """A function from the contenders' log odds against "none of these" to the weighted loss."""
    absent = torch.from_numpy(np.arange(CONTENDERS) >= seen.contenders[:, None])
    answer, weights = torch.from_numpy(seen.answer), torch.from_numpy(_message_weights(seen))

    def loss(scores: torch.Tensor, none: float = 0.0) -> torch.Tensor:
        scores = torch.nn.functional.pad(scores.masked_fill(absent, -1e4), (0, 1), value=none)
        return torch.nn.functional.cross_entropy(scores, answer, reduction="none") @ weights

    return loss


def _fit_order(seen: Observations) -> np.ndarray:
    seen = seen.where(seen.answer < CONTENDERS)
    spread = seen.features[:, 0].std(axis=0) + 0.02
    spread[ORDERING_FEATURES:] = np.inf
    features, surprise = torch.from_numpy(seen.features / spread), _surprise(seen)
    (order,) = _minimise(
        [spread.shape], lambda w: surprise(features @ w, -1e4) + ORDER_DECAY * w.square().sum()
    )
    return order / spread


def fit(seen: Observations) -> Network:
    order = _fit_order(seen)
    scores = seen.features @ order
    rows = zip(seen.features, scores.tolist(), seen.context, seen.contenders, strict=True)
    standings = np.array([standing(f, s[:count], context) for f, s, context, count in rows])
    mean, spread = standings.mean(axis=0), standings.std(axis=0) + 0.02
    inputs, surprise = torch.from_numpy((standings - mean) / spread), _surprise(seen)
    present = np.arange(CONTENDERS) < seen.contenders[:, None]
    behind = torch.from_numpy(scores - scores.max(1, keepdims=True, where=present, initial=-1e4))

    def loss(hidden, bias, output, direct, offset) -> torch.Tensor:
        both = torch.tanh(inputs @ hidden + bias) @ output + inputs @ direct + offset
        size = sum(part.square().sum() for part in (hidden, output, direct))
        return surprise(both[:, :1] + both[:, 1:].tanh().exp() * behind) + DECAY * size

    shapes = [(len(mean), HIDDEN), (HIDDEN,), (HIDDEN, 2), (len(mean), 2), (2,)]
    # The mean of several fits is steadier on maps unlike any here, and is still one network.
    hidden, bias, output, direct, offset = zip(
        *(_minimise(shapes, loss, seed) for seed in range(FITS)), strict=True
    )
    hidden, bias, output = np.hstack(hidden), np.hstack(bias), np.vstack(output) / FITS
    direct, offset = np.mean(direct, axis=0), np.mean(offset, axis=0)
    # The standardising is folded into the weights.
    hidden, direct = hidden / spread[:, None], direct / spread[:, None]
    return Network(order, hidden, bias - mean @ hidden, output, direct, offset - mean @ direct)


def answers(network: Network, seen: Observations) -> Answers:
    rows = zip(seen.features, seen.context, seen.contenders, strict=True)
    chances = [network.chances(features[:count], context) for features, context, count in rows]
    winners = np.array([row.index(max(row)) for row in chances])
    return Answers(winners == seen.answer, np.array([max(row) for row in chances]), seen.in_scope)
