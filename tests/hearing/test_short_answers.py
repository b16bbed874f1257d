import pytest

from skill.language.hearing.choices import hear_choice
from skill.language.hearing.counts import hear_count
from skill.language.hearing.result import Maybe, OutOfRange, Sure
from skill.language.hearing.yes_no import hear_yes_no
from tests.hearing.english import spoken

MENU = {
    "funny": ["funny you should ask"],
    "cheese": ["cheese touch"],
    "who": ["who said what"],
    "mime": ["do it like this", "acting"],
    "thumbs": ["yes or no"],
    "rodrick": ["Rodrick"],
    "red": ["red"],
    "blue": ["blue"],
    "any": ["surprise me", "you choose"],
}


@pytest.mark.parametrize(
    ("said", "meant"),
    {
        "3": Sure(3),
        "um she got three right": Sure(3),
        "Leo matched two": Sure(2),
        "only one": Sure(1),
        "zero": Sure(0),
        "none at all": Sure(0),
        "not a single one": Sure(0),
        "he didn't get any": Sure(0),
        "he didn't get any right": Sure(0),
        "she got them all wrong": Sure(0),
        "she got them all": Sure(5),
        "all five": Sure(5),
        "all five of them": Sure(5),
        "all right three": Sure(3),
        "she got them all right": Sure(5),
        "all but one": Sure(4),
        "she missed two": Sure(3),
        "one wrong": Sure(4),
        "three right and two wrong": Sure(3),
        "two out of five": Sure(2),
        "2/5": Sure(2),
        "a couple": Sure(2),
        "two no wait three": Sure(3),
        "not two, three": Sure(3),
        "won": Sure(1),
        "I got to": Sure(2),
        "to of them": Sure(2),
        "for correct": Sure(4),
        "fife": Sure(5),
        "poor": Sure(4),
        "two or three": Maybe(3),
        "no": Maybe(0),
        "six": OutOfRange("6"),
        "seven": OutOfRange("7"),
        "twenty five": OutOfRange("25"),
        "minus one": None,
        "-1": None,
        "not all of them": None,
        "one moment": None,
        "all right": None,
        "what's for dinner": None,
        "I don't know": None,
        "banana": None,
    }.items(),
)
def test_how_many_of_five(said, meant):
    assert hear_count(spoken(said), 5) == meant


@pytest.mark.parametrize(
    "said",
    [
        *("yes", "Yep!", "uh-huh", "oh yeah", "sure", "okay", "of course", "why not", "yes please"),
        *(
            "he did",
            "he totally did",
            "a little",
            "Leo laughed",
            "she cracked up",
            "yes he fell over",
        ),
        *("that's everyone", "that's all of us", "that's right", "that counts", "close enough"),
        *("thumbs up", "I think she said yes", "I think so", "no wait, yes", "I'd say yes"),
        *("he couldn't stop laughing", "nobody else", "no one else", "Sam says yes", "we're ready"),
    ],
)
def test_yes(said):
    assert hear_yes_no(spoken(said)) == Sure(True)


@pytest.mark.parametrize(
    "said",
    [
        *("no", "nope", "nah", "know", "no thanks", "no no no", "absolutely not", "of course not"),
        *("he didn't", "he did not laugh", "not even a smile", "not at all", "Leo didn't laugh"),
        *("he kept a straight face", "not yet", "one more", "that's not everyone", "not really"),
        *("that doesn't count", "thumbs down", "I think she said no", "I don't think so"),
        *("yes, no wait, no", "yes actually no", "never in a million years", "no that's wrong"),
        *("no he just coughed", "yes wait no", "nobody laughed", "no match", "mine was no"),
    ],
)
def test_no(said):
    assert hear_yes_no(spoken(said)) == Sure(False)


@pytest.mark.parametrize(
    ("said", "meant"),
    {
        "yeah no": Maybe(False),
        "no he did": Maybe(False),
        "yes or no": None,
        "I don't know": None,
        "I'm not sure": None,
        "no idea": None,
        "maybe": None,
        "please": None,
        "did he laugh": None,
        "the dog is barking": None,
        "don't touch that": None,
        "I am hungry": None,
        "pass the chips please": None,
        "": None,
    }.items(),
)
def test_neither_yes_nor_no(said, meant):
    assert hear_yes_no(spoken(said)) == meant


@pytest.mark.parametrize(
    ("said", "meant"),
    {
        "cheese touch": Sure("cheese"),
        "let's play the cheese one": Sure("cheese"),
        "can we play funny you should ask please": Sure("funny"),
        "funny": Sure("funny"),
        "um who said what": Sure("who"),
        "like this": Sure("mime"),
        "I'll take yes or no": Sure("thumbs"),
        "not red, blue": Sure("blue"),
        "make me blue": Sure("blue"),
        "you choose": Sure("any"),
        "she's touch": Sure("cheese"),
        "roderick": Sure("rodrick"),
        "blew": Sure("blue"),
        "red or blue": Maybe("blue"),
        "yes": None,
        "no": None,
        "what": None,
        "pass the cheese": None,
        "chess": None,
    }.items(),
)
def test_a_menu(said, meant):
    assert hear_choice(spoken(said), MENU) == meant
