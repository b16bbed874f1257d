"""Examples of talk that mean nothing, made from the words of the others."""

from collections.abc import Iterator, Sequence
from random import Random

from skill.language.hearing.loose.examples import REFUSED, Example
from skill.language.hearing.loose.features import NEW_NAME, OPTION, WORD, Moment

# For each example given
_JUMBLES = 0.02
_SCRAPS = 0.12
_SCRAP_LENGTHS = (1, 1, 2, 2, 2, 3, 3)


def noise(examples: Sequence[Example]) -> Iterator[Example]:
    chance = Random(0)
    yield from _jumbles(examples, chance)
    yield from _scraps(examples, chance)


def _jumbles(examples: Sequence[Example], chance: Random) -> Iterator[Example]:
    """So that a familiar word in a strange place is only talk."""
    for _ in range(int(len(examples) * _JUMBLES)):
        sources = chance.choices(examples, k=chance.randint(4, 8))
        words = [chance.choice(each.tokens) for each in sources if each.tokens]
        yield Example("talk", [OPTION if word == REFUSED else word for word in words])


def _scraps(examples: Sequence[Example], chance: Random) -> Iterator[Example]:
    """Nearly every short example is a yes or a no, which would make a yes of "hmm" or "and"."""
    meaningful = {tuple(each.tokens) for each in examples if each.label != "talk"}
    meaningful -= {(WORD,), (NEW_NAME,)}
    sources = [each.tokens for each in examples if each.label in ("talk", "option") and each.tokens]
    for _ in range(int(len(examples) * _SCRAPS) if sources else 0):
        tokens = chance.choice(sources)
        start = chance.randrange(len(tokens))
        scrap = tokens[start : start + chance.choice(_SCRAP_LENGTHS)]
        if tuple(scrap) not in meaningful and {OPTION, REFUSED}.isdisjoint(scrap):
            moment = chance.choice([Moment.PREDICTION, Moment.ANSWER])
            yield Example("talk", scrap, moment.scene(is_yes_or_no=chance.random() < 0.8))
