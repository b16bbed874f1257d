"""Lists in the shapes that people keep them in: each is read as it was meant, or refused."""

import pytest

from skill.cards.card import YES_NO
from tests.importing.reading import read_cards, reading, refusal

CHOOSE = "Which would you choose?"


def shapes(text, filename=""):
    return [(card.question, *card.options) for card in read_cards(text, filename)]


@pytest.mark.parametrize(
    ("question", "options"),
    [
        ("Would you rather juggle or yodel?", "juggle|yodel"),
        ("would you rather own a canoe, or a yurt", "own a canoe|a yurt"),
        ("Would you rather... be a bee or be a bat?", "be a bee|be a bat"),
        ("WYR: mow or rake?", "mow|rake"),
        ("If it snowed, would you rather ski or sledge?", "ski|sledge"),
        ("Would you rather nap or would you rather jog?", "nap|jog"),
        ("Would you rather hop or skip? Why?", "hop|skip"),
        ("Would you rather win £1,000 or a pony?", "win £1,000|a pony"),
        ("Would you rather eat a fig, a plum, or a pear?", "eat a fig|a plum|a pear"),
        ("Would you rather row, sail or swim?", "row|sail|swim"),
        (
            "Would you rather be rich, but bored, or poor, but busy?",
            "be rich, but bored|poor, but busy",
        ),
        ("Would you rather lose a sock or shoe OR a hat?", "lose a sock or shoe|a hat"),
        ("Would you rather lose a sock or shoe or lose a hat?", "lose a sock or shoe|lose a hat"),
        ("Would you rather wait a day or two or pay now?", "wait a day or two|pay now"),
        ("Would you rather have more or less homework?", "have more|less homework"),
        ("Would you rather do it now or do it later?", "do it now|do it later"),
        ("Would you rather have it all or have nothing?", "have it all|have nothing"),
        ("Would you rather A) knit or B) crochet?", "knit|crochet"),
        ("Do you prefer baths or showers?", "baths|showers"),
        ("Which do you prefer, dawn or dusk?", "dawn|dusk"),
        ("Which is worse: wet socks or cold tea?", "wet socks|cold tea"),
        ("Who would you rather meet, a pirate or a poet?", "a pirate|a poet"),
        ("Pizza: thin crust or deep pan?", "thin crust|deep pan"),
        ("Which pet? Cat or dog?", "Cat|dog"),
        ("Window seat or aisle seat?", "Window seat|aisle seat"),
        ("Baked or fried?", "Baked|fried"),
        ("Mashed potato or roast potato?", "Mashed potato|roast potato"),
        ("Hats / scarves?", "Hats|scarves"),
        ("Pirates vs. ninjas", "Pirates|ninjas"),
        ("Are you an early bird or a night owl?", "an early bird|a night owl"),
        ("Do you fold, or do you scrunch?", "fold|scrunch"),
    ],
)
def test_an_either_or_question_gives_its_options(question, options):
    assert shapes(question) == [
        (question.replace(" A) knit or B) crochet?", ""), *options.split("|"))
    ]


@pytest.mark.parametrize(
    "question",
    [
        "Have you ever lied or cheated at cards?",
        "Are you afraid of moths or mice?",
        "Do you sing in the bath or not?",
        "Would you rather stay in tonight?",
        "Do you know where the torch is?",
        "When you were six, did you have a pet?",
        "Your aunt, who is ninety, wants a race: do you accept?",
        "Best friend needs a kidney. Do you offer one?",
        "Been to Rome or Paris?",
        "True or false: you snore.",
        "Pineapple belongs on pizza.",
        "I have climbed a mountain",
        "Like olives?",
    ],
)
def test_a_yes_or_no_question_stays_one(question):
    assert shapes(question) == [(question, *YES_NO)]


@pytest.mark.parametrize(
    "question",
    [
        "What's in your pockets?",
        "how do you take your tea",
        "If you could fly, where would you go?",
        "If you could fly where would you go first?",
        "You find a wallet. What do you do?",
        "When did you last cry?",
        "In which decade would you live?",
        "What is your favourite book, film or song?",
        "What's one thing you would fix? Why?",
        "Name something sticky.",
        "Think of a bird.",
        "Describe your ideal Sunday.",
        "Favourite smell?",
        "My secret talent is ____.",
        "Which chore do you dodge? (e.g. bins, ironing)",
    ],
)
def test_an_open_question_is_a_who_said_what_card(question):
    [card] = read_cards(question)
    assert (card.deck, card.question, card.options) == ("who_said_what", question, ())


def test_a_question_with_no_clue_follows_its_list():
    assert read_cards("What scares you?\nHidden talent?")[1].deck == "who_said_what"
    assert read_cards("Do you hum?\nHidden talent?")[1].options == YES_NO


@pytest.mark.parametrize("filename", ["", "choices.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "option_1,option_2\nride a camel,ride a yak\ntea,cocoa",
        "Our choices\n\nA;B\nride a camel;ride a yak\ntea;cocoa",
        "This\tThat\nride a camel\tride a yak\ntea\tcocoa",
        "Would you rather...,Or...\nride a camel,ride a yak\ntea,cocoa",
        "id,optionA,votesA,optionB,votesB\n1,ride a camel,7,ride a yak,9\n2,tea,3,cocoa,4",
        "A,B\nWould you rather ride a camel,or ride a yak?\ntea,cocoa",
        "Column1,Column2\nride a camel,ride a yak\ntea,cocoa",
        "ride a camel,ride a yak\ntea,cocoa",
        "ride a camel | ride a yak\ntea | cocoa",
        "ride a camel,or,ride a yak\ntea,OR,cocoa",
        "A: ride a camel OR B: ride a yak\n(a) tea or (b) cocoa",
    ],
)
def test_choices_with_no_question_are_given_one(text, filename):
    expected = [(CHOOSE, "ride a camel", "ride a yak"), (CHOOSE, "tea", "cocoa")]
    assert shapes(text, filename) == expected


SKIP = "Have you ever hidden in a skip to avoid a neighbour?"
WALLET = "You find a wallet in the road. Do you keep it?"


@pytest.mark.parametrize(
    ("text", "questions"),
    [
        (
            "Have you ever hidden in a\nskip to avoid\na neighbour?\nDo you hum?",
            [SKIP, "Do you hum?"],
        ),
        ("question\nHave you ever hidden in a skip\nto avoid a neighbour?", [SKIP]),
        ("If a swan chased you,\nwould you run?", ["If a swan chased you, would you run?"]),
        (
            "1. Have you ever been to\n   Wales by bus?\n2. Do you hum?",
            ["Have you ever been to Wales by bus?", "Do you hum?"],
        ),
        ("You find a wallet in the road.\nDo you keep it?\n\nDo you hum?", [WALLET, "Do you hum?"]),
        (
            "Have you ever...\n- Lost a shoe\n- met a mayor.",
            ["Have you ever lost a shoe?", "Have you ever met a mayor?"],
        ),
        ("Have you ever...\nhad a pet\nDo you hum?", ["Have you ever had a pet?", "Do you hum?"]),
        ("Would you rather:\nhop or skip", ["Would you rather hop or skip?"]),
        ("Would You Rather?\nWould you rather hop or skip?", ["Would you rather hop or skip?"]),
        ("This or That\nTea or cocoa?", ["Tea or cocoa?"]),
        (
            "Car games\nQ1. Do you hum?\n2 - Do you snore?\n(3) **Do you knit?**",
            ["Do you hum?", "Do you snore?", "Do you knit?"],
        ),
    ],
)
def test_a_question_is_put_together_from_its_lines(text, questions):
    assert [card.question for card in read_cards(text)] == questions


JAM = ("Which jam?", "plum", "fig")
FIGS = ("Do you like figs?", *YES_NO)


@pytest.mark.parametrize(
    ("text", "cause", "as_advised", "card"),
    [
        ("like figs\nMet a mayor.", "not a whole question", "Do you...\nlike figs", FIGS),
        ("Do you like\nFigs?", "may run on", "Do you like figs?", FIGS),
        ("Which jam?   plum   fig", "columns made of spaces", "Which jam?\tplum\tfig", JAM),
        ("Which jam?  plum  fig?", "columns made of spaces", "Which jam?,plum,fig", JAM),
        ("Sing us a song.\nDo ten push-ups.", "not a whole question", "Do you like figs?", FIGS),
        (
            "You are at a party, and the figs run out.\nDo you cry?",
            "run on",
            "Do you like figs?",
            FIGS,
        ),
        ("Would you rather:\nhop\nskip", "only one choice", "Which jam?,plum,fig", JAM),
        ("Which jam? plum fig", "looks like options", "Which jam?,plum,fig", JAM),
        ("Which jam? (plum, fig)", "looks like options", "Which jam?, plum, fig", JAM),
        ("Which jam: plum, fig?", "looks like options", "Which jam?, plum, fig", JAM),
        ("Which jam?\n- plum\n- fig", "looks like an option", "Which jam?,plum,fig", JAM),
        ("n,line\n1,Do you like figs?", 'Change "line"', "n,question\n1,Do you like figs?", FIGS),
        ("line,n\nDo you like figs?,1", 'Change "line"', "question,n\nDo you like figs?,1", FIGS),
        ("x,Why?\ny z,Do you hum?", "first column", "notes,question\nx,Do you like figs?", FIGS),
        ("plum,fig,lime", "is not a question", "Which jam?,plum,fig", JAM),
        ("A,B,C\nplum,fig,x", 'no "question" column', "question,A,B\nWhich jam?,plum,fig", JAM),
        ("question,Ma,Pa\nWhy?,x,y", '"notes"', "question,notes,notes\nWhy?,x,y", ("Why?",)),
        ("WYR own a big, hairy dog or a cat?", "where the options", "Which jam?\tplum\tfig", JAM),
        (f"WYR {'la ' * 21}or hum?", "is too long", "Which jam?\tplum\tfig", JAM),
    ],
)
def test_what_is_in_doubt_is_refused_and_the_advice_leads_to_the_right_card(
    text, cause, as_advised, card
):
    assert all(cause in line for line in refusal(text).splitlines())
    assert shapes(as_advised) == [card]


def test_two_words_above_columns_of_phrases_may_be_headings():
    phrases = "live by the sea,live in the hills\nown a goat,own a goose"
    assert refusal(f"Red,Blue\n{phrases}").startswith('row 1: "Red" and "Blue" may be headings')
    assert len(read_cards(f"A,B\n{phrases}")) == 2
    assert read_cards(f"A,B\nRed,Blue\n{phrases}")[0].options == ("Red", "Blue")
    assert read_cards("Red,Blue\nTea,Hot milk\nCats,Dogs")[0].options == ("Red", "Blue")


@pytest.mark.parametrize(
    "text",
    ["Ann,34\nBob,51\nCy,9", "lost a shoe,easy\nmet a mayor,easy\nsung,easy", "tall     short"],
)
def test_two_columns_that_are_not_choices_are_refused(text):
    assert refusal(text).startswith("row 1: ")


@pytest.mark.parametrize(
    ("question", "encoding"),
    [
        ("Czy lubisz żółty ser?", "cp1250"),
        ("Czy umiesz pływać?", "cp1250"),
        ("Máš rád čaj?", "cp1250"),
        ("Have you heard Dvořák?", "cp1250"),
        ("Szereted az őszt?", "cp1250"),
        ("Îţi place să cânţi?", "cp1250"),
        ("Voliš li čokoladu?", "cp1250"),
        ("Kış mı yaz mı?", "cp1254"),
        ("Ar mėgsti žiemą?", "cp1257"),
        ("Σου αρέσει το τσάι?", "cp1253"),
        ("猫が好きですか?", "shift_jis"),
        ("你喜欢猫吗?", "gbk"),
    ],
)
def test_a_doubtful_encoding_is_refused(question, encoding):
    assert "encoding is in doubt" in refusal(f"question;A;B\n{question};x;y".encode(encoding))


@pytest.mark.parametrize(
    "question",
    [
        "Crème brûlée, piñata, smørrebrød or Käse?",
        "¿Cuál es tu canción del año, 1º o 2ª?",
        "Où êtes-vous allé à Noël, ma sœur ?",
        "Süß, groß oder Äpfel?",
        "Você quer pão, maçã ou limões?",
        "It’s 20°C: £5, €6 or ½ a “Pokémon™” – naïve?",
    ],
)
def test_western_accents_are_read(question):
    assert read_cards(f"question;A;B\n{question};x;y".encode("cp1252"))[0].question == question


@pytest.mark.parametrize(
    ("data", "note"),
    [
        ("Hop or skip?\nTea or cocoa?", 'with options (2 in all). The first has "Hop", "skip".'),
        ("A,B\ntea,cocoa", f'cards that ask "{CHOOSE}" (1 in all)'),
        ("Do you hum?\nWhat scares you?", 'Who Said What cards (1 in all), such as "What scares'),
        ("Have you ever\nlost a shoe", "given the opening above them"),
        ("Have you ever lost\na shoe?", "Lines that ran on were joined"),
        ("Do you like red or blue?", 'with an "or" were read as yes or no'),
        ("question,deck\nWhat scares you?,Just Kidding", "Just Kidding cards have no options"),
        ("Do you own a café?".encode("cp1252"), 'Check that "café" is right.'),
    ],
)
def test_a_line_says_how_the_file_was_read(data, note):
    [line] = reading(data).notes
    assert note in line


def test_nothing_is_said_when_nothing_was_worked_out():
    assert reading("question,A,B\nTea or cocoa?,tea,cocoa\nDo you hum?").notes == []
