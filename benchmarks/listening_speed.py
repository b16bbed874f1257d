"""The wait for a reply to speech, against a bare faster-whisper call; and the memory it takes.

    python -m benchmarks.listening_speed

The game is `play --json --listen local` in a process of its own, so its time includes the host and
the save. The two take turns, so that a busy machine slows both. Needs Linux, and piper-tts.
"""

import re
import tempfile
import time
from pathlib import Path
from statistics import median

import click

from benchmarks.listening_lines import PARTS, VOICES
from benchmarks.make_speech import bare_whisper, load_voice, speak
from skill.voice.loading import DEFAULT_MODEL
from tests.support.bot import FUNNY
from tests.support.terminal import JsonGame
from tests.voice.sounds import as_wav

SAID = ("B.", "I'll go with the second one.", "Well, knowing him as I do, I think it has to be A.")
ROUNDS = 7


@click.command(help=__doc__.splitlines()[0])
@click.option("--model", default=DEFAULT_MODEL, show_default=True)
def main(model: str) -> None:
    names = PARTS["tuning"][0].names
    bare, piper = bare_whisper(model), load_voice(VOICES[1])
    with (
        tempfile.TemporaryDirectory() as folder,
        JsonGame(folder, "--seed", "1", "--listen", "local", "--model", model) as game,
    ):
        for words in (FUNNY, " and ".join(names[:4]), "yes", names[0]):
            game.say(words)
        path = Path(folder, "said.wav")
        for words in SAID:
            samples, ours, theirs = speak(piper, words), [], []
            path.write_bytes(as_wav(samples))
            for _ in range(ROUNDS):
                began = time.perf_counter()
                if not game.say(f"@{path}").heard:
                    raise click.ClickException(f"nothing was heard of {words!r}")
                replied = time.perf_counter()
                list(bare.transcribe(samples, language="en", beam_size=1)[0])
                ours.append(replied - began)
                theirs.append(time.perf_counter() - replied)
                game.say("undo" if game.table["predictions"] else "repeat")
            ratio = median(our / their for our, their in zip(ours, theirs, strict=True))
            click.echo(f"{median(ours):.2f} s, bare {median(theirs):.2f} s: {ratio:.2f}  {words}")
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{game.pid}/status").read_text())
        click.echo(f"Peak memory: {int(peak[1]) * 1024 / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
