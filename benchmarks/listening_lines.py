"""What the listening benchmark says, and at which question. Model-written and model-labelled.

The part "held-out" has names, cards and loose sentences that were not used for tuning. The ways of
saying a letter or a count are the same in both.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.make_speech import COUNTS, LETTER_FORMS, POSITIONS

QUESTIONS = ("option", "count", "name")
VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")


@dataclass(frozen=True)
class Family:
    names: tuple[str, ...]
    # The question, then the options.
    card: tuple[str, ...]
    # A sentence, and the letter that it means. With None, it must change nothing.
    talk: tuple[tuple[str, str | None], ...]


PARTS = {
    "tuning": (
        Family(
            names=("Siobhan", "Marcus", "Noor", "Harry", "Jade", "Vikram"),
            card=("What would you take?", "a hammock", "a kettle", "sun cream", "a kazoo"),
            talk=(
                ("Oh, it has to be the hammock.", "A"),
                ("I reckon he'd take a kettle.", "B"),
                ("Probably sun cream.", "C"),
                ("Let's go with the kazoo.", "D"),
                ("Not the kettle, the hammock.", "A"),
                ("Hmm, the kettle, I think.", "B"),
                ("Sun cream.", "C"),
                ("A kazoo.", "D"),
                ("Can somebody let the dog out?", None),
                ("Who wants more pizza?", None),
                ("Wow.", None),
                ("Careful!", None),
            ),
        ),
        Family(
            names=("Aoife", "Felix", "Yuki", "Omar", "Grandpa", "Ximena"),
            card=(
                "Where would you sleep?",
                "a treehouse",
                "an igloo",
                "the night train",
                "a castle",
            ),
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
    ),
    "held-out": (
        Family(
            names=("Niamh", "Theo", "Amara", "Luis", "Granny", "Kenji"),
            card=("What would you learn?", "juggling", "the banjo", "sign language", "pottery"),
            talk=(
                ("He'd love juggling.", "A"),
                ("Surely it's the banjo.", "B"),
                ("I'm going to say sign language.", "C"),
                ("Pottery, without a doubt.", "D"),
                ("Juggling.", "A"),
                ("Pottery, no, sorry, the banjo.", "B"),
                ("Well, sign language, I guess.", "C"),
                ("Knowing him, pottery.", "D"),
                ("Whose phone is ringing?", None),
                ("Pass the lemonade.", None),
                ("Ouch!", None),
                ("It's freezing in here.", None),
            ),
        ),
        Family(
            names=("Zainab", "Oliver", "Mei", "Joaquin", "Ruth", "Dad"),
            card=("Which pet would you keep?", "a tortoise", "a parrot", "two goats", "an octopus"),
            talk=(
                ("I bet it's the tortoise.", "A"),
                ("A parrot, obviously.", "B"),
                ("He would go for the goats.", "C"),
                ("Oh, the octopus, for sure.", "D"),
                ("Not the parrot, the tortoise.", "A"),
                ("The parrot.", "B"),
                ("Let's say two goats.", "C"),
                ("Could be the octopus.", "D"),
                ("Did anyone lock the car?", None),
                ("Move over a bit.", None),
                ("Yikes!", None),
                ("That's my chair.", None),
            ),
        ),
        Family(
            names=("Chloe", "Tariq", "Ingrid", "Kwame", "Beth", "Rhys"),
            card=("What is the best breakfast?", "pancakes", "porridge", "cold pizza", "a mango"),
            talk=(
                ("It must be pancakes.", "A"),
                ("Um, I'd say porridge.", "B"),
                ("Cold pizza, of course.", "C"),
                ("I'll take the mango.", "D"),
                ("Pancakes, please.", "A"),
                ("Porridge.", "B"),
                ("I have a feeling it's the pizza.", "C"),
                ("Porridge, actually no, the mango.", "D"),
                ("Where did I put my glasses?", None),
                ("Mind the lamp.", None),
                ("Bless you!", None),
                ("The cat wants to come in.", None),
            ),
        ),
    ),
}


def lines(family: Family) -> Iterator[tuple[str, str, str | None, str]]:
    """Each line's row in the results, its question, its meaning and its words."""
    for letter, positions in POSITIONS.items():
        for said in [form.format(letter) for form in LETTER_FORMS[:6]] + positions[1:]:
            yield "options", "option", letter, said
    for count, ways in enumerate(COUNTS):
        for said in ways[:2]:
            yield "counts", "count", str(count), said
    for name in family.names:
        for said in (f"{name}.", f"That's {name}."):
            yield "names", "name", name, said
    for said, letter in family.talk:
        if letter:
            yield "loose sentences", "option", letter, said
        else:
            yield from (("chatter", question, None, said) for question in QUESTIONS)
