"""Prints known matrices with real tools, and writes layouts.json: each text with the reading its data call for.

Needs Rscript with knitr, and the Python packages imported below.
"""

import io
import json
import pprint
import sqlite3
import subprocess
from collections import Counter
from importlib.metadata import version
from pathlib import Path
from typing import Any

import duckdb
import nltk
import numpy as np
import pandas as pd
import polars as pl
import prettytable
import pycm
import rich.console
import rich.table
import tabulate
from sklearn import metrics

CASES: list[dict[str, Any]] = []


class Data:
    """Cases with a known matrix, actual classes in rows."""

    def __init__(self, labels: list[Any], seed: int, most: int = 30) -> None:
        size = len(labels)
        self.labels = labels
        self.counts = np.random.default_rng(seed).integers(1, most, (size, size)) + 2 * most * np.eye(size, dtype=int)
        pairs = [(a, p) for i, a in enumerate(labels) for j, p in enumerate(labels) for _ in range(self.counts[i, j])]
        self.cases = pd.DataFrame(pairs, columns=["actual", "predicted"])
        self.frame = pd.DataFrame(self.counts, index=labels, columns=labels)
        self.cross = pd.crosstab(self.cases.actual, self.cases.predicted)
        self.swapped = pd.crosstab(self.cases.predicted, self.cases.actual)
        self.margins = pd.crosstab(self.cases.predicted, self.cases.actual, margins=True)
        self.long = self.cases.groupby(["predicted", "actual"]).size()


def add(name: str, text: object, data: Data, *, stated: bool = False, labelled: bool = True, **more: Any) -> None:
    tool = name.split()[0]
    CASES.append(
        {
            "name": name,
            "source": r("cat(R.version.string)", data) if tool == "R" else source(tool),
            "text": str(text),
            "labels": [str(label) for label in data.labels] if labelled else None,
            "counts": data.counts.tolist(),
            "orientation": "stated" if stated else "assumed",
            **more,
        }
    )


def refuse(name: str, text: object, kind: str) -> None:
    tool = name.split()[0]
    CASES.append({"name": name, "source": source(tool), "text": str(text), "refuse": kind})


def source(tool: str) -> str:
    return tool if tool in ("Python", "R", "SQLite") else f"{tool} {version(tool)}"


def r(code: str, data: Data) -> str:
    setup = "d <- read.csv(file('stdin')); t <- table(d); s <- table(d[2:1]); m <- unname(unclass(t));"
    cases = data.cases.to_csv(index=False)
    return subprocess.run(
        ["Rscript", "-e", setup + code], input=cases, capture_output=True, text=True, check=True
    ).stdout


PETS = Data(["bird", "cat", "dog"], 1)
DIGITS = Data([0, 1, 2], 2)
BINARY = Data([0, 1], 3)
SIGNED = Data([-1, 1], 4)
SPACED = Data(["no finding", "stage 1", "stage 2"], 5)
NUMBERED = Data(["Class 0", "Class 1", "Class 2"], 6)
CHINESE = Data(["兔", "狗", "猫"], 7)
LOGICAL = Data([False, True], 8)
MANY = Data(list(range(30)), 9, most=5)
NAMES = Data([f"species_{letter}" for letter in "abcdefghijklm"], 10, most=5)
LARGE = Data(["no", "yes"], 11, most=4000)
KINDS = {"words": PETS, "digits": DIGITS, "binary": BINARY, "spaced": SPACED, "numbered": NUMBERED}


def with_pandas() -> None:
    for kind, data in {**KINDS, "signed": SIGNED, "chinese": CHINESE, "logical": LOGICAL}.items():
        add(f"pandas frame, {kind}", data.frame, data)
        add(f"pandas margins, {kind}", data.margins, data, stated=True)
        add(f"pandas series, {kind}", data.long, data, stated=True)
        add(f"pandas long frame, {kind}", data.long.reset_index(name="n"), data, stated=True)
    for kind, data in KINDS.items():
        add(f"pandas csv, {kind}", data.margins.to_csv(), data, stated=True)
        add(f"pandas clipboard, {kind}", data.frame.to_csv(sep="\t"), data)
        prefixed = data.frame.T.add_prefix("Actual ").add_prefix("Predicted ", axis=0)
        add(f"pandas prefixed, {kind}", prefixed, data, stated=True)
    for kind, data in {"words": PETS, "digits": DIGITS}.items():
        add(f"pandas html, {kind}", data.swapped.to_html(), data, stated=True)
        add(f"pandas latex, {kind}", data.margins.to_latex(), data, stated=True)
        add(f"pandas long csv, {kind}", data.long.to_csv(), data, stated=True)
        add(f"pandas json split, {kind}", data.frame.to_json(orient="split"), data)
        add(
            f"pandas json records, {kind}",
            data.long.reset_index(name="count").to_json(orient="records"),
            data,
            stated=True,
        )
        add(f"pandas no index, {kind}", data.frame.to_csv(index=False), data, doubtful=data is DIGITS)
        levels = [pd.MultiIndex.from_product([[axis], data.labels]) for axis in ("Predicted", "Actual")]
        add(f"pandas two levels, {kind}", pd.DataFrame(data.counts.T, *levels), data, stated=True)
    add("pandas floats", PETS.frame.astype(float), PETS)
    add("pandas only column names", pd.DataFrame(PETS.counts, columns=PETS.labels), PETS)
    add("pandas only row names", pd.DataFrame(PETS.counts, index=PETS.labels), PETS)
    add("pandas reset index", PETS.cross.reset_index().rename_axis(columns=None), PETS)
    add("pandas dictionary", PETS.frame.to_dict(orient="index"), PETS)
    add("pandas escaped json", CHINESE.frame.to_json(orient="index"), CHINESE)
    add("pandas wrapped digits", MANY.margins.to_string(line_width=70), MANY, stated=True)
    add("pandas thousands", LARGE.swapped.to_string(formatters=["{:,}".format] * 2), LARGE, stated=True, positive="yes")
    add("pandas with recall", PETS.frame.assign(recall=np.diag(PETS.counts) / PETS.counts.sum(1)), PETS)
    with pd.option_context("display.max_columns", 8, "display.max_rows", 8):
        refuse("pandas cut short", MANY.cross, "elided")
        refuse("pandas long cut short", MANY.long, "elided")
    refuse("pandas normalised", pd.crosstab(PETS.cases.actual, PETS.cases.predicted, normalize="index"), "proportions")
    refuse("pandas percentages", (100 * PETS.frame.div(PETS.frame.sum(axis=1), axis=0)).round(1), "proportions")
    refuse("pandas cases", BINARY.cases.sample(12, random_state=1), "no-matrix")
    refuse("pandas cases as csv", PETS.cases.sample(12, random_state=1).to_csv(index=False), "no-matrix")


def with_table_printers() -> None:
    styles = "plain simple github grid fancy_grid psql presto orgtbl rst pretty tsv latex_booktabs html jira"
    for style in styles.split():
        for kind, data in {"spaced": SPACED, "digits": DIGITS}.items():
            text = tabulate.tabulate(data.frame.T, ["pred\\true", *map(str, data.labels)], style)
            add(f"tabulate {style}, {kind}", text, data, stated=True)
    add("tabulate bare", tabulate.tabulate(PETS.counts), PETS, labelled=False)
    add("tabulate bare grid", tabulate.tabulate(PETS.counts, tablefmt="grid"), PETS, labelled=False)
    for kind, data in {"words": PETS, "binary": BINARY}.items():
        head = ["Predicted", *map(str, data.labels)]
        rows = [list(map(str, row)) for row in data.swapped.reset_index().to_numpy()]
        pretty, fancy = prettytable.PrettyTable(head), rich.table.Table(*head, title="Confusion matrix")
        for row in rows:
            pretty.add_row(row)
            fancy.add_row(*row)
        add(f"prettytable {kind}", pretty, data, stated=True)
        console = rich.console.Console(file=(output := io.StringIO()), force_terminal=True)
        console.print(fancy)
        add(f"rich in colour, {kind}", output.getvalue(), data, stated=True)


def with_databases() -> None:
    for kind, data in {"words": PETS, "digits": DIGITS}.items():
        cases = pl.DataFrame(data.cases.to_dict(orient="list"))
        long = cases.group_by("predicted", "actual").len().sort("predicted", "actual")
        add(f"polars long, {kind}", long, data, stated=True)
        add(f"polars pivot, {kind}", long.pivot("actual", index="predicted", values="len"), data, stated=True)
        database = duckdb.connect()
        database.register("cases", data.cases)
        query = "select predicted, actual, count(*) from cases group by 1, 2 order by 1, 2"
        add(f"duckdb long, {kind}", database.sql(query), data, stated=True)
        add(f"duckdb pivot, {kind}", database.sql("pivot cases on actual order by predicted"), data, stated=True)
    add("polars from numpy", pl.DataFrame(PETS.counts, schema=PETS.labels, orient="row"), PETS)
    refuse("polars cut short", pl.DataFrame(MANY.counts), "elided")
    PETS.cases.to_sql("cases", connection := sqlite3.connect(":memory:"))
    rows = connection.execute("select actual, predicted, count(*) from cases group by 1, 2").fetchall()
    add("SQLite tuples", rows, PETS)


def with_libraries() -> None:
    for kind, data in {"words": PETS, "digits": DIGITS}.items():
        actual, predicted = data.cases.actual.tolist(), data.cases.predicted.tolist()
        add(f"nltk {kind}", nltk.ConfusionMatrix(actual, predicted), data, stated=True, doubtful=data is PETS)
        add(f"pycm whole report, {kind}", pycm.ConfusionMatrix(actual, predicted), data, stated=True, doubtful=True)
        add(f"pycm table, {kind}", pycm.ConfusionMatrix(actual, predicted).table, data)
        add(f"Python counter, {kind}", dict(Counter(zip(actual, predicted))), data)
    matrix = metrics.confusion_matrix(BINARY.cases.actual, BINARY.cases.predicted)
    add("scikit-learn ravel", repr(matrix.ravel()), BINARY, labelled=False, positive="1", doubtful=True)
    add("scikit-learn scalars", tuple(matrix.ravel()), BINARY, labelled=False, positive="1", doubtful=True)
    report = metrics.classification_report(PETS.cases.actual, PETS.cases.predicted)
    add("scikit-learn report first", f"{report}\n{PETS.counts}", PETS, labelled=False)
    refuse(
        "scikit-learn report as dictionary",
        metrics.classification_report(*PETS.cases.T.to_numpy(), output_dict=True),
        "no-matrix",
    )
    add("numpy after labels", f"{np.array(PETS.labels)}\n{PETS.counts}", PETS)
    add("numpy with caption", f"rows: predicted, columns: true\n{PETS.counts.T}", PETS, stated=True, labelled=False)
    add("numpy list of arrays", list(PETS.counts), PETS, labelled=False)
    add("numpy lists of scalars", [list(row) for row in PETS.counts], PETS, labelled=False)
    np.savetxt(output := io.StringIO(), PETS.counts, delimiter=",")
    add("numpy savetxt", output.getvalue(), PETS, labelled=False)
    add("Python pprint", pprint.pformat(NAMES.counts.tolist(), width=40, compact=True), NAMES, labelled=False)
    add("Python tuples", tuple(map(tuple, PETS.counts.tolist())), PETS, labelled=False)
    add("Python row by row", "\n".join(map(str, PETS.counts.tolist())), PETS, labelled=False)


def with_r() -> None:
    for kind, data in KINDS.items():
        for name, code in {
            "margins": "addmargins(s)",
            "ftable": "ftable(s)",
            "data frame": "as.data.frame(s)",
        }.items():
            add(f"R {name}, {kind}", r(code, data), data, stated=True)
        add(f"R kable, {kind}", r("knitr::kable(t)", data), data)
        add(f"R write.csv, {kind}", r("write.csv(addmargins(t))", data), data)
        add(f"R write.table, {kind}", r("write.table(as.data.frame.matrix(t))", data), data)
        add(f"R unnamed table, {kind}", r("table(d$actual, d$predicted)", data), data)
    add("R wrapped digits", r("s", MANY), MANY, stated=True)
    add("R wrapped names", r("addmargins(s)", NAMES), NAMES, stated=True)
    add("R wrapped matrix", r("m", MANY), MANY, labelled=False)
    add("R unnamed long", r("as.data.frame(table(d$actual, d$predicted))", PETS), PETS)
    add("R knitted", r("cat(paste('##', capture.output(s)), sep='\\n')", PETS), PETS, stated=True)
    add("R with class error", r("cbind(t, class.error = 1 - diag(t) / rowSums(t))", PETS), PETS)
    refuse("R proportions", r("round(prop.table(t), 3)", PETS), "proportions")
    refuse("R cut short", r("options(max.print = 300); t", MANY), "elided")


if __name__ == "__main__":
    for printer in (with_pandas, with_table_printers, with_databases, with_libraries, with_r):
        printer()
    lines = ",\n".join(json.dumps(case, ensure_ascii=False) for case in CASES)
    Path(__file__).with_name("layouts.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")
