"""Whatever a file holds, it gives playable cards or a message that is safe to print."""

import io
import random
import zipfile
from pathlib import Path

import pytest

from skill.cards.importing import DeckError
from skill.cards.importing.export import write_cards
from tests.importing.reading import ENGLISH, make_card, read_cards, reading
from tests.importing.workbooks import zipped

EXAMPLE = (Path(__file__).parents[2] / "examples" / "our-cards.csv").read_bytes()
PIECES = [
    *",,,;\t|\"\n\n\n\r ?:.'-(*x1é\0",
    *("question", "A", "B", "deck", "comeback A", "sep=", "adverb", "This", "That", "A: ", "B: "),
    *(
        "Would you rather ",
        "Have you ever",
        "What ",
        "Do you ",
        " or ",
        " OR ",
        "tea",
        "   ",
        "1. ",
    ),
]
XML_PIECES = [b"", b"<", b'"', b"-1", b"9" * 30, b"nan", b"<v>1e999</v>", b' t="d"', b' s="99"']


def mutated(data, pieces, chance):
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(data) + 1)
        data = data[:start] + chance.choice(pieces) + data[start + chance.choice([0, 1, 9]) :]
    return data


def made_up_text(chance):
    text = "".join(chance.choices(PIECES, k=chance.randrange(25)))
    return text.encode(chance.choice(["utf-8", "utf-8", "cp1252", "utf-16"]))


def damaged_text(chance):
    return mutated(EXAMPLE, [chance.randbytes(2), *map(str.encode, PIECES)], chance)


WORKBOOK = write_cards(read_cards(EXAMPLE), ".xlsx", [ENGLISH])


def damaged_zip(chance):
    return mutated(WORKBOOK, [chance.randbytes(1)], chance)


def damaged_xml(chance):
    with zipfile.ZipFile(io.BytesIO(WORKBOOK)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist() if "theme" not in name}
    name = chance.choice([name for name in parts if name.startswith("xl/")])
    return zipped({**parts, name: mutated(parts[name], XML_PIECES, chance)})


@pytest.mark.parametrize(
    ("make", "files"),
    [(made_up_text, 600), (damaged_text, 100), (damaged_zip, 100), (damaged_xml, 150)],
)
def test_any_file_gives_cards_or_a_message(make, files):
    outcomes = set()
    for seed in range(files):
        chance = random.Random(seed)
        try:
            read = reading(make(chance), chance.choice(["", "cards.csv"]))
        except DeckError as error:
            outcomes.add("refused")
            assert str(error).replace("\n", "").isprintable(), seed
        else:
            outcomes.add("read")
            assert all(note.isprintable() for note in read.notes), seed
            for card in read.cards:
                assert make_card(card.question, card.options, card.deck).options == card.options, (
                    seed
                )
    assert outcomes == {"read", "refused"}
