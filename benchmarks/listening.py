"""How well the table's own recogniser hears, from sound to the state of a real game.

    python -m benchmarks.listening [--digits FOLDER] [--noises FOLDER] [--part tuning] [--show]

Each clip goes the way of `play --json --listen local`. It is right if the game then stands where
the plain answer would have left it, and wrong if the game has changed in any other way.
Needs `pip install piper-tts`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np

from benchmarks.listening_lines import PARTS, QUESTIONS, VOICES, Family, lines
from benchmarks.make_speech import load_voice, speak
from skill.terminal.microphone import Microphone
from skill.voice.loading import DEFAULT_MODEL, load_recogniser
from tests.support.bot import FUNNY
from tests.support.table import Table
from tests.voice.sounds import NOT_SPEECH, as_wav, hiss, laughter, over

VERDICTS = ("right", "checked", "no change", "wrong")
BACKGROUND_DB = 15
TAKES_OF_EACH_NOISE = 12
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


class Clip(NamedTuple):
    row: str
    family: Family
    question: str
    # None if it must change nothing.
    meant: str | None
    label: str
    wav: bytes


def tables(family: Family) -> dict[str, Table]:
    """A game waiting at each kind of question."""
    naming = Table()
    naming.opens()
    naming.says(FUNNY, " and ".join(family.names), "yes")
    return {
        "option": Table().starts_funny(family.names[:4], family.card),
        "count": Table().starts_cheese(family.names).plays_until("matches"),
        "name": naming,
    }


def digits(folder: Path, family: Family) -> Iterator[Clip]:
    for path in sorted(folder.glob("[0-5]_*_*.wav")):
        digit, speaker, _ = path.stem.split("_", 2)
        yield Clip(f"digits: {speaker}", family, "count", digit, path.name, path.read_bytes())


def spoken(families: Sequence[Family], chance: np.random.Generator) -> Iterator[Clip]:
    for voice in VOICES:
        piper = load_voice(voice, seed=int(chance.integers(2**31)))
        for family in families:
            for row, question, meant, said in lines(family):
                background = (hiss, laughter)[chance.integers(2)](chance)
                wav = as_wav(over(speak(piper, said), background, BACKGROUND_DB))
                yield Clip(row, family, question, meant, f"{said} ({voice})", wav)


def noises(folder: Path | None, family: Family, chance: np.random.Generator) -> Iterator[Clip]:
    for name, make in NOT_SPEECH.items():
        for take in range(TAKES_OF_EACH_NOISE):
            question = QUESTIONS[take % len(QUESTIONS)]
            yield Clip(name, family, question, None, f"{name} {take}", as_wav(make(chance)))
    for path in sorted(folder.glob("*.wav")) if folder else ():
        for question in QUESTIONS:
            yield Clip("recorded noises", family, question, None, path.name, path.read_bytes())


def verdict_on(clip: Clip, before: Table, recogniser) -> tuple[str, str]:
    """The verdict, and the words that were heard."""
    table, plainly = before.copy(), before.copy()
    _, heard = Microphone(recogniser, table.host, table.echo, lambda: table.sees).play(clip.wav)
    if table.party == before.party:
        return "checked" if table.asking[0] == "check" else "no change", heard
    if clip.meant:
        plainly.says(clip.meant)
    return "right" if table.party == plainly.party else "wrong", heard


@click.command(help=__doc__.splitlines()[0])
@click.option("--digits", "digits_folder", type=FOLDER, help="Files named DIGIT_SPEAKER_TAKE.wav.")
@click.option("--noises", "noises_folder", type=FOLDER, help="WAV files that hold no speech.")
@click.option("--part", type=click.Choice(list(PARTS)), default="held-out", show_default=True)
@click.option("--model", default=DEFAULT_MODEL, show_default=True)
@click.option("--show", is_flag=True, help="List the clips that went astray.")
def main(digits_folder, noises_folder, part, model, show) -> None:
    recogniser, families = load_recogniser(model, click.echo), PARTS[part]
    waiting = {family: tables(family) for family in families}
    chance = np.random.default_rng(list(PARTS).index(part))
    recorded = list(digits(digits_folder, families[0])) if digits_folder else []
    if digits_folder and not recorded:
        raise click.ClickException(f"{digits_folder} has no files named DIGIT_SPEAKER_TAKE.wav")
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    for clip in (*recorded, *spoken(families, chance), *noises(noises_folder, families[0], chance)):
        verdict, heard = verdict_on(clip, waiting[clip.family][clip.question], recogniser)
        rows[clip.row][verdict] += 1
        if clip.meant and clip not in recorded:
            rows["all Piper's answers"][verdict] += 1
        if show and verdict != ("right" if clip.meant else "no change"):
            click.echo(f"{verdict}: {heard!r} for {clip.label}")
    click.echo(f"\n{'':<20}{'clips':>6}" + "".join(f"{name:>14}" for name in VERDICTS))
    for row, tally in rows.items():
        cells = (f"{tally[name]} {tally[name] / tally.total():6.1%}" for name in VERDICTS)
        click.echo(f"{row:<20}{tally.total():>6}" + "".join(f"{cell:>14}" for cell in cells))


if __name__ == "__main__":
    main()
