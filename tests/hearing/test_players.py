import pytest

from skill.language.hearing.players import hear_player, sound_alike
from skill.language.hearing.result import Maybe, Sure
from tests.hearing.english import ENGLISH, spoken

TABLE = ("Grandma Jo", "Will", "Siobhan", "José", "Mum", "Catherine", "Nikhil", "李明")


@pytest.mark.parametrize(
    ("said", "meant"),
    {
        "jose": Sure("José"),
        "I pick José, please": Sure("José"),
        "that would be grandma jo": Sure("Grandma Jo"),
        "grandma": Sure("Grandma Jo"),
        "granny": Sure("Grandma Jo"),
        "joe": Sure("Grandma Jo"),
        "mom": Sure("Mum"),
        "mum's the shortest": Sure("Mum"),
        "catherine is the youngest": Sure("Catherine"),
        "give the cheese to nikhil": Sure("Nikhil"),
        "my partner is siobhan": Sure("Siobhan"),
        "李明": Sure("李明"),
        "will": Sure("Will"),
        "i pick will": Sure("Will"),
        "i will pick will": Sure("Will"),
        "i will pick mum": Sure("Mum"),
        "mum no wait will": Sure("Will"),
        "not mum, jose": Sure("José"),
        "mum or jose": Maybe("José"),
        "kathryn": Sure("Catherine"),
        "shiv on": Sure("Siobhan"),
        "i picked nickel": Sure("Nikhil"),
        "hose a": Sure("José"),
        "me": None,
        "not mum": None,
        "Barnaby": None,
        "what's for dinner": None,
        "where is mum": None,
        "I don't know": None,
        "": None,
    }.items(),
)
def test_which_player(said, meant):
    assert hear_player(spoken(said), TABLE) == meant


@pytest.mark.parametrize(
    ("names", "said", "meant"),
    [
        (("Jo", "Grandma Jo"), "i pick jo", Sure("Jo")),
        (("Jo", "Grandma Jo"), "i pick grandma jo", Sure("Grandma Jo")),
        (("Luca", "Lucas"), "um lucas", Sure("Lucas")),
        (("Sam B", "Sam T"), "sam t", Sure("Sam T")),
        (("Sam B", "Sam T"), "sam", Maybe("Sam B")),
        (("Tim", "Kim"), "pim", Maybe("Tim")),
        (("Bea", "Dee"), "b", Sure("Bea")),
        (("Bea", "Dee"), "I pick d.", Sure("Dee")),
        (("R&B", "Ana"), "r and b", Sure("R&B")),
        (("Alexander", "Ana"), "alex", Maybe("Alexander")),
    ],
)
def test_close_names(names, said, meant):
    assert hear_player(spoken(said), names) == meant


@pytest.mark.parametrize(
    "pair",
    [
        *("Sean/Shawn", "Jon/John", "Sara/Sarah", "Catherine/Kathryn", "Mei/May", "Zoë/Zoey"),
        *("Geoff/Jeff", "Stephen/Steven", "Mary Ann/Maryann", "Aiden/Aidan", "Mum/Mom", "Jo/Joe"),
        *(
            "Chris/Kris",
            "Caitlin/Katelyn",
            "Lee/Leigh",
            "Eric/Erik",
            "Sam/sam",
            "Anne/Ann",
            "Brian/Bryan",
            "Neil/Neal",
        ),
    ],
)
def test_names_that_need_a_nickname(pair):
    first, second = pair.split("/")
    assert sound_alike(first, second, ENGLISH)
    assert sound_alike(second, first, ENGLISH)


@pytest.mark.parametrize(
    "pair",
    [
        *("Sam/Pam", "Tim/Tom", "Leo/Theo", "Ben/Ken", "Dan/Dad", "Jo/Grandma Jo", "Bea/Dee"),
        *("Grandma/Grandpa", "Sam B/Sam T", "Maya/Mia", "Ana/Ann", "李明/李华", "Mike/Mick"),
        *(
            "Di/Dee",
            "Cy/Di",
            "Jake/Jack",
            "Ben/Dan",
            "Emma/Anna",
            "Jan/Jane",
            "Ed/Eddie",
            "Joan/John",
            "Dan/Don",
            "Kate/Keith",
            "Mary/Marie",
        ),
    ],
)
def test_names_that_can_be_told_apart(pair):
    assert not sound_alike(*pair.split("/"), ENGLISH)
