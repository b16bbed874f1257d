"""What the model sees of a sentence. Training and hearing both go through here."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cache

from skill.language.hearing.vocabulary import Vocabulary, expand

# Masks stand for the words that differ from table to table. Examples write them the same way.
OPTION = "{option}"
PLAYER = "{player}"
SUBJECT = "{subject}"
NEW_NAME = "{new_name}"  # Any word that is not an ordinary one
NUMBER = "{number}"
TOPIC = "{topic}"  # A word of the card's question
WORD = "{word}"  # An ordinary word that no example holds

_ROOT = 5  # letters
_REACH = 4  # words


class Moment(StrEnum):
    """What Alexa has asked. "I love it" answers a question about oneself, but predicts nothing."""

    PREDICTION = "prediction"
    ANSWER = "answer"
    PLAYERS = "players"
    EVERYONE = "everyone"  # "Is that everyone?"

    def scene(self, is_yes_or_no: bool = False) -> str:
        """The moment, and the sort of card that is in play."""
        return f"{self}?" if is_yes_or_no else str(self)


def of_sentence(vocab: Vocabulary, tokens: Sequence[str], scene: str = "") -> set[str]:
    """Runs of words and of their classes, pairs with a gap between, and each word in its scene."""
    words, shapes = _padded(tokens), _padded(_shapes(vocab, tokens))
    in_the_scene = (*words, f"^ {words[1]}", *(f"~{r}" for r in _runs(shapes, 2)))
    return {
        *(f"@{scene} {word}" for word in in_the_scene if scene),
        *(run for size in (1, 2, 3) for run in _runs(words, size)),
        *(f"~{run}" for size in (1, 2, 3, 4) for run in _runs(shapes, size)),
        *(f"{word[:_ROOT]}-" for word in tokens if len(word) >= _ROOT and word[0] != "{"),
        *(f"{a} .. {b}" for at, a in enumerate(tokens) for b in tokens[at + 2 : at + _REACH + 1]),
        *(f"~{a} .. {b}" for at, a in enumerate(shapes) for b in shapes[at + 2 : at + _REACH]),
    }


def of_mention(vocab: Vocabulary, tokens: Sequence[str], at: int) -> set[str]:
    """What surrounds the option at `at`, up to the next one on either side."""
    features = set()
    for mark, row in (("", _padded(tokens)), ("~", _padded(_shapes(vocab, tokens)))):
        for side, outwards in (("<", row[at::-1]), (">", row[at + 2 :])):
            crowded = OPTION in outwards
            near = outwards[: outwards.index(OPTION) + 1] if crowded else outwards
            features.add(f"{side}{crowded}")
            features |= {f"{mark}{side}={' '.join(near[:size])}" for size in (1, 2, 3, 4)}
            features |= {f"{mark}{side}near {word}" for word in near[:_REACH]}
            runs = (run for size in (1, 2) for run in _runs(near, size))
            features |= {f"{mark}{side}{crowded} {run}" for run in runs}
    return features


@cache
def classes(vocab: Vocabulary) -> Mapping[str, str]:
    listed = vocab.data("loose.classes")
    return {word: name for name in reversed(listed) for word in expand(listed[name])}


def _shapes(vocab: Vocabulary, tokens: Sequence[str]) -> list[str]:
    known = classes(vocab)
    return [t if t[0] == "{" and t != WORD else known.get(t, "_") for t in tokens]


def _padded(tokens: Sequence[str]) -> list[str]:
    return ["^", *tokens, "$"]


def _runs(words: Sequence[str], size: int) -> Iterator[str]:
    return (" ".join(words[at : at + size]) for at in range(len(words) - size + 1))
