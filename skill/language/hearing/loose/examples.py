"""Training sentences, drawn from the templates in a language's hearing/examples/*.toml."""

import hashlib
import json
import re
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from skill.language.hearing.loose import features
from skill.language.hearing.loose.features import (
    NEW_NAME,
    NUMBER,
    OPTION,
    TOPIC,
    WORD,
    Moment,
    classes,
)
from skill.language.hearing.vocabulary import Vocabulary

REFUSED = "{refused}"
ANSWERS = ("option", "yes", "no")
_MASKS = (OPTION, REFUSED, NEW_NAME, NUMBER, TOPIC, WORD, features.PLAYER, features.SUBJECT)
_OF_NAMING = {
    "players": [Moment.PLAYERS],
    "head_count": [Moment.PLAYERS, Moment.EVERYONE],
    **{key: [Moment.EVERYONE] for key in ("all_here", "more_to_come", "one_person", "two_people")},
}
_INNERMOST = re.compile(r"\(([^][()]*)\)|\[([^][()]*)\]")
_SLOT = re.compile(r"(\{\w+\})\S*")  # A possessive ending is masked with its name.
_DEEPEST = 8
# Its features show whether the way that they are made has changed.
_PROBE = [*"xyz", OPTION, WORD, "lengthy", *"uvw", OPTION]

_DRAWS_A_CHOICE = 5
_MOST_DRAWS = 100


class BadExample(Exception):
    """A line that cannot be read. The message says which, and why."""


class Example(NamedTuple):
    label: str
    tokens: list[str]
    scene: str = ""


def fingerprint(vocab: Vocabulary) -> str:
    """Changes with whatever the model is made from."""
    data = [vocab.language.data(f"hearing/{name}") for name in ("examples/*", "numbers")]
    data += [vocab.data("loose.classes"), vocab.data("words.spelling")]
    spoken = [path.read_text("utf-8") for path in vocab.language.files("hearing/examples/*.txt")]
    sample = features.of_sentence(vocab, _PROBE, "scene") | features.of_mention(vocab, _PROBE, 3)
    text = json.dumps([data, spoken, sorted(sample)], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def labels(vocab: Vocabulary) -> list[str]:
    data = vocab.language.data("hearing/examples/*")
    return [*data["kinds"], *data["requests"]]


def _scenes(label: str, tokens: list[str]) -> list[str]:
    """Where it could be said. With none, the spoken lines alone would decide what each expects."""
    if label in _OF_NAMING:
        return [moment.scene() for moment in _OF_NAMING[label]]
    is_predicting = (
        label in ("named", "pass") or label.endswith("_all") or features.SUBJECT in tokens
    )
    moments = [Moment.PREDICTION] if is_predicting else [Moment.PREDICTION, Moment.ANSWER]
    if OPTION in tokens or REFUSED in tokens:
        return [moment.scene() for moment in moments]
    at_yes_or_no = [moment.scene(is_yes_or_no=True) for moment in moments]
    if label in ("yes", "no") and not is_predicting:
        return [*at_yes_or_no, Moment.EVERYONE.scene()]
    if label.startswith(("yes", "no", "named")):
        return at_yes_or_no
    return [*at_yes_or_no, *(moment.scene() for moment in (moments if is_predicting else Moment))]


class Examples:
    def __init__(self, vocab: Vocabulary) -> None:
        self._vocab = vocab
        data = vocab.language.data("hearing/examples/*")
        self._labels = labels(vocab)
        self._lines = {
            name: [line.strip() for line in text.splitlines() if line.strip()[:1] not in ("", "#")]
            for name, text in {**data["parts"], **data["kinds"], **data["requests"]}.items()
        }

    def words(self) -> set[str]:
        """Every word that the templates hold."""
        text = " ".join(line for lines in self._lines.values() for line in lines)
        return set(self._vocab.plain(_SLOT.sub(" ", text)).split())

    def __iter__(self) -> Iterator[Example]:
        for label in self._labels:
            for line in self._lines[label]:
                chance = Random(line)  # So that editing one line leaves the others' draws alone
                for draw in range(min(_DRAWS_A_CHOICE * self._choices(line), _MOST_DRAWS)):
                    before = "{before} " * (draw % 4 == 1)
                    after = " {after}" * (draw % 5 == 2)
                    tokens = self._tokens(self._drawn(before + line + after, chance))
                    scene = chance.choice(_scenes(label, tokens)) if draw % 3 == 0 else ""
                    yield Example(label, self._blurred(label, tokens, chance), scene)

    def _choices(self, line: str) -> int:
        """Roughly how many, so that a line is drawn often enough to show them all."""
        inner = (each for slot in _SLOT.findall(line) for each in self._lines.get(slot[1:-1], ()))
        return 2 + sum(map(line.count, "|[")) + sum(1 + each.count("|") for each in inner) // 3

    def _drawn(self, line: str, chance: Random, depth: int = 0) -> str:
        def choose(group: re.Match[str]) -> str:
            is_left_out = group[1] is None and chance.random() < 0.5
            return "" if is_left_out else chance.choice(group[0][1:-1].split("|"))

        def fill(slot: re.Match[str]) -> str:
            if slot[1] in _MASKS:
                return slot[0]
            if not self._lines.get(name := slot[1][1:-1]) or depth > _DEEPEST:
                raise BadExample(f"{slot[1]} is not a list, or holds itself, in: {line}")
            return self._drawn(chance.choice(self._lines[name]), chance, depth + 1) + " "

        text, found = line, 1
        while found:
            text, found = _INNERMOST.subn(choose, text)
        if set(text) & set("()[]|"):
            raise BadExample(f"the brackets do not match in: {line}")
        return _SLOT.sub(fill, text)

    def _tokens(self, text: str) -> list[str]:
        parts = _SLOT.split(text)
        words = (w for p in parts for w in ([p] if p in _MASKS else self._vocab.split(p)))
        return [NUMBER if self._vocab.is_a_figure(word) else word for word in words]

    def _blurred(self, label: str, tokens: list[str], chance: Random) -> list[str]:
        """Any word may be one that the model has never met, or happen to be on the card."""
        on_the_card = [TOPIC] if label.startswith((*ANSWERS, "named")) else [TOPIC, OPTION]
        blurred = []
        for token in tokens:
            is_plain = token[0] != "{" and token not in classes(self._vocab) and len(tokens) > 3
            if token == WORD or (is_plain and chance.random() < 0.12):
                token = chance.choice([WORD, WORD, WORD, NEW_NAME, *on_the_card])
            blurred.append(token)
        return blurred
