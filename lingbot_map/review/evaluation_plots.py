"""The report's plots, as inline SVG."""

from collections import Counter
from collections.abc import Iterator
from html import escape

from lingbot_map.review.evaluation import FIGURES, OUT_OF_SCOPE, Evaluation
from lingbot_map.review.scoring import STEPS, percent

_WIDTH, _HEIGHT = 400, 190  # of a curve's area
_CELL, _MARGIN = 26, 170  # of the confusion plot
_MAX_AXIS = 20
_LABEL_WIDTH = 24  # in narrow characters


def threshold_curves(evaluation: Evaluation) -> str:
    """Two plots, since wrong runs need a much finer scale than right ones."""
    rates = [evaluation.curve.at(step, step).rates() for step in STEPS]
    return "".join(
        _curve(name, [at[name] or 0.0 for at in rates], evaluation.compiled.execute)
        for name in ("right_runs", "wrong_runs")
    )


def _curve(name: str, rates: list[float], execute: float) -> str:
    top = next(top for top in (0.02, 0.04, 0.08, 0.12, 0.2, 0.4, 1.0) if top >= max(rates))

    def x(threshold: float) -> float:
        return round(_WIDTH * (threshold - STEPS[0]) / (1 - STEPS[0]), 1)

    def y(rate: float) -> float:
        return round(_HEIGHT * (1 - rate / top), 1)

    title = FIGURES[name][0]
    parts = [f'<text class="title" y="-16">{title}</text>']
    for rate in (top * quarter / 4 for quarter in range(5)):
        parts.append(
            f'<path class="grid" d="M0 {y(rate)}H{_WIDTH}"/>'
            f'<text class="end" x="-6" y="{y(rate) + 4}">{100 * rate:.3g}%</text>'
        )
    for tenth in range(3, 11):
        parts.append(
            f'<text class="mid" x="{x(tenth / 10)}" y="{_HEIGHT + 16}">{tenth / 10}</text>'
        )
    parts.append(f'<text class="mid" x="{_WIDTH / 2}" y="{_HEIGHT + 34}">execute threshold</text>')
    if execute >= STEPS[0]:
        parts.append(
            f'<path class="now" d="M{x(execute)} 0V{_HEIGHT}"/>'
            f'<text class="end" x="{x(execute) + 16}" y="-4">now {execute:g}</text>'
        )
    points = list(zip(STEPS, rates, strict=True))
    line = " ".join(f"{x(step)},{y(rate)}" for step, rate in points)
    parts.append(f'<polyline class="{name}" points="{line}"/>')
    parts += [
        f'<circle cx="{x(step)}" cy="{y(rate)}" r="5">'
        f"<title>{step}: {percent(rate)}</title></circle>"
        for step, rate in points
    ]
    box = f"-46 -34 {_WIDTH + 66} {_HEIGHT + 76}"
    label = f"{title} by threshold"
    return (
        f'<svg class="curve" viewBox="{box}" role="img" aria-label="{label}">{"".join(parts)}</svg>'
    )


def confusion_plot(evaluation: Evaluation) -> str:
    """Expected skills down, preferred ones across: only those of the worst confusions."""
    confusions = evaluation.confusions()
    expected: Counter[str] = Counter()
    got: Counter[str] = Counter()
    for confusion in confusions:
        row = confusion.expected or OUT_OF_SCOPE
        if len({*expected, row}) <= _MAX_AXIS and len({*got, confusion.got}) <= _MAX_AXIS + 6:
            expected[row] += confusion.count
            got[confusion.got] += confusion.count
    rows, columns = ({name: n * _CELL for n, name in enumerate(axis)} for axis in (expected, got))
    width, height = len(columns) * _CELL, len(rows) * _CELL
    parts = list(_axes(rows, columns, width, height))
    most = max(confusion.count for confusion in confusions)
    for label, skill, count, wrong_runs, _ in confusions:
        row = label or OUT_OF_SCOPE
        if row in rows and skill in columns:
            left, top = columns[skill], rows[row]
            parts.append(
                f"<g><title>{escape(row)} → {escape(skill)}: {count}, {wrong_runs} ran</title>"
                f'<rect class="{"ran" if wrong_runs else "near"}" x="{left}" y="{top}" '
                f'width="{_CELL}" height="{_CELL}" opacity="{0.2 + 0.55 * count / most:.2f}"/>'
                f'<text class="mid ink" x="{left + _CELL / 2}" y="{top + 17}">'
                f"{count if count < 1000 else f'{count // 1000}k'}</text></g>"
            )
    size = width + _MARGIN + 100, height + _MARGIN - 30
    return (
        f'<svg viewBox="{-_MARGIN} {32 - _MARGIN} {size[0]} {size[1]}" width="{size[0]}" '
        f'role="img" aria-label="Confusions">{"".join(parts)}</svg>'
    )


def _axes(rows: dict[str, int], columns: dict[str, int], width: int, height: int) -> Iterator[str]:
    yield '<text class="end title" x="-8" y="-8">expected ↓ got →</text>'
    yield f'<path class="grid" d="M0 {height}H{width}V0"/>'
    for name, top in rows.items():
        yield f'<path class="grid" d="M0 {top}H{width}"/>'
        yield f'<text class="end ink" x="-8" y="{top + 17}">{_label(name)}</text>'
    for name, left in columns.items():
        yield f'<path class="grid" d="M{left} 0V{height}"/>'
        place = f"translate({left + 16} -6) rotate(-50)"
        yield f'<text class="ink" transform="{place}">{_label(name)}</text>'


def _label(name: str) -> str:
    room = _LABEL_WIDTH if name.isascii() else _LABEL_WIDTH // 2
    return escape(name if len(name) <= room else name[: room - 1] + "…")
