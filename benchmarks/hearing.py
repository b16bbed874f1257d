"""How well a recogniser's transcripts, or lines of loose talk, are understood.

    python -m benchmarks.hearing FILE... [--show] [--locale de-DE]

Columns are separated by tabs. A file of transcripts has `kind` (option, count or name), `meant` and
`heard`; for a file of loose talk, see talk.py. Each line is said at the matching question of a real
game, through the simulator and handlers that `prediction-party play` uses. It is right if the game
then stands exactly where saying the answer plainly would have left it.
"""

import csv
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from benchmarks import talk
from tests.support.bot import FUNNY
from tests.support.table import POWER_CUT, Table

Line = dict[str, str]

KINDS = ("option", "count", "name")
VERDICTS = ("right", "checked", "asked again", "wrong")
SIX = ["Ana", "Ben", "Kim", "Leo", "Tom", "Zara"]
COUNTS = ["zero", "one", "two", "three", "four", "five"]


def read(path: Path) -> list[Line]:
    with path.open(encoding="utf-8", newline="") as file:
        lines = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    if not lines:
        raise click.ClickException(f"{path} has no lines")
    for number, line in enumerate(lines, start=2):
        (check_talk if "asked" in line else check_transcript)(number, line)
    return lines


def check_talk(number: int, line: Line) -> None:
    if None in map(line.get, talk.COLUMNS) or line["asked"] not in talk.ASKED:
        raise click.ClickException(
            f"line {number} needs {talk.COLUMNS}, with asked in {talk.ASKED}"
        )


def check_transcript(number: int, line: Line) -> None:
    meanings = {"option": list("ABCD"), "count": list("012345")}
    kind, meant = line.get("kind"), line.get("meant")
    if kind not in KINDS or not meant or line.get("heard") is None:
        raise click.ClickException(f"line {number} needs a kind {KINDS}, meant and heard")
    if meant not in meanings.get(kind, [meant]):
        raise click.ClickException(f"line {number}: {meant!r} is not a possible {kind}")


def questions(lines: list[Line], strict: bool) -> Iterator[tuple[str, Table, dict[str, str]]]:
    """Each kind of line, a game waiting at its question, and a plain way to say each meaning."""
    predicting = Table(strict=strict).starts_funny(SIX[:4], (*POWER_CUT, "the lights"))
    yield "option", predicting, {letter: letter for letter in "ABCD"}

    counting = Table(strict=strict).starts_cheese(SIX).plays_until("matches")
    yield "count", counting, {str(count): word for count, word in enumerate(COUNTS)}

    names = list(dict.fromkeys(line["meant"] for line in lines if line["kind"] == "name"))
    for start in range(0, len(names), 6):
        group = names[start : start + 6]
        seated = [*group, *(name for name in SIX if name not in group)][:6]
        naming = Table(strict=strict)
        naming.opens()
        naming.says(FUNNY, " and ".join(seated), "yes")
        if naming.asking[0] != "shortest" or len(naming.names) != 6:
            raise click.ClickException(f"could not seat {seated}: {naming.played.speech}")
        yield "name", naming, {name: name for name in group}


def verdicts(lines: list[Line], strict: bool) -> Iterator[tuple[Line, str, str]]:
    """Each line, its verdict and Alexa's reply."""
    for kind, table, plainly in questions(lines, strict):
        outcomes = {meant: table.after(words).party for meant, words in plainly.items()}
        parties = [table.party, *outcomes.values()]
        if any(parties.count(party) > 1 for party in parties):
            raise click.ClickException(f"the plain answers {list(plainly)} were not told apart")
        for line in lines:
            if line["kind"] == kind and line["meant"] in plainly:
                then = table.after(line["heard"])
                if then.party != table.party:
                    verdict = "right" if then.party == outcomes[line["meant"]] else "wrong"
                else:
                    verdict = "checked" if then.asking[0] == "check" else "asked again"
                yield line, verdict, then.played.speech


@click.command(help=__doc__.splitlines()[0])
@click.argument(
    "paths", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--show", is_flag=True, help="List the lines that were not right.")
@click.option("--locale", default=talk.ENGLISH, help="The language of files of loose talk.")
def main(paths: tuple[Path, ...], show: bool, locale: str) -> None:
    for path in paths:
        lines = read(path)
        if "asked" in lines[0]:
            report_talk(path, lines, locale, show)
        else:
            report_transcripts(lines, show)


def report_talk(path: Path, lines: list[Line], locale: str, show: bool) -> None:
    judged = list(talk.judged(lines, locale))
    tally = Counter(verdict for _, verdict, _ in judged)
    meaningful = sum(line["meant"] != talk.NOTHING for line in lines)
    click.echo(
        f"{path.name}: right {tally['right']} of {meaningful}"
        f" ({tally['right'] / max(meaningful, 1):.1%}), wrong {tally['wrong']} of {len(lines)}"
        f" ({tally['wrong'] / len(lines):.1%}), checked {tally['checked']},"
        f" asked again {tally['asked again']}"
    )
    for line, verdict, reply in judged if show else ():
        if verdict not in ("right", "left alone"):
            click.echo(f"  {verdict}: {line['said']!r} for {line['meant']!r}: {reply[:60]}")


def report_transcripts(lines: list[Line], show: bool) -> None:
    for mode in ("ordinary", "strict"):
        judged = list(verdicts(lines, strict=mode == "strict"))
        click.echo(f"\n{mode:<10}{'lines':>6}" + "".join(f"{name:>14}" for name in VERDICTS))
        for kind in (*KINDS, "all"):
            tally = Counter(verdict for line, verdict, _ in judged if kind in (line["kind"], "all"))
            if total := tally.total():
                cells = (f"{tally[name]} {tally[name] / total:6.1%}" for name in VERDICTS)
                click.echo(f"{kind:<10}{total:>6}" + "".join(f"{cell:>14}" for cell in cells))
        for line, verdict, reply in judged if show else ():
            if verdict != "right":
                click.echo(f"{verdict}: {line['heard']!r} for {line['meant']}: {reply[:60]}")


if __name__ == "__main__":
    main()
