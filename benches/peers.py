"""Does the job of benches/library.rs with NumPy and scikit-learn, in the quickest ordinary way.

For each file named, prints the median milliseconds and then the figures. Imports and reading the file are not timed.
"""

import io
import statistics
import sys
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn import metrics


def parse(text: str, layout: str) -> NDArray[np.int64]:
    """Reads the text with NumPy's C parser. Unlike Fourfold, it is told the layout."""
    if layout == "labelled":
        classes = text[: text.index("\n")].count("\t")
        return np.loadtxt(io.StringIO(text), np.int64, delimiter="\t", skiprows=1, usecols=range(1, classes + 1))
    if layout == "list":
        return np.loadtxt(text[2:-2].split("], ["), np.int64, delimiter=",")
    if layout == "numpy":
        return np.loadtxt(text[2:-2].split("]\n ["), np.int64)
    return np.loadtxt(io.StringIO(text), np.int64, delimiter="\t")


def job(text: str, layout: str) -> list[float]:
    """Accuracy, kappa and MCC, then macro precision, recall and F1."""
    matrix = parse(text, layout)
    # scikit-learn takes cases, not a matrix. One weighted case for each cell that is not zero is the fewest.
    actual, predicted = np.nonzero(matrix)
    weights = matrix[actual, predicted]
    *rates, support = metrics.precision_recall_fscore_support(actual, predicted, sample_weight=weights, zero_division=0)
    for rate in rates:
        np.average(rate, weights=support)
    overall = (metrics.accuracy_score, metrics.cohen_kappa_score, metrics.matthews_corrcoef)
    return [float(score(actual, predicted, sample_weight=weights)) for score in overall] + [
        float(rate.mean()) for rate in rates
    ]


def milliseconds(text: str, layout: str) -> float:
    start = time.perf_counter()
    job(text, layout)
    return 1000 * (time.perf_counter() - start)


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        arguments = path.read_text(encoding="utf-8"), path.stem.split("-")[1]
        figures = job(*arguments)
        print(statistics.median(milliseconds(*arguments) for _ in range(7)), *figures)
