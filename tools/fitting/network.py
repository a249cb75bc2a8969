"""Fitting the confidence network of one tier."""

import numpy as np
import torch

from lingbot_map.matching.confidence import CONTENDERS, OPPOSED, Network
from tools.benchmark.scoring import Answers
from tools.fitting.observing import Observations

HIDDEN = 12
DECAY = 4e-4
STEPS = 120
STANDARD_SHARE = 0.35  # of a source's weight, for its whole map with all of its test messages


def _message_weights(seen: Observations) -> np.ndarray:
    """Each public set counts once, however large it is, and each model-written map a half."""
    weights = np.zeros(len(seen.answer), np.float32)
    for source in np.unique(seen.source):
        own = seen.source == source
        worth = 0.5 if (seen.kind[own] == "thinned").any() else 1.0
        standard = own & (seen.kind == "standard")
        for part, share in ((standard, STANDARD_SHARE), (own & ~standard, 1 - STANDARD_SHARE)):
            weights[part] = worth * share / part.sum()
    return weights / weights.sum()


def fit(seen: Observations) -> Network:
    real = seen.features[seen.present]
    mean, spread = real.mean(axis=0), real.std(axis=0) + 0.02
    features = torch.from_numpy((seen.features - mean) / spread)
    absent, answer = torch.from_numpy(~seen.present), torch.from_numpy(seen.answer)
    weights = torch.from_numpy(_message_weights(seen))
    torch.manual_seed(0)
    shapes = ((len(mean), HIDDEN), (HIDDEN,), (HIDDEN,), (len(mean),), ())
    parts = [(0.1 * torch.randn(shape)).requires_grad_() for shape in shapes]
    hidden, bias, output, direct, offset = parts
    optimiser = torch.optim.LBFGS(parts, max_iter=STEPS, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        scores = torch.tanh(features @ hidden + bias) @ output + features @ direct + offset
        scores = torch.nn.functional.pad(scores.masked_fill(absent, -1e4), (0, 1))
        value = torch.nn.functional.cross_entropy(scores, answer, reduction="none") @ weights
        value = value + DECAY * sum(part.square().sum() for part in (hidden, output, direct))
        value.backward()
        return value

    optimiser.step(loss)
    hidden, bias, output, direct, offset = (part.detach().numpy() for part in parts)
    # The standardising is folded into the weights.
    hidden, direct = hidden / spread[:, None], direct / spread
    return Network(hidden, bias - mean @ hidden, output, direct, offset - mean @ direct)


def answers(network: Network, seen: Observations) -> Answers:
    odds = np.exp(network.scores(seen.features)) * seen.present
    chances = odds / (1 + odds.sum(axis=1, keepdims=True))
    chances = np.minimum(chances, np.where(seen.features[..., OPPOSED], 0.5, 1))
    right = (chances.argmax(axis=1) == seen.answer) & (seen.answer < CONTENDERS)
    return Answers(right, chances.max(axis=1), seen.in_scope)
