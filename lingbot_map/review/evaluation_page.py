"""An evaluation as one HTML file, which runs no script and loads nothing."""

from collections.abc import Iterable, Sequence
from html import escape

from lingbot_map.review.evaluation import FIGURES, OUT_OF_SCOPE, SKILL_COLUMNS, Evaluation
from lingbot_map.review.evaluation_plots import confusion_plot, threshold_curves
from lingbot_map.review.scoring import percent, share
from lingbot_map.text.folding import printable

_MAX_CONFUSIONS = 30
_STYLE = """
:root { color-scheme: light dark; --ink: #1c2330; --soft: #5b6577; --line: #dde2ea; --page: #fff }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e4e8ef; --soft: #9aa5b8; --line: #333c4b; --page: #161a21 }
}
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--page);
  max-width: 980px; margin: 2em auto; padding: 0 1em }
h1 { margin-bottom: 0 } h2 { margin: 1.8em 0 .2em } p, small { color: var(--soft) }
p { margin: .2em 0 .8em } .note { border-left: 3px solid #e0a030; padding-left: .7em }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(270px, 1fr)); gap: 10px;
  margin: 1em 0 }
.cards div { border: 1px solid var(--line); border-radius: 8px; padding: .6em .9em }
.cards b { display: block; font-size: 1.8em; line-height: 1.2 }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { text-align: right; vertical-align: top; padding: .25em .6em;
  border-bottom: 1px solid var(--line) }
th { position: sticky; top: 0; background: var(--page) }
tr > :first-child, .confusions tr > :is(:nth-child(2), :last-child) { text-align: left }
.confusions td:last-child { white-space: pre-line; overflow-wrap: anywhere; width: 50% }
svg { max-width: 100%; font-size: 12px; fill: var(--soft) } .curve { width: 485px }
.title { font-weight: 600 } .title, .ink { fill: var(--ink) }
.end { text-anchor: end } .mid { text-anchor: middle }
path, polyline { fill: none } .grid { stroke: var(--line) }
.now { stroke: var(--soft); stroke-dasharray: 4 3 }
polyline { stroke-width: 2.5 } .right_runs { stroke: #1a8a6a } .wrong_runs { stroke: #d64533 }
circle { opacity: 0 } circle:hover { opacity: 1 } .ran { fill: #d64533 } .near { fill: #5585c8 }
"""


def report_page(evaluation: Evaluation, map_name: str, data_name: str) -> str:
    compiled, figures = evaluation.compiled, evaluation.figures
    title = escape(f"{map_name} on {data_name}")
    cards = "".join(
        f"<div>{FIGURES[name][0]}<b>{percent(share(part, whole))}</b>"
        f"<small>{part:,} of {whole:,} {FIGURES[name][1]}</small></div>"
        for name, (part, whole) in evaluation.fractions().items()
    )
    notes = "".join(f'<p class="note">{escape(note)}</p>' for note in evaluation.notes())
    skills = ([name, *skill.cells()] for name, skill in evaluation.weakest_skills())
    return printable(f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>{_STYLE}</style>
<h1>{title}</h1>
<p>{figures.total:,} messages, {figures.outside.total():,} of them out of scope. Map version
{compiled.version}, with execute {compiled.execute:g} and confirm {compiled.confirm:g}.</p>
<section class="cards">{cards}</section>
{notes}
<h2>Thresholds</h2>
<p>What another <code>execute</code> threshold would give. A skill keeps its own.</p>
{threshold_curves(evaluation)}
<h2>Confusions</h2>
{_confusions(evaluation)}
<h2>Skills</h2>
<p>The weakest first. “Took” counts the other messages that a skill ran for.</p>
{_table("skills", SKILL_COLUMNS, skills)}
</html>
""")


def _confusions(evaluation: Evaluation) -> str:
    rows = [
        (label or OUT_OF_SCOPE, got, f"{count:,}", f"{wrong_runs:,}", "\n".join(messages))
        for label, got, count, wrong_runs, messages in evaluation.confusions()[:_MAX_CONFUSIONS]
    ]
    if not rows:
        return "<p>No message was taken for another skill's.</p>"
    return (
        "<p>The worst pairs. Red: the wrong skill ran at least once. "
        "Blue: it was the best match, but did not run.</p>"
        + confusion_plot(evaluation)
        + _table("confusions", ("Expected", "Got", "Count", "Ran", "Messages"), rows)
    )


def _table(name: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(tag: str, cells: Sequence[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>\n"

    body = "".join(line("td", row) for row in rows)
    return f'<table class="{name}">{line("th", header)}{body}</table>'
