"""Fits the weights that src/engine/estimate.rs reads: a logistic model whose weights drift as a game goes on."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression  # type: ignore[import-not-found]

Numbers = NDArray[np.float64]
# As in estimate.rs.
STAGES = [0.0, 0.3, 0.6, 0.85, 1.0]
FIRST, SECOND, DRAW = range(3)
# A weight's change from one stage to the next is held back more than the weight itself is.
DRIFT = 0.4
# The inverse of the penalty on weights. It is small because the positions of one game share one result.
FREEDOM = 0.01
RAREST_DRAW_MODELLED = 0.02


@dataclass
class Positions:
    names: list[str]
    features: Numbers
    progress: Numbers
    results: NDArray[np.int64]


def read(files: Iterable[Path]) -> Positions:
    """Reads what `orderly simulate --positions` writes."""
    features, progress, results = [], [], []
    for file in files:
        heading, *games = file.read_text().splitlines()
        for game in sorted(map(json.loads, games), key=lambda game: game["game"]):
            for position in game["positions"]:
                features.append(np.array(position["features"], dtype=np.float32))
                progress.append(position["progress"])
                results.append(DRAW if game["winner"] is None else game["winner"])
    return Positions(json.loads(heading)["features"], np.array(features), np.array(progress), np.array(results))


def ramps(progress: Numbers) -> Numbers:
    """A column of ones, and then one that climbs from 0 to DRIFT between each stage and the next."""
    climbs = [DRIFT * np.interp(progress, STAGES[at : at + 2], [0, 1]) for at in range(len(STAGES) - 1)]
    return np.column_stack([np.ones_like(progress), *climbs])


def fit(positions: Positions) -> str:
    """The text of a weights.json."""
    has_draws = np.mean(positions.results == DRAW) >= RAREST_DRAW_MODELLED
    kept = (positions.results != DRAW) | has_draws
    features, results = positions.features[kept], positions.results[kept]
    # The first feature is the constant, which takes up the means of the others.
    centre, spread = features.mean(axis=0), features.std(axis=0)
    spread[spread < 1e-6] = 1
    centre[0], spread[0] = 0, 0.1
    scaled = ((features - centre) / spread).astype(np.float32)
    design = ramps(positions.progress[kept]).astype(np.float32)[:, :, None] * scaled[:, None, :]
    model = LogisticRegression(C=FREEDOM, fit_intercept=False, solver="newton-cholesky")
    fitted = model.fit(design.reshape(len(results), -1), results).coef_
    against_second = {"first_side": -fitted[0]}
    if has_draws:
        against_second = {"first_side": fitted[FIRST] - fitted[SECOND], "draw": fitted[DRAW] - fitted[SECOND]}

    def by_stage(coefficients: Numbers) -> list[list[float]]:
        weights = ramps(np.array(STAGES)) @ coefficients.reshape(len(STAGES), -1) / spread
        weights[:, 0] -= weights @ centre
        return [[float(f"{weight:.5g}") for weight in feature] for feature in weights.T]

    columns = {result: by_stage(coefficients) for result, coefficients in against_second.items()}
    rows = [
        json.dumps({"feature": name} | {result: column[at] for result, column in columns.items()})
        for at, name in enumerate(positions.names)
    ]
    return "[\n  " + ",\n  ".join(rows) + "\n]\n"
