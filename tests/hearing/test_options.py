import pytest

from skill.language.hearing.result import Maybe, OutOfRange, Sure
from tests.hearing.english import hear_option, spoken

A, B, C, D = map(Sure, range(4))
POWER_CUT = ("the fridge", "your phone", "hot showers")
PETS = ("a dog", "a very old cat", "a bag of chips", "a very old goldfish")


@pytest.mark.parametrize(
    ("said", "meant"),
    {
        "b": B,
        "b.": B,
        "B!": B,
        "a": A,
        "um, I think B": B,
        "a please": A,
        "a i think": A,
        "it's a": A,
        "I'll go with option C, thanks": C,
        "it would be c": C,
        "that has to be a": A,
        "let me see b": B,
        "b because he never puts it down": B,
        "b he loves it": B,
        "a he loves it": A,
        "b for sure": B,
        "b as in banana": B,
        "c for cat": C,
        "that's a b": B,
        "i don't know, b": B,
        "oh that's a hard one, c": C,
        "b b": B,
        "could be b": B,
        "can i say b": B,
        "hmm that's tricky maybe c": C,
        "2": B,
        "two": B,
        "number one": A,
        "three fingers": C,
        "the first one": A,
        "the second": B,
        "3rd": C,
        "the last one": C,
        "the middle one": B,
        "second to last": B,
        "the b one": B,
        # In the option's words
        "your phone": B,
        "obviously my phone": B,
        "his phone": B,
        "the phone one": B,
        "the one about the phone": B,
        "phones": B,
        "a shower": C,
        "a nice hot shower": C,
        "I'd miss my phone": B,
        "I would really miss the fridge": A,
        "I'd miss my phone the most": B,
        "my phone first": B,
        "can't live without my phone": B,
        "b my phone": B,
        "a the fridge": A,
        # Changes of mind and negations
        "A, no wait, C": C,
        "a no c": C,
        "b actually a": A,
        "fridge sorry i mean phone": B,
        "a no wait see": C,
        "b sorry": B,
        "b actually": B,
        "no i said b": B,
        "not A, B": B,
        "b not a": B,
        "not the fridge, my phone": B,
        "showers rather than my phone": C,
        "not a or b": Maybe(2),
        "a no wait": None,
        "not a": None,
        "definitely not the fridge": None,
        # Sound-alikes
        "be": B,
        "bee please": B,
        "i think sea": C,
        "eh": A,
        "won": A,
        "too": B,
        "number to": B,
        "tree": C,
        "the bridge": A,
        "my foam": Maybe(1),
        "my fone": B,
        "hot flowers": Maybe(2),
        "auction c": C,
        "sea pleased": Maybe(2),
        "um i": Maybe(0),
        # Torn
        "a or b": Maybe(1),
        "a your phone": Maybe(1),
        # Not on this card
        "d": OutOfRange("D"),
        "i think dee": OutOfRange("D"),
        "option e": OutOfRange("E"),
        "four": OutOfRange("4"),
        "the fourth one": OutOfRange("4"),
        "seven": OutOfRange("7"),
        "42": OutOfRange("42"),
        "zero": OutOfRange("0"),
        "d no wait c": C,
    }.items(),
)
def test_a_three_option_card(said, meant):
    assert hear_option(spoken(said), POWER_CUT) == meant


@pytest.mark.parametrize(
    "said",
    [
        *("", "   ", "🎉", "?!", "um", "okay", "yes", "no", "thank you", "hello", "banana"),
        *("pass the chips", "what's for dinner", "the dog is barking", "I don't know"),
        *("can someone let the cat out", "where is the dog", "one moment", "just a second"),
        *("wait a minute", "a horse", "that's a funny one", "I need to go to the toilet"),
        *("be quiet", "I can't see", "see you later", "is it my turn", "which one", "me too"),
        *("you go first", "who ate the last one", "flibbertigibbet"),
        *("two more minutes", "give me a sec", "a bit louder", "hey stop that", "last time I won"),
        "blah " * 60,
    ],
)
def test_chatter_is_not_an_answer(said):
    assert hear_option(spoken(said), PETS) is None


@pytest.mark.parametrize(
    ("options", "said", "meant"),
    [
        (PETS, "a dog", A),
        (PETS, "a cat", B),
        (PETS, "a gold fish", D),
        (PETS, "the old cat", B),
        (PETS, "the very old one", Maybe(1)),
        (PETS, "the middle one", Maybe(1)),
        (PETS, "the last one", D),
        (PETS, "I think tea", D),
        (PETS, "for", D),
        (("0", "1", "2"), "two", C),
        (("0", "1", "2"), "one", B),
        (("0", "1", "2"), "zero", A),
        (("0", "1", "2"), "too", C),
        (("0", "1", "2"), "the second one", B),
        (("0", "1", "2"), "option two", B),
        (("0", "1", "2"), "a", A),
        (("five", "twenty-five", "a hundred"), "25", B),
        (("five", "twenty-five", "a hundred"), "um twenty five", B),
        (("five", "twenty-five", "a hundred"), "100", C),
        (("five", "twenty-five", "a hundred"), "one hundred", C),
        (("ten", "twenty", "fifty"), "two", B),
        (("$1,000", "$50"), "one thousand", A),
        (("three wishes", "one big wish"), "three", A),
        (("three wishes", "one big wish"), "the big one", B),
        (("three wishes", "one big wish"), "one", B),
        (("sleep for two days", "run", "hide"), "two", Maybe(0)),
        (("sleep for two days", "run", "hide"), "two days", A),
        (("sleep for two days", "run", "hide"), "two fingers", B),
        (("yes, with pride", "no, I would hide"), "no", B),
        (("stop", "help", "repeat yourself"), "help", B),
        (("stop", "help", "repeat yourself"), "I think stop", A),
        (("stop", "help", "repeat yourself"), "repeat myself", C),
        (("go", "wait", "never"), "um wait", B),
        (("go", "wait", "never"), "never I think", C),
        (("go", "wait", "never"), "I'll go with never", C),
        (("go", "wait", "never"), "go no wait c", C),
        (("say sorry", "say nothing"), "sorry", A),
        (("tell them", "don't tell them"), "I'd tell them", A),
        (("tell them", "don't tell them"), "um don't tell them", B),
        (("tell them", "don't tell them"), "I wouldn't tell them", Maybe(1)),
        (("no music", "no pudding"), "no pudding please", B),
        (("no music", "no pudding"), "music", A),
        (("I don't know", "ask Sam"), "i dont know", A),
        (("go first", "go last", "hide"), "last", B),
        (("go last", "go first", "hide"), "first", B),
        (("plan B", "plan A"), "plan a", B),
        (("plan B", "plan A"), "b", B),
        (("a bee", "a wasp"), "a bee", A),
        (("a bee", "a wasp"), "bee", A),
        (("the sea", "a lake"), "sea", A),
        (("the sea", "a lake"), "see", A),
        (("dancing", "singing"), "I'd dance", A),
        (("crème brûlée", "fish & chips"), "creme brulee", A),
        (("crème brûlée", "fish & chips"), "fish and chips", B),
        (("a cat", "cats"), "cats", B),
    ],
)
def test_awkward_cards(options, said, meant):
    assert hear_option(spoken(said), options) == meant


@pytest.mark.parametrize(
    ("said", "meant"),
    {
        "yes": A,
        "a": A,
        "yeah definitely": A,
        "of course he would": A,
        "I would": A,
        "one": A,
        "no": B,
        "be": B,
        "definitely b": B,
        "definitely be": B,
        "definitely not": B,
        "never": B,
        "it's a no from me": B,
        "b no": B,
        "no way": B,
        "I don't think so": B,
        "yes, no wait, no": B,
        "no, I said A": A,
        "not yes, no": B,
        "c": OutOfRange("C"),
        "maybe": None,
    }.items(),
)
def test_a_yes_or_no_card(said, meant):
    assert hear_option(spoken(said), ("yes", "no")) == meant


@pytest.mark.parametrize(
    ("said", "options", "meant"),
    [
        ("a hundred and one", ("100", "101"), Sure(1)),
        ("a hundred and one", ("100", "200"), OutOfRange("101")),
        ("a hundred and fifty", ("50", "100", "150"), Sure(2)),
        ("nineteen ninety nine", ("1989", "1999", "99"), Sure(1)),
        ("twenty twenty four", ("2020", "2024"), Sure(1)),
        ("one point five", ("1", "1.5", "5", "15"), Sure(1)),
        ("minus five", ("5", "-5"), Sure(1)),
        ("five", ("-5", "5"), Sure(1)),
        ("a plus", ("A-", "A+"), Sure(1)),
    ],
)
def test_options_that_are_numbers(said, options, meant):
    assert hear_option(spoken(said), options) == meant
