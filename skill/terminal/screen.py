"""Draws the game in a terminal. Players' words are added as plain text, never as markup."""

import contextlib
import sys

from rich.console import Console
from rich.table import Table
from rich.text import Text

from skill.alexa.simulator.device import Played
from skill.alexa.simulator.playback import parts_of
from skill.table import Json

with contextlib.suppress(ImportError):
    import readline  # noqa: F401  (gives `input` line editing and history)

PIECE_COLOURS = ["red", "dodger_blue1", "green", "yellow", "purple", "orange1", "hot_pink", "cyan"]
SPACE_MARKS = {
    "start": "|",
    "plain": "·",
    "finish": "⚑",
    "switch_forward": ">",
    "switch_back": "<",
    "randomness": "?",
}
HINTS = "help · repeat · scores · undo · stop"


class Screen:
    def __init__(self) -> None:
        self._console = Console(highlight=False)
        self._drawn: object = None

    def show(self, played: Played, table: Json) -> None:
        standing = (table["board"], table["players"], table["cheese"])
        if table["board"] and standing != self._drawn:
            self._console.print(_board(table), _legend(table), "", sep="\n")
        self._drawn = standing
        if played.speech:
            self._speak(played)
        self._console.print(Text(_hint(played, table), "dim"))

    def read(self) -> str:
        line = input("> ")
        self._console.print(Text("" if sys.stdin.isatty() else line + "\n"))
        return line

    def _speak(self, played: Played) -> None:
        speech = Text.assemble(("Alexa:", "bold cyan"))
        whispers = []
        for part in parts_of(played.ssml):
            if part.kind == "sound":
                speech.append(" ♪", "magenta")
            elif part.kind == "words":
                speech.append(f" {part.text}")
            elif part.kind == "whisper" and part.text not in whispers:
                whispers.append(part.text)
                speech.append(f" ({self._whisper(part.text)})", "italic")
        self._console.print(speech)

    def _whisper(self, secret: str) -> str:
        """On a real screen a secret is shown apart, so that it does not stay in the scrollback."""
        if not (self._console.is_terminal and sys.stdin.isatty()):
            return f"whispers: {secret}"
        input("A secret is coming. Whoever must not know it, look away. Press Enter. ")
        with self._console.screen(hide_cursor=False):
            self._console.print(Text(f"\n  {secret}\n", "bold"))
            input("Press Enter to hide it. ")
        return "whispered"


def _mark(space: str) -> str:
    return SPACE_MARKS.get(space, space[0].upper())


def _board(table: Json) -> Table:
    grid = Table.grid(padding=(0, 1))
    gap = " " if len(table["board"]) <= 30 else ""
    for player in table["players"]:
        name, at = player["name"], player["space"]
        colour = PIECE_COLOURS[table["pieces"][name]["number"]]
        track = Text(gap, no_wrap=True).join(
            Text("●", f"bold {colour}") if number == at else Text(_mark(space), "dim")
            for number, space in enumerate(table["board"])
        )
        note = "winner!" if name in table["winners"] else "🧀" * (name == table["cheese"])
        grid.add_row(Text(name, f"bold {colour}"), track, f"{at:>2}", note)
    return grid


def _legend(table: Json) -> Text:
    special = (item for item in table["labels"].items() if item[0] not in ("start", "plain"))
    return Text("   ".join(f"{_mark(space)} {label}" for space, label in special), "dim")


def _hint(played: Played, table: Json) -> str:
    if not played.listening:
        return "(Alexa has stopped listening. Type “open prediction party”, or Ctrl-C to leave.)"
    options = table["asking"]["options"]
    if table["form"] == "option" and options != ["yes", "no"]:
        options = [f"{letter} {option}" for letter, option in zip("ABCD", options, strict=False)]
    elif table["form"] == "count":
        options = [f"{options[0]} to {options[-1]}"]
    return f"({' | '.join(options) or 'say it in your own words'}   or: {HINTS})"
