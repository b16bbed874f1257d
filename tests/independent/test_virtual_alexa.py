"""virtual-alexa, a simulator that is not ours, plays both games to a winner.

It reads the shipped en-US model, turns words into intents and slots, builds the requests and keeps
the session. They go through lambda/handler.py to dynalite. Its features stop here:

- A custom slot takes only the values that the model lists. It ignores dynamic entities, and an
  elicited slot captures nothing. So most names, options' own words and free answers (an
  adverb, a Great Minds answer) match no sample. Names and free answers are handed to it as
  AnswerIntent's slot instead, and only if the skill had sent that entity or elicited that slot.
  The players are the four whom the model lists.
- It has no Fallback: words that match no sample raise an error, and the skill is sent nothing.
- It drops full stops from what is said but not from the model, so a letter (listed as "b.") never
  matches. Options are chosen by place: "the second one".
- It takes any words holding "ask", "open", "launch" or "tell" for a launch, so Funny You Should
  Ask is chosen as "funny".
- It knows nothing of APL, reprompts or silence, and checks neither SSML nor Alexa's limits.
"""

import pytest

from tests.independent.virtual_alexa import NoSampleMatches, running_virtual_alexa
from tests.support.bot import Bot
from tests.support.deployed import Deployed

NAMES = ["Maya", "Leo", "Priya", "Sam"]
IN_LISTED_WORDS = {
    **dict(zip("ABCD", ("the first one", "option two", "number three", "four"), strict=True)),
    **dict(zip("0123", ("none", "just one", "two of them", "three"), strict=True)),
}
FREE_ANSWERS = {"word", "thought"}


@pytest.fixture
def alexa(monkeypatch, dynamo_table, dynalite):
    with running_virtual_alexa(Deployed(monkeypatch, dynamo_table, dynalite)) as alexa:
        yield alexa


def answers(alexa, words):
    asked = alexa.sees.asking
    words = IN_LISTED_WORDS.get(words, words).lower()
    try:
        alexa.utters(words)
    except NoSampleMatches:
        is_a_name = asked.form == "player" and words in alexa.entities
        is_free = asked.what in FREE_ANSWERS and alexa.is_eliciting
        assert is_a_name or is_free, f"the model has no way to say {words!r}: {alexa.speech}"
        alexa.intends("AnswerIntent", answer=words)
    assert alexa.response["shouldEndSession"] is False, alexa.speech
    assert alexa.sees.asking.id != asked.id, (words, alexa.speech)


def sets_up(alexa, game):
    alexa.utters("open prediction party")
    for words in (game, "our names are maya leo priya and sam", "yes"):
        alexa.utters(words)
    assert [player["name"] for player in alexa.view["players"]] == NAMES


def starts_funny(alexa):
    sets_up(alexa, "funny")
    answers(alexa, "Maya")
    assert alexa.view["asking"]["who"] == "Priya"


@pytest.mark.parametrize(
    ("words", "game"), [("funny", "funny_you_should_ask"), ("cheese touch", "cheese_touch")]
)
def test_a_game_is_played_to_a_winner(alexa, words, game):
    sets_up(alexa, words)
    bot, guesses = Bot(seed=1), iter(["purply", "greenly", "tealy"] * 1000)
    for _ in range(1000):
        if (view := alexa.view)["over"]:
            break
        answer = bot.answer(view, alexa.ssml)
        # A guess that has been tried already would cost no try.
        answers(alexa, next(guesses) if answer == "purply" else answer)
    assert view["game"] == game
    assert view["winners"]
    assert all(winner in alexa.speech for winner in view["winners"])


def test_a_sentence_fills_several_slots_and_can_be_undone(alexa):
    starts_funny(alexa)
    alexa.utters("priya and sam say the second one")
    assert alexa.request["intent"]["name"] == "PredictIntent"
    assert alexa.view["predictions"] == {"Priya": "B", "Sam": "B"}
    alexa.utters("undo")
    assert alexa.view["predictions"] == {}


@pytest.mark.parametrize("leaving", ["stop", "exit"])
def test_a_new_session_carries_on_at_the_same_question(alexa, leaving):
    starts_funny(alexa)
    answers(alexa, "A")
    alexa.utters(leaving)
    alexa.utters("open prediction party")
    answers(alexa, "B")
    assert alexa.view["predictions"] == {"Priya": "A", "Sam": "B"}


def test_its_features_stop_where_this_module_says(alexa):
    starts_funny(alexa)
    for words in ("b", "zoe", "my guess is purply", "mumble mumble"):
        with pytest.raises(NoSampleMatches):
            alexa.utters(words)
    alexa.utters("funny you should ask")
    assert alexa.request["type"] == "LaunchRequest"
