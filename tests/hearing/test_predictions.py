import pytest

from skill.language.hearing.predictions import hear_predictions
from skill.language.hearing.result import Maybe, OutOfRange, Sure
from tests.hearing.english import spoken

OPTIONS = ("the fridge", "your phone", "hot showers")


def hear(said, options=OPTIONS, predictors="Priya,Sam,Maya", subject="Leo", made=None):
    """What is heard, written as "Priya B, Sam pass", with a question mark if Alexa would check."""
    names, made = predictors.split(","), made or {}
    heard = hear_predictions(
        spoken(said),
        options,
        predictors=names,
        asked=next((name for name in names if name not in made), subject),
        made=made,
        subject=subject,
        last=next(reversed(made.values()), None),
    )
    if not isinstance(heard, Sure | Maybe):
        return heard
    answers = [
        f"{name} {'pass' if heard.value[name] is None else 'ABCD'[heard.value[name]]}"
        for name in (*names, subject)
        if name in heard.value
    ]
    return ", ".join(answers) + ("?" if isinstance(heard, Maybe) else "")


@pytest.mark.parametrize(
    ("said", "meant"),
    {
        "b": "Priya B",
        "the phone one": "Priya B",
        "A, no wait, C": "Priya C",
        "not A, B": "Priya B",
        "b b": "Priya B",
        "b your phone": "Priya B",
        "d": OutOfRange("D"),
        # By name
        "Maya says C": "Maya C",
        "Priya and Sam say B, Maya says C": "Priya B, Sam B, Maya C",
        "priya sam and maya all say a": "Priya A, Sam A, Maya A",
        "sam b maya c": "Sam B, Maya C",
        "priya a sam a maya c": "Priya A, Sam A, Maya C",
        "priya one sam two maya three": "Priya A, Sam B, Maya C",
        "sam be maya see": "Sam B, Maya C",
        "sam says the fridge and maya thinks his phone": "Sam A, Maya B",
        "sam's guess is c": "Sam C",
        "I say A and Sam says B": "Priya A, Sam B",
        "a and sam says b": "Priya A, Sam B",
        "me and sam say b": "Priya B, Sam B",
        "sam and i say b": "Priya B, Sam B",
        "sam says b and i say c": "Priya C, Sam B",
        "b for sam and c for maya": "Sam B, Maya C",
        "b for priya and sam": "Priya B, Sam B",
        "c says maya": "Maya C",
        "sam says a no wait c": "Sam C",
        "sam says a no sam says c": "Sam C",
        "sam no maya says b": "Maya B",
        "sam says b and maya too": "Sam B, Maya B",
        "sam says b and so does maya": "Sam B, Maya B",
        "sam says b maya the same": "Sam B, Maya B",
        "sam says b maya same as sam": "Sam B, Maya B",
        "change sam to c": "Sam C",
        "prayer and sam say b myer says c": "Priya B, Sam B, Maya C",
        "sam says d": OutOfRange("D"),
        "sam says b maya says": "Sam B?",
        "sam says banana": None,
        "bob says b": None,
        "sam says b bob says c": "Sam B?",
        "bob and sam say b": "Sam B?",
        "sam changed his mind c": "Sam C",
        "all three say b": "Priya B, Sam B, Maya B",
        "a final answer": "Priya A",
        "sam": None,
        "sam doesn't say b": None,
        # Crowds
        "everyone says b": "Priya B, Sam B, Maya B",
        "we all said the fridge": "Priya A, Sam A, Maya A",
        "all b": "Priya B, Sam B, Maya B",
        "b for everyone": "Priya B, Sam B, Maya B",
        "everyone but sam says b": "Priya B, Maya B",
        "everyone except sam and maya says b": "Priya B",
        "everyone but me says b": "Sam B, Maya B",
        "everyone says b except sam": "Priya B, Maya B",
        "everyone says b but sam says c": "Priya B, Sam C, Maya B",
        "everyone says b except sam who says c": "Priya B, Sam C, Maya B",
        "sam says c the rest say a": "Priya A, Sam C, Maya A",
        "i say c and everyone else says a": "Priya C, Sam A, Maya A",
        "everyone be quiet": None,
        # In reveal order
        "B, B, C": "Priya B, Sam B, Maya C",
        "a a a": "Priya A, Sam A, Maya A",
        "a b and c": "Priya A, Sam B, Maya C",
        "two two three": "Priya B, Sam B, Maya C",
        "bbc": "Priya B, Sam B, Maya C",
        "223": "Priya B, Sam B, Maya C",
        "be be see": "Priya B, Sam B, Maya C",
        "phone phone fridge": "Priya B, Sam B, Maya A",
        "a phone b": "Priya B",
        "b pass c": "Priya B, Sam pass, Maya C",
        "b c": "Priya B, Sam C?",
        "b b d": OutOfRange("D"),
        # Passing
        "pass": "Priya pass",
        "um I'll pass thanks": "Priya pass",
        "I don't know, pass": "Priya pass",
        "sam passes": "Sam pass",
        "sam passes maya says a": "Sam pass, Maya A",
        "I don't know": None,
        "pass the chips": None,
        "pass it to me": None,
        "same": None,
        "same as maya": None,
        # The subject
        "Leo says B": "Leo B",
        "everyone says b leo says c": "Priya B, Sam B, Maya B, Leo C",
        "Leo would pick B": "Priya B",
        "I think Leo will say B": "Priya B",
        "I bet Leo picks the fridge": "Priya A",
        "leo's phone": "Priya B",
        "knowing leo c": "Priya C",
        "sam thinks leo will say a": "Sam A",
        "b because leo loves it": "Priya B",
        "sam get off your phone": None,
    }.items(),
)
def test_the_first_to_be_asked(said, meant):
    assert hear(said) == meant


@pytest.mark.parametrize(
    ("said", "meant"),
    {
        "same": "Sam C",
        "me too": "Sam C",
        "yeah same here": "Sam C",
        "same as Priya": "Sam C",
        "I agree with Priya": "Sam C",
        "what Priya said": "Sam C",
        "same as her": "Sam C",
        "also b": "Sam B",
        "c too": "Sam C",
        "too": "Sam B",
        "not the same": None,
        "not the same as priya": None,
        "same as priya no wait a": "Sam A",
        "a b": "Sam A, Maya B",
        "the rest say a": "Sam A, Maya A",
        "everyone says a": "Priya A, Sam A, Maya A",
        "priya says a": "Priya A",
        "maya agrees with priya": "Maya C",
    }.items(),
)
def test_after_priya_has_said_c(said, meant):
    assert hear(said, made={"Priya": 2}) == meant


@pytest.mark.parametrize(
    ("said", "meant"),
    {
        "obviously my phone": "Leo B",
        "leo says a": "Leo A",
        "leo would pick a": "Leo A",
        "c c": "Leo C",
        "sam says c": "Sam C",
        "same as sam": "Leo B",
    }.items(),
)
def test_when_the_subject_is_asked(said, meant):
    assert hear(said, made={"Priya": 0, "Sam": 1, "Maya": 2}) == meant


@pytest.mark.parametrize(
    ("said", "meant"),
    {
        "b": "Will B",
        "bea": "Will B",
        "dee": "Will D",
        "i think dee": "Will D",
        "i will say b": "Will B",
        "it will be c": "Will C",
        "will says a": "Will A",
        "bea says d": "Bea D",
        "b says d": "Bea D",
        "b and d say a": "Bea A, Dee A",
        "dee says bea": "Dee B",
        "will and bea say c dee says b": "Will C, Bea C, Dee B",
        "will a bea d dee b": "Will A, Bea D, Dee B",
        "bea bea dee": "Will B, Bea B, Dee D",
        "b b d": "Will B, Bea B, Dee D",
        "everyone but bea says a": "Will A, Dee A",
        "may will say c": "Will C",
    }.items(),
)
def test_names_that_are_letters_and_words(said, meant):
    assert hear(said, (*OPTIONS, "the lights"), "Will,Bea,Dee", "May") == meant


@pytest.mark.parametrize(
    ("said", "meant"),
    {
        "call sam": "Priya A",
        "sam": "Priya A",
        "I'd call Sam": "Priya A",
        "sam says call sam": "Sam A",
        "sam says b": "Sam B",
        "tell everyone": "Priya B",
        "everyone": "Priya B",
        "everyone says tell everyone": "Priya B, Sam B, Maya B",
        "pass it on": "Priya C",
        "pass": "Priya pass",
        "the same as ever": "Priya D",
    }.items(),
)
def test_options_that_hold_a_name_or_a_keyword(said, meant):
    assert hear(said, ("call Sam", "tell everyone", "pass it on", "the same as ever")) == meant


@pytest.mark.parametrize(
    ("said", "meant"),
    {
        "no": "Priya B",
        "no no": "Priya B",
        "yeah no a": "Priya A",
        "yes yes no": "Priya A, Sam A, Maya B",
        "sam says no maya says yes": "Sam B, Maya A",
        "priya yes sam no maya yes": "Priya A, Sam B, Maya A",
        "yeah sam says no": "Sam B",
        "everyone says no": "Priya B, Sam B, Maya B",
        "leo would": "Priya A",
        "leo would never": "Priya B",
        "no way leo would do that": "Priya B",
        "yes no wait no": "Priya B",
    }.items(),
)
def test_a_yes_or_no_card(said, meant):
    assert hear(said, ("yes", "no")) == meant


def test_names_of_several_words():
    table = "Grandma Jo,Mary Jane,Zoë"
    assert hear("grandma says a mary jane says b zoe c", predictors=table) == (
        "Grandma Jo A, Mary Jane B, Zoë C"
    )


def test_a_title_that_two_players_share_is_checked():
    assert hear("uncle says b", predictors="Ana,Uncle Raj,Uncle Tom") == "Uncle Raj B?"
