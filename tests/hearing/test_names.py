import pytest

from skill.language.hearing.names import hear_name, hear_names
from tests.hearing.english import spoken


@pytest.mark.parametrize(
    ("said", "names"),
    {
        "sam": "Sam",
        "maya leo priya and sam": "Maya|Leo|Priya|Sam",
        "maya leo priya sam": "Maya|Leo|Priya|Sam",
        "maya leo and sam": "Maya|Leo|Sam",
        "sam sam and leo": "Sam|Sam|Leo",
        "it's me sam and leo": "Sam|Leo",
        "um the players are ana and ben please": "Ana|Ben",
        "we have ana ben and cy": "Ana|Ben|Cy",
        "there are three of us ana ben and cy": "Ana|Ben|Cy",
        "I'm Ana and this is my brother Ben": "Ana|Ben",
        "ana and ben are playing that's everyone": "Ana|Ben",
        "ana ben no wait ken and cy": "Ana|Ken|Cy",
        "hi alexa we're ana and ben": "Ana|Ben",
        "ana ben um cy um di": "Ana|Ben|Cy|Di",
        # Several words
        "grandma jo uncle raj and leo": "Grandma Jo|Uncle Raj|Leo",
        "grandma dad and leo": "Grandma|Dad|Leo",
        "Grandma, Leo and Sam": "Grandma|Leo|Sam",
        "grandma grandpa mum dad": "Grandma|Grandpa|Mum|Dad",
        "grandma": "Grandma",
        "nana papa leo": "Nana|Papa|Leo",
        "papa joe and mama rosa": "Papa Joe|Mama Rosa",
        "player one is sam player two is leo": "Sam|Leo",
        "great aunt sue and dr patel": "Great Aunt Sue|Dr Patel",
        "big sam little sam": "Big Sam|Little Sam",
        "mary jane peter and harry": "Mary Jane|Peter|Harry",
        "sam b sam t and leo junior": "Sam B|Sam T|Leo Junior",
        "jan van der berg and omar": "Jan van der Berg|Omar",
        "j. j. and leo": "J J|Leo",
        "ana lucia and ben and cy": "Ana Lucia|Ben|Cy",
        "Ana Lucia, Ben Ito, Cy": "Ana Lucia|Ben Ito|Cy",
        "Okay, Ana Ben and Cy": "Ana|Ben|Cy",
        # Names that are also words
        "will may bea and dee": "Will|May|Bea|Dee",
        "hope an he and joy": "Hope|An|He|Joy",
        "mark pat sue and bill": "Mark|Pat|Sue|Bill",
        "ana van and ben": "Ana|Van|Ben",
        # As written
        "Zoë, José and Søren": "Zoë|José|Søren",
        "élodie o'neil mary-kate": "Élodie|O'Neil|Mary-Kate",
        "McKay and DJ": "McKay|DJ",
        "SAM AND LEO": "Sam|Leo",
        "r&b & leo": "R&B|Leo",
        "Sam🎉, 🦄 and Leo ❤️": "Sam|Leo",
        "李明、Мария, राम and محمد": "李明|Мария|राम|محمد",
    }.items(),
)
def test_a_roster(said, names):
    assert hear_names(spoken(said)) == names.split("|")


@pytest.mark.parametrize(
    "said",
    [
        *("", "🎉", "um", "yes", "no", "what do I do now", "I don't know", "how does this work"),
        *("pass the chips", "the dog is barking", "that's everyone", "four", "4", "four players"),
        *("will you be quiet", "may I have a drink", "we have a problem", "it's too loud"),
        *(
            "I'm hungry",
            "just me",
            "one moment",
            "can you hear me",
            "a quick game",
            "yep",
            "nah",
            "absolutely",
            "correct",
        ),
    ],
)
def test_sentences_that_are_not_names(said):
    assert hear_names(spoken(said)) == []


@pytest.mark.parametrize(
    ("said", "name"),
    {
        "add mary jane": "Mary Jane",
        "call me captain awesome": "Captain Awesome",
        "um ana lucia please": "Ana Lucia",
        "his name is sam the second": "Sam the Second",
        "the boss": "The Boss",
        "Zoë 🎉": "Zoë",
        "will": "Will",
        "sam two": "Sam Two",
        "sam and leo": None,
        "what do you mean": None,
        "🎉": None,
    }.items(),
)
def test_one_name(said, name):
    assert hear_name(spoken(said)) == name
