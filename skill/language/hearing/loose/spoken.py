"""Training sentences as they would be spoken at a card, from hearing/examples/*.txt.

    ? Which hat?|a top hat|a beret    A card. One with no options is yes or no.
    @ prediction                      What Alexa has asked: one of `Moment`.
    B; he's French so the beret       A label, and what was said. Only names have capitals.

A label is an option's letter, `yes` or `no`, with "all" before it if it is everyone's; or else the
name of a list under [kinds] or [requests]. Priya predicts, and Leo answers.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from skill.cards.card import YES_NO
from skill.language.hearing.loose.examples import REFUSED, BadExample, Example, labels
from skill.language.hearing.loose.features import OPTION, Moment
from skill.language.hearing.loose.masking import Setting, masked
from skill.language.hearing.loose.ordinary import Dictionary
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.vocabulary import Vocabulary

_TABLE = ("Maya", "Leo", "Priya", "Sam")
_SEATED = {Moment.PLAYERS: (), Moment.EVERYONE: _TABLE[:3]}
_LETTERS = ("A", "B", "C", "D")


class Line(NamedTuple):
    label: str
    chosen: int | None
    said: Utterance
    setting: Setting


class Spoken:
    def __init__(self, vocab: Vocabulary) -> None:
        self._vocab, self._labels = vocab, labels(vocab)
        files = vocab.language.files("hearing/examples/*.txt")
        self._lines = [line for path in files for line in self._read(path.read_text("utf-8"))]

    def words(self) -> Counter[str]:
        """How often each ordinary word is said. One that is ever a name is left out."""
        written = [word for line in self._lines for word in line.said.text.split()]
        names = {self._vocab.plain(word) for word in written if not word.islower()}
        plain = self._vocab.plain(" ".join(word for word in written if word.islower()))
        return Counter(word for word in plain.split() if word not in names)

    def examples(self, dictionary: Dictionary) -> Iterator[Example]:
        for label, chosen, said, setting in self._lines:
            tokens = [
                REFUSED if t.text == OPTION and chosen not in (None, *t.values) else t.text
                for t in masked(said, setting, dictionary)
            ]
            yield Example(label, tokens, setting.scene)

    def _read(self, text: str) -> Iterator[Line]:
        card, moment = [""], None
        for line in text.splitlines():
            if line.startswith("?"):
                card = [part.strip() for part in line[1:].split("|")]
            elif line.startswith("@") and line[1:].strip() in list(Moment):
                moment = Moment(line[1:].strip())
            elif line.strip()[:1] not in ("", "#"):
                if moment is None or ";" not in line:
                    raise BadExample(f"neither a card, a moment nor a line at one: {line}")
                yield self._line(line, _setting(card, moment))

    def _line(self, line: str, setting: Setting) -> Line:
        written, _, said = line.partition(";")
        answer = written.removeprefix("all ")
        chosen = _LETTERS.index(answer) if answer in _LETTERS[: len(setting.options)] else None
        label = (answer if chosen is None else "option") + "_for_all" * (answer != written)
        if label not in self._labels:
            raise BadExample(f"{written} is not a label here, in: {line}")
        return Line(label, chosen, Utterance(said.strip(), self._vocab.language), setting)


def _setting(card: list[str], moment: Moment) -> Setting:
    if moment in _SEATED:
        return Setting(_SEATED[moment], moment=moment)
    subject = "Leo" if moment is Moment.PREDICTION else None
    return Setting(_TABLE, subject, card[0], tuple(card[1:]) or YES_NO, moment)
