"""Regressions, with a pull towards the weights before that is firmest for a single card's."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix, diags
from scipy.sparse.linalg import cg

from cosmic_tui.bots.fitting.samples import Choice
from cosmic_tui.bots.model.weights import Features, Leanings

Floats = NDArray[np.float64]

LAMBDA = 0.6
SWEEPS = 6  # each fits to the targets that the last one gave
STEPS = 40


class Prior(NamedTuple):
    anchor: Floats
    pulls: Floats
    scale: Floats


class Rows:
    """Features, kept as a sparse matrix while they are gathered."""

    def __init__(self) -> None:
        self.names: dict[str, int] = {}
        self._amounts, self._columns, self._ends = array("f"), array("i"), array("q", [0])

    def __len__(self) -> int:
        return len(self._ends) - 1

    def extend(self, rows: Iterable[Features]) -> None:
        names = self.names
        for row in rows:
            for name, amount in row.items():
                if amount:
                    self._amounts.append(amount)
                    self._columns.append(names.setdefault(name, len(names)))
            self._ends.append(len(self._amounts))

    def matrix(self) -> csr_matrix:
        parts = np.array(self._amounts, float), np.array(self._columns), np.array(self._ends)
        return csr_matrix(parts, shape=(len(self), len(self.names)))

    def pulls(self, usual: float, one_card: float) -> Floats:
        return np.array([one_card if ":" in name else usual for name in self.names])


class Shares:
    """Fits features to who went on to win, by TD(lambda).

    A lull is seen twice, with open hands and from one seat. The first sets the target for both.
    """

    def __init__(self) -> None:
        self.rows = Rows()
        self._finals: list[Sequence[float]] = []  # by sight of a lull
        self._lulls_left: list[int] = []
        self._open_twin: list[int] = []

    def add(
        self, opened: Iterable[Features], seen: Iterable[Features], won: Sequence[float]
    ) -> None:
        first = len(self._finals)
        self.rows.extend(opened)
        lulls = len(self.rows) // len(won) - first
        self.rows.extend(seen)
        self._finals += [won] * 2 * lulls
        self._lulls_left += [*reversed(range(lulls)), *[0] * lulls]
        self._open_twin += [*range(first, first + lulls)] * 2

    def fit(self, before: Features) -> Features:
        matrix, finals = self.rows.matrix(), np.array(self._finals)
        lulls_left, pulls = np.array(self._lulls_left), self.rows.pulls(20.0, 200.0)
        sizes = np.full(len(finals), finals.shape[1])
        weights = anchor = np.array([before.get(name, 0.0) for name in self.rows.names])
        targets = finals.copy()
        scale = _scale(np.asarray(matrix.power(2).sum(0)).ravel(), pulls)
        for _ in range(SWEEPS):
            wanted = targets[self._open_twin].ravel()
            prior = Prior(anchor, pulls, scale)
            weights = _descend(matrix.dot, matrix.T.dot, sizes, wanted, prior, weights, STEPS)
            guesses = _softmax(matrix @ weights, sizes).reshape(finals.shape)
            for left in range(1, lulls_left.max() + 1):
                [at] = np.nonzero(lulls_left == left)
                targets[at] = LAMBDA * targets[at + 1] + (1 - LAMBDA) * guesses[at + 1]
        return _named(self.rows.names, weights)


class Choices:
    """Fits how each circumstance sways the weight of each trait."""

    def __init__(self) -> None:
        self.circumstances, self.traits = Rows(), Rows()
        self._sizes: list[int] = []
        self._head_starts, self._taken = array("d"), array("d")

    def add(self, choices: Iterable[Choice]) -> None:
        for circumstances, options, head_starts, taken in choices:
            self.circumstances.extend([circumstances])
            self.traits.extend(options)
            self._sizes.append(len(options))
            self._head_starts.extend(head_starts)
            self._taken.extend(each == taken for each in range(len(options)))

    def fit(self, before: Leanings) -> Leanings:
        circumstances, traits = self.circumstances.matrix(), self.traits.matrix()
        sizes, head_starts = np.array(self._sizes), np.array(self._head_starts)
        shape = len(self.circumstances.names), len(self.traits.names)
        # Each choice's options have their traits in columns of their own.
        owner = np.repeat(np.repeat(np.arange(len(sizes)), sizes), np.diff(traits.indptr))
        parts = traits.data, owner * shape[1] + traits.indices, traits.indptr
        spread = csr_matrix(parts, shape=(len(self.traits), len(sizes) * shape[1]))

        def scores(weights: Floats) -> Floats:
            return np.asarray(
                spread @ (circumstances @ weights.reshape(shape)).ravel() + head_starts
            )

        def blame(errors: Floats) -> Floats:
            return _by_weight(circumstances, spread, errors)

        pulls = np.repeat(self.circumstances.pulls(1.0, 10.0), shape[1])
        squares = _by_weight(circumstances.power(2), spread.power(2), np.repeat(3 / sizes, sizes))
        scale = _scale(squares, pulls)
        taken, names = np.array(self._taken), self.circumstances.names
        start = np.array([before.get(a, {}).get(b, 0.0) for a in names for b in self.traits.names])
        prior = Prior(start, pulls, scale)
        weights = _descend(scores, blame, sizes, taken, prior, start, 3 * STEPS).reshape(shape)
        return {name: _named(self.traits.names, weights[at]) for name, at in names.items()}


class Gains:
    """Fits amounts by least squares. A feature is a cause and a trait, with a space between."""

    def __init__(self) -> None:
        self.rows, self._amounts = Rows(), array("d")

    def add(self, samples: Iterable[tuple[Features, float]]) -> None:
        for row, amount in samples:
            self.rows.extend([row])
            self._amounts.append(amount)

    def fit(self) -> Leanings:
        matrix, pulls = self.rows.matrix(), self.rows.pulls(1.0, 40.0)
        normal = matrix.T @ matrix + diags(pulls)
        weights, _ = cg(normal, matrix.T @ np.array(self._amounts), M=diags(1 / normal.diagonal()))
        leanings: Leanings = {}
        for name, weight in _named(self.rows.names, weights).items():
            cause, trait = name.split()
            leanings.setdefault(cause, {})[trait] = weight
        return leanings


def _by_weight(circumstances: csr_matrix, spread: csr_matrix, by_option: Floats) -> Floats:
    by_choice = (spread.T @ by_option).reshape(circumstances.shape[0], -1)
    return np.asarray(circumstances.T @ by_choice).ravel()


def _softmax(scores: Floats, sizes: NDArray[np.int_]) -> Floats:
    starts = np.cumsum(sizes) - sizes
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
    return np.asarray(odds / np.repeat(np.add.reduceat(odds, starts), sizes))


def _scale(squares: Floats, pulls: Floats) -> Floats:
    """Steps in proportion to this suit rare features and common ones alike."""
    return 1 / np.sqrt(squares / 10 + pulls)


def _descend(
    scores: Callable[[Floats], Floats],
    blame: Callable[[Floats], Floats],
    sizes: NDArray[np.int_],
    wanted: Floats,
    prior: Prior,
    start: Floats,
    steps: int,
) -> Floats:
    anchor, pulls, scale = prior

    def loss(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled * scale
        guesses = _softmax(scores(weights), sizes)
        value = pulls @ (weights - anchor) ** 2 / 2 - wanted @ np.log(guesses + 1e-300)
        return float(value), scale * (blame(guesses - wanted) + pulls * (weights - anchor))

    found = minimize(loss, start / scale, jac=True, method="L-BFGS-B", options={"maxiter": steps})
    return np.asarray(found.x * scale)


def _named(names: Iterable[str], weights: Floats) -> Features:
    return dict(zip(names, weights.tolist(), strict=True))
