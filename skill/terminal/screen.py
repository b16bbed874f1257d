"""Draws the game in a terminal. Players' words are added as plain text, never as markup."""

import contextlib
import sys

from rich.console import Console
from rich.table import Table
from rich.text import Text

from skill.alexa.simulator.device import Played
from skill.alexa.simulator.playback import parts_of
from skill.cards.card import LETTERS
from skill.language.language import Language
from skill.views.model import TableView

with contextlib.suppress(ImportError):
    import readline  # noqa: F401  (gives `input` line editing and history)

PIECE_COLOURS = ["red", "dodger_blue1", "green", "yellow", "purple", "orange1", "hot_pink", "cyan"]


class Screen:
    def __init__(self, language: Language) -> None:
        self._console = Console(highlight=False)
        self._words = language.data("pages/terminal")
        self._drawn: object = None

    def show(self, played: Played, view: TableView) -> None:
        standing = view.board, [(each.name, each.space) for each in view.players], view.holder
        if view.board and standing != self._drawn:
            self._console.print(self._board(view), _legend(view), "", sep="\n")
        self._drawn = standing
        if played.speech:
            self._speak(played)
        self._console.print(Text(self._hint(played, view), "dim"))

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
            return str(self._words["whispers"].format(secret=secret))
        input(self._words["secret_coming"])
        with self._console.screen(hide_cursor=False):
            self._console.print(Text(f"\n  {secret}\n", "bold"))
            input(self._words["hide_secret"])
        return str(self._words["whispered"])

    def _board(self, view: TableView) -> Table:
        grid = Table.grid(padding=(0, 1))
        gap = " " if len(view.board) <= 30 else ""
        for player in view.players:
            style = f"bold {PIECE_COLOURS[player.piece or 0]}"
            track = Text(gap, no_wrap=True).join(
                Text("●", style) if number == player.space else Text(space.mark, "dim")
                for number, space in enumerate(view.board)
            )
            token = view.token.mark if view.token and player.seat == view.holder else ""
            note = self._words["winner"] if player.seat in view.winners else token
            grid.add_row(Text(player.name, style), track, f"{player.space:>2}", note)
        return grid

    def _hint(self, played: Played, view: TableView) -> str:
        if not (played.listening and view.asking):
            return str(self._words["closed"])
        options = [button.label for button in view.asking.buttons]
        if view.asking.form == "option":
            options = [f"{letter} {text}" for letter, text in zip(LETTERS, options, strict=False)]
        elif view.asking.form == "count":
            options = [f"{options[0]}–{options[-1]}"]
        return str(self._words["hint"].format(options=" | ".join(options) or self._words["free"]))


def _legend(view: TableView) -> Text:
    special = dict.fromkeys(space for space in view.board[1:] if space.outline)
    return Text("   ".join(f"{space.mark} {space.label}" for space in special), "dim")
