"""The figures and the confusion plot, for a terminal."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from stepmark.marking.agreement import FIGURES, Figure
from stepmark.marking.marks import format_points
from stepmark_cli.evaluating.outcomes import Outcome
from stepmark_cli.evaluating.plot import shade
from stepmark_cli.terminal import printable

_NAMES = {
    "pearson": "Pearson",
    "spearman": "Spearman",
    "mae": "MAE, points",
    "rmse": "RMSE, points",
    "qwk": "QWK",
    "ac2": "Gwet's AC2",
    "macro_f1": "Macro-F1",
    "bias": "Bias, points",
    "coverage": "Coverage",
}
_LABEL_WIDTH = 16
_COLUMN_WIDTH = 24
_KEY = "In brackets: 95% intervals. With a positive bias, Stepmark is more generous."


def report(outcomes: Sequence[Outcome], width: int) -> Group:
    across = max(1, (width - _LABEL_WIDTH) // _COLUMN_WIDTH)
    tables = (_figures(outcomes[start : start + across]) for start in range(0, len(outcomes), across))
    return Group(*tables, Text(_KEY, style="dim"), *(part for one in outcomes for part in _details(one)))


def _figures(outcomes: Sequence[Outcome]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column(no_wrap=True)
    for outcome in outcomes:
        table.add_column(Text(printable(outcome.name).replace(", ", "\n")), justify="right", overflow="fold")
    for name in FIGURES:
        table.add_row(_NAMES[name], *(_written(one.agreement.figure(name)) for one in outcomes))
    table.add_row("Scored", *(f"{one.agreement.scored} of {one.agreement.answers}" for one in outcomes))
    table.add_row("For review", *(f"{one.in_review} of {one.agreement.answers}" for one in outcomes))
    return table


def _written(figure: Figure) -> Text:
    if figure.value is None:
        return Text("undefined", style="dim")
    interval = "" if figure.low is None else f" [{figure.low:z.2f}, {figure.high:z.2f}]"
    return Text.assemble(f"{figure.value:z.2f}", (interval, "dim"))


def _details(outcome: Outcome) -> Iterator[RenderableType]:
    yield Text(f"\n{printable(outcome.name)}", style="bold")
    for scorer, count in outcome.scorers.items():
        yield Text(f"{count} scored by {printable(scorer)}")
    rows = outcome.agreement.confusion
    if not rows:
        yield Text("No answer was given a score. `stepmark grade` says why, for one answer.")
        return
    unit = ", in % of the maximum" if outcome.agreement.in_percent else ""
    yield Text(f"The person's marks down, Stepmark's across{unit}:")
    labels = [format_points(row.level) for row in rows]
    most = max(max(row.counts) for row in rows)
    width = max(map(len, [*labels, str(most)])) + 1
    yield Text("".join(label.rjust(width) for label in ["", *labels]), style="bold", no_wrap=True)
    for label, row in zip(labels, rows, strict=True):
        cells = (
            (str(count).rjust(width), "{} on {}".format(*shade(count, most)))
            if count
            else ("·".rjust(width), "dim")
            for count in row.counts
        )
        yield Text.assemble((label.rjust(width), "bold"), *cells, no_wrap=True)
