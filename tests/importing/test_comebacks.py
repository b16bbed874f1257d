import pytest

from tests.importing.reading import read_cards, refusal


@pytest.mark.parametrize(
    ("text", "comebacks"),
    [
        ("question,A,B,C,comeback A,comeback B\nPet?,cat,dog,eel,,Woof.", ("", "Woof.", "")),
        ("question,A,A comeback,B,B comeback\nPet?,cat,Purr.,dog,-", ("Purr.", "")),
        ("question,Comeback for option 2\nDo you hum?,Liar.", ("", "Liar.")),
        ("question,comeback_a\nCat or dog?,Purr.", ("Purr.", "")),
        ("question,A,B,comeback A\nPet?,cat,dog,", ()),
    ],
)
def test_a_comeback_goes_with_its_option(text, comebacks):
    assert read_cards(text)[0].comebacks == comebacks


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Pet?,cat,dog,,,Slippery.", 'The comeback "Slippery." has no option'),
        ("Pet?,,,Great Minds,Purr.", "A Great Minds Think Alike card has no comebacks"),
        (f"Pet?,cat,dog,,{'r' * 101}", "Comeback A is too long"),
        ("Pet?,cat,dog,,Pu\x1brr", "Comeback A has a control character"),
    ],
)
def test_a_bad_comeback_is_refused(row, cause):
    assert cause in refusal(f"question,A,B,deck,comeback A,comeback C\n{row}")
