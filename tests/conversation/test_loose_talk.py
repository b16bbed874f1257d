"""People answer in sentences, and most of what a microphone hears is no answer at all."""

import pytest

from benchmarks.talk import judged, waiting
from skill.language.phrasing.script import Line, Part, Script
from tests.support.table import Table

SNACK = "What do you take on a long walk?|a flask of soup|cheese sandwiches|a bag of toffees"
ALARM = "When is the alarm set for?|6:15|7:30|7:45|more than nine"
CAMEL = "Have you ever ridden a camel?"
FRIEND = "Who would you ring from jail?|Maya|Priya|Leo"
VASE = "You break a vase. What now?|own up|don't tell anyone|blame the cat"
SOAK = "How long is your bath?|15 minutes|half an hour|more than an hour"
TIP = "What do you tip?|$5|$20|fifty dollars"
CASES = {
    ("prediction", VASE): {
        "he'd never tell anyone": "B",
        "he wouldn't blame the cat he'd own up": "A",
    },
    ("answer", SOAK): {"quarter of an hour": "A", "thirty minutes": "B", "gimme a second": "-"},
    ("answer", TIP): {"five dollars": "A", "twenty dollars if they're nice": "B"},
    ("prediction", SNACK): {
        "toffees he's never without something to chew": "C",
        "he feels the cold so it'll be the soup": "A",
        "he can't bear cheese so the toffees": "C",
        "neither the soup nor the toffees": "B",
        "a cheese sarnie": "B",
        "soup for me soup for Sam and Maya wants the toffees": "Priya and Sam say A, Maya says C",
        "A for me Maya wants toffees and Sam's saying B": "Priya says A, Maya says C, Sam says B",
        "Sam says soup but it's the toffees for me": "Sam says A, Priya says C",
        "A for Sam B for Maya and my guess is the toffees": "Sam says A, Maya says B, Priya says C",
        "soup for the lot of us": "everyone says A",
        "everybody's picked the sandwiches": "everyone says B",
        "soup for me and toffees for Maya": "Priya says A, Maya says C",
        "Sam's on sandwiches and the rest of us are on soup": "Sam says B and the rest say A",
        "I'd rather sit this round out": "pass",
        "no I wasn't paying attention": "repeat",
        "could you go over those once more": "repeat",
        "that one's dull give us a different card": "skip this card",
        "Maya has had to go home so cross her off": "remove Maya",
        "my niece Oluchi would like to join in": "add Oluchi",
        "Sam prefers to be known as Samir": "rename Sam to Samir",
        "let's call it a night": "stop",
        "is there any soup left in the pan": "-",
        "Maya put those toffees down": "-",
        "could be the soup or it could be the toffees": "-",
        "who wants to play": "-",
        "Maya's on soup and so am I": "Maya and Priya say A",
        "Sam goes A Maya goes C": "Sam says A, Maya says C",
        "a first one": "A",
        "Sam's got toffees and so have I": "Sam and Priya say C",
        "did Maya pick the soup": "-",
        "tell me the question again": "repeat",
        "call Maya Mimi from now on": "rename Maya to Mimi",
        "somebody go and stir the soup": "-",
    },
    ("answer", SNACK): {
        "bad luck Maya I wrote sandwiches": "B",
        "Priya got it right it's the soup": "A",
        "I almost said soup but I went for toffees": "C",
        "you misheard Maya take that back": "undo",
        "I prefer toffees to soup": "C",
        "soup I like to stop and warm up": "A",
        "what flavour is the soup": "-",
        "Maya's right it's the toffees": "C",
    },
    ("prediction", FRIEND): {"me": "B", "I think me": "B", "pass it to me": "-"},
    ("answer", FRIEND): {"myself": "C"},
    ("prediction", ALARM): {
        "half past seven": "B",
        "quarter to eight": "C",
        "over nine": "D",
    },
    ("prediction", CAMEL): {
        "I reckon so": "yes",
        "everyone says A": "everyone says yes",
        "Sam says B": "Sam says no",
        "Sam thinks he has I think he hasn't": "Sam says yes, Priya says no",
        "she'd never": "no",
        "I'd be astonished if he hadn't": "yes",
        "yes he still keeps the photo": "yes",
        "he went to Egypt last year so yes": "yes",
        "I can't see him doing that": "no",
        "none of us think he has": "everyone says no",
        "a no from me and a yes from Maya": "Priya says no, Maya says yes",
        "wait I'm not ready": "-",
        "I'm not actually sure": "-",
        "no feet on the table": "-",
        "nobody": "-",
        "goodnight": "stop",
        "bingo": "yes",
        "Maya reckons no but it's a yes from me": "Maya says no, Priya says yes",
        "nooo": "no",
        "the first one": "yes",
        "I'll take the second one": "no",
        "yes from the entire sofa": "everyone says yes",
        "the rest": "-",
        "he has my biscuit": "-",
        "what is the tallest mountain in Peru": "-",
    },
    ("answer", CAMEL): {"guilty": "yes", "not that I recall": "no", "does a donkey count": "-"},
    ("players", ""): {
        "clockwise it's Wanjiru Bastian and Uncle Teo": "Wanjiru and Bastian and Uncle Teo",
        "just me Ines and my brother Otto": "Ines and Otto",
        "tonight we have Ada Mark and Otto": "Ada and Mark and Otto",
        "Hazel and Rusty": "Hazel and Rusty",
        "I'm Ines and he's Otto": "Ines and Otto",
        "you'll have Ines along with Otto": "Ines and Otto",
        "who's got the remote": "-",
    },
    ("everyone", ""): {
        "agreed": "yes",
        "no one's been left out": "yes",
        "yes but Leo has gone home": "remove Leo",
        "Grandpa's joining too": "add Grandpa",
        "no idea": "-",
        "we haven't made up our minds": "-",
    },
}


@pytest.mark.parametrize(
    ("asked", "card", "said", "meant"),
    [(*question, *case) for question, cases in CASES.items() for case in cases.items()],
)
def test_it_does_what_the_plain_words_do(asked, card, said, meant):
    line = {"asked": asked, "card": card, "said": said, "meant": meant}
    ((_, verdict, reply),) = judged([line], "en-US")
    assert verdict == ("left alone" if meant == "-" else "right"), reply


@pytest.mark.parametrize(
    ("said", "meant", "verdict"),
    [("A", "B", "wrong"), ("stop", "-", "wrong"), ("A or B", "B", "checked")],
)
def test_the_judge_can_fail_a_line(said, meant, verdict):
    line = {"asked": "prediction", "card": SNACK, "said": said, "meant": meant}
    assert next(judged([line], "en-US"))[1] == verdict


@pytest.mark.parametrize(
    ("said", "opening"),
    [
        ("I honestly can't make my mind up", "Go with your gut."),
        ("let us talk it over for a bit", "Take your time."),
        ("has anybody fed the cat", "Priya, "),
        ("hmm", "Priya, "),
        ("how rude", "Priya, "),
    ],
)
def test_what_is_no_answer_gets_a_fitting_reply(said, opening):
    table = waiting("prediction", SNACK, "en-US").after(said)
    assert table.played.speech.startswith(opening)
    assert (table.predictions, table.household.misses) == ({}, 0)


@pytest.mark.parametrize(
    ("said", "names"),
    [
        (["Pickle"], []),
        (["Pickle", "yes"], ["Pickle"]),
        (["Ana and Pickle and Ben", "no"], ["Ana", "Ben"]),
        (["Ana and Pickle and Ben", "yes"], ["Ana", "Pickle", "Ben"]),
        (["Ana and Ben", "add biscuits", "no"], ["Ana", "Ben"]),
        (["you've got Ana and Pickle", "yes"], ["Ana", "Pickle"]),
        (["Emre and Elif and Can", "yes"], ["Emre", "Elif", "Can"]),
        (["Grandma Tom and Lucy"], []),
        (["Grandma Tom and Lucy", "no they're two people"], ["Grandma", "Tom", "Lucy"]),
        (["Grandma Jo and Lucy", "yes"], ["Grandma Jo", "Lucy"]),
        (["Uncle Tom and Lucy", "no they're two people"], ["Uncle", "Tom", "Lucy"]),
        (["three of us Grandma Tom and Lucy"], ["Grandma", "Tom", "Lucy"]),
    ],
)
def test_a_name_in_doubt_is_asked_about(said, names):
    table = waiting("players", "", "en-US").copy()
    table.says(*said)
    assert table.names == names


@pytest.mark.parametrize(
    ("card", "said"),
    [
        (SNACK, "he'd hate the soup"),
        (SNACK, "the one before the toffees"),
        (SNACK, "forget the soup and forget the toffees"),
        ("What do you say most?|why|whatever", "why has the telly gone off"),
        ("You are lost. What now?|call Dad|keep walking", "Dad she's got my pencil again"),
        ("How often do you nap?|never|three times a week", "one time only"),
        ("What do you drink?|iced coffee|black coffee|iced tea", "coffee but the iced sort"),
    ],
)
def test_an_option_that_is_only_mentioned_is_not_scored(card, said):
    assert waiting("prediction", card, "en-US").after(said).predictions == {}


@pytest.mark.parametrize(
    ("locale", "asked", "said", "names"),
    [
        ("fr-FR", "players", ["Ben, Léa et Grace", "oui"], ["Ben", "Léa", "Grace"]),
        ("fr-FR", "everyone", ["non t'as oublié Inès"], ["Maya", "Leo", "Priya", "Inès"]),
        ("de-DE", "players", ["ich der Stefan und meine Frau Birgit"], ["Stefan", "Birgit"]),
        ("es-MX", "players", ["Abuela Mateo y Lucía", "no"], ["Abuela", "Mateo", "Lucía"]),
        ("es-MX", "players", ["la abuela Lupe y Lucía"], ["Abuela Lupe", "Lucía"]),
        ("en-US", "players", ["my name's Ada and I'm playing with Tom"], ["Ada", "Tom"]),
        ("en-US", "everyone", ["yeah buddy", "no"], ["Maya", "Leo", "Priya"]),
    ],
)
def test_no_name_is_lost_or_made_up_beside_a_common_word(locale, asked, said, names):
    table = waiting(asked, "", locale).copy()
    table.says(*said)
    assert table.names == names


@pytest.mark.parametrize("asked", ["prediction", "answer"])
@pytest.mark.parametrize(
    ("locale", "scraps"),
    [
        (
            "en-US",
            "hmm, um, oh, ah, well, oh well, and, but, that, twenty, for the, with my, tea's ready",
        ),
        ("de-DE", "äh, ähm, hm, oh, ach, und, aber, das, zwanzig, mit dem, wie ich"),
        ("es-MX", "eh, mmm, ah, ay, pues, pero, que, veinte, con el, de la"),
        ("fr-FR", "euh, hum, oh, ah, et, mais, que, vingt, avec le, de la"),
    ],
)
def test_a_hesitation_or_a_scrap_of_talk_is_no_yes_or_no(asked, locale, scraps):
    table = waiting(asked, CAMEL, locale)
    assert [said for said in scraps.split(", ") if table.after(said).party != table.party] == []


def test_an_all_in_a_reason_is_not_everyone():
    table = waiting("prediction", CAMEL, "en-US").after("all he's ever ridden is a bike so no")
    assert table.predictions == waiting("prediction", CAMEL, "en-US").after("no").predictions


def test_two_leavers_at_once_are_asked_about():
    table = waiting("everyone", "", "en-US").after("Maya and Leo aren't here today")
    assert (table.names, table.asking[0]) == (["Maya", "Leo", "Priya"], "which_player")


def test_a_head_count_may_follow_the_names():
    table = waiting("everyone", "", "en-US").after("there's four of us")
    assert table.played.speech.startswith("You said 4 of you, and I have 3.")


def test_a_head_count_is_checked_against_the_names():
    table = waiting("players", "", "en-US").after("there's four of us")
    assert table.names == []
    assert "You said 4 of you, and I have 3" in table.says("Ana Ben and Kim")
    assert table.asking[0] == "players"
    assert "You said" not in table.says("Tom")
    assert table.asking[0] == "everyone"


@pytest.mark.parametrize("answer", ["add sugar", "I don't like sprouts", "go to bed"])
def test_a_great_minds_answer_is_an_answer(answer):
    table = Table().starts_cheese().plays_until("thought")
    before = table.party
    table.says(answer)
    assert (table.party.people, table.household.aside) == (before.people, None)
    assert table.party.state != before.state


def test_the_rate_of_speech_is_kept_for_the_household():
    table = waiting("prediction", SNACK, "en-US").after("you're talking much too quickly")
    table.says("B", "undo", "stop")
    table.opens()
    assert '<prosody rate="85%">' in table.played.ssml
    assert table.sees.speech_rate == 85
    assert "as slow as I go" in table.says("speak slower", "speak slower")
    table.says("speak faster", "speed up")
    assert "prosody" not in table.played.ssml


def test_screens_and_phones_wait_longer_for_slower_speech():
    words, pause = Part("words", "A few words to say"), Part("pause", pause=1)
    (line,) = Script((Line((words, pause), None, None),)).at_rate(50).lines
    assert [part.seconds for part in line.parts] == [2 * words.seconds, 1]


@pytest.mark.parametrize("said", ["that'd be Kim she's tiny", "Kim is but only just"])
def test_a_name_in_an_answer_is_not_a_request_about_them(table, said):
    table.opens()
    table.says("funny you should ask", "Ana and Ben and Kim", "yes", said)
    if table.asking[0] == "check":
        table.says("yes")
    assert (table.names, table.party.state.boss) == (["Ana", "Ben", "Kim"], "p3")


def test_a_count_may_come_in_a_sentence():
    table = Table().starts_cheese().plays_until("matches")
    assert table.after("only two this time I'm afraid").party == table.after("two").party


def test_the_choice_of_game_can_be_explained_or_left_to_alexa(table):
    table.opens()
    assert table.says("what's the difference") == table.says("the rules")
    assert table.after("you pick").party.game
    assert table.after("oh we don't mind which").party.game


@pytest.mark.parametrize("side_question", ["start again", "A or B"])
@pytest.mark.parametrize(
    ("said", "predictions"),
    [
        ("Sam says B", {"Sam": "B"}),
        ("the rest say B", {"Priya": "B", "Sam": "B", "Maya": "B"}),
        ("toffees he's never without something to chew", {"Priya": "C"}),
        ("who ate all the toffees", {}),
    ],
)
def test_the_card_can_be_answered_beneath_a_side_question(side_question, said, predictions):
    table = waiting("prediction", SNACK, "en-US").after(side_question).after(said)
    assert table.predictions == predictions
