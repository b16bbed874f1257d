"""What the listening benchmark says, and at which question. Model-written and model-labelled.

The part "held-out" has a voice, names, a card and loose sentences that were not used for tuning.
The ways of saying a letter or a count are the same in both.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.make_speech import COUNTS, LETTER_FORMS, POSITIONS


@dataclass(frozen=True)
class Part:
    voices: tuple[str, ...]
    names: tuple[str, ...]
    # The question, then the options.
    card: tuple[str, ...]
    # A sentence, and the letter that it means. With None, it must change nothing.
    talk: tuple[tuple[str, str | None], ...]


PARTS = {
    "tuning": Part(
        voices=("en_US-ljspeech-medium", "en_US-john-medium"),
        names=("Siobhan", "Marcus", "Noor", "Harry", "Jade", "Vikram"),
        card=("What would you take to an island?", "a hammock", "a kettle", "sun cream", "a kazoo"),
        talk=(
            ("Oh, it has to be the hammock.", "A"),
            ("I reckon he'd take a kettle.", "B"),
            ("Probably sun cream.", "C"),
            ("Let's go with the kazoo.", "D"),
            ("Not the kettle, the hammock.", "A"),
            ("Hmm, the kettle, I think.", "B"),
            ("Can somebody let the dog out?", None),
            ("Who wants more pizza?", None),
            ("Wow.", None),
            ("Careful!", None),
        ),
    ),
    "held-out": Part(
        voices=("en_GB-cori-high", "en_US-john-medium"),
        names=("Aoife", "Felix", "Yuki", "Omar", "Grandpa", "Ximena"),
        card=("Where would you sleep?", "a treehouse", "an igloo", "the night train", "a castle"),
        talk=(
            ("My money's on the treehouse.", "A"),
            ("It's got to be the igloo.", "B"),
            ("Um, the night train, I suppose.", "C"),
            ("I think he'd pick a castle.", "D"),
            ("The castle, no wait, the igloo.", "B"),
            ("Definitely the train.", "C"),
            ("Put me down for the treehouse.", "A"),
            ("Maybe the castle?", "D"),
            ("Are there any crisps left?", None),
            ("Watch your elbow.", None),
            ("Oops!", None),
            ("Somebody shut the window.", None),
        ),
    ),
}


def lines(part: Part) -> Iterator[tuple[str, str, str | None, str]]:
    """Each line's row in the results, its question, its meaning and its words."""
    for letter, positions in POSITIONS.items():
        for said in [form.format(letter) for form in LETTER_FORMS[:6]] + positions[1:]:
            yield "options", "option", letter, said
    for count, ways in enumerate(COUNTS):
        for said in ways[:2]:
            yield "counts", "count", str(count), said
    for name in part.names:
        for said in (f"{name}.", f"That's {name}."):
            yield "names", "name", name, said
    for said, letter in part.talk:
        yield "loose sentences" if letter else "chatter", "option", letter, said
