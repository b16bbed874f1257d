"""The simulator is no kinder than Alexa. Here it talks to a skill that says what it is told to."""

import pytest

from skill.alexa.simulator.device import Echo
from tests.support import ssml
from tests.support.bot import CHEESE, FUNNY, NAMES, play_to_the_end
from tests.support.table import Table

FALLBACK = "AMAZON.FallbackIntent"


def speech(text):
    return {"outputSpeech": {"type": "SSML", "ssml": f"<speak>{text}</speak>"}}


def elicit(intent="AnswerIntent", slot="answer", listed=("answer",)):
    updated = {"name": intent, "slots": {name: {"name": name} for name in listed}}
    return {"type": "Dialog.ElicitSlot", "slotToElicit": slot, "updatedIntent": updated}


def entities(*values, slot_type="PLAYER", synonyms=()):
    listed = [{"name": {"value": value, "synonyms": list(synonyms)}} for value in values]
    types = [{"name": slot_type, "values": listed}]
    return {"type": "Dialog.UpdateDynamicEntities", "updateBehavior": "REPLACE", "types": types}


def apl(size=0):
    return {"type": "Alexa.Presentation.APL.RenderDocument", "document": {"text": "x" * size}}


class Puppet:
    def __init__(self, **echo_options):
        self.events, self.next = [], {}
        self.echo = Echo(self.handle, **echo_options)

    def handle(self, event):
        self.events.append(event)
        if event["request"]["type"] == "SessionEndedRequest":
            return {"response": {}}
        usual = {**speech("Well?"), "reprompt": speech("Anyone?"), "shouldEndSession": False}
        response, self.next = {k: v for k, v in (usual | self.next).items() if v is not None}, {}
        return {"sessionAttributes": {"turn": len(self.events)}, "response": response}

    def opens(self, **response):
        self.next = response
        return self.echo.open()

    def hears(self, words):
        self.echo.say(words)
        intent = self.events[-1]["request"]["intent"]
        return intent["name"], {n: s["value"] for n, s in intent["slots"].items() if "value" in s}

    @property
    def requests(self):
        return [event["request"].get("reason", event["request"]["type"]) for event in self.events]


def test_a_session_carries_its_attributes_and_a_new_one_starts_clean():
    skill = Puppet()
    for words in ("Alexa, open Prediction Party!", "help", "open prediction party"):
        skill.echo.say(words)
    assert skill.requests == ["LaunchRequest", "IntentRequest", "USER_INITIATED", "LaunchRequest"]
    sessions = [event["session"] for event in skill.events]
    assert [s["new"] for s in sessions] == [True, False, False, True]
    assert [s["attributes"] for s in sessions] == [{}, {"turn": 1}, {"turn": 2}, {}]
    assert sessions[0]["sessionId"] == sessions[2]["sessionId"] != sessions[3]["sessionId"]
    assert len({event["request"]["requestId"] for event in skill.events}) == 4


def test_outside_a_session_only_the_skills_name_is_heard():
    skill = Puppet()
    for words in ("help", "", "play prediction party", "play cheese touch"):
        assert not skill.echo.say(words).listening
    assert skill.events == []
    heard = skill.hears("ask prediction party to play cheese touch")
    assert heard == ("PlayIntent", {"game": "cheese touch"})
    assert skill.events[0]["session"]["new"]


def test_silence_brings_one_reprompt_and_then_the_end():
    skill = Puppet()
    skill.opens()
    replies = [skill.echo.say(words) for words in ("", "help", " \n", "", "help")]
    assert [reply.speech for reply in replies] == ["Anyone?", "Well?", "Anyone?", "", ""]
    assert [reply.listening for reply in replies] == [True, True, True, False, False]
    assert skill.requests == ["LaunchRequest", "IntentRequest", "EXCEEDED_MAX_REPROMPTS"]


def test_with_no_reprompt_the_first_silence_is_the_end():
    skill = Puppet()
    skill.opens(reprompt=None)
    assert not skill.echo.say("").listening


@pytest.mark.parametrize(
    ("flag", "has_screen", "stays"),
    [(False, False, True), (True, True, False), (None, False, False), (None, True, True)],
)
def test_whether_the_session_stays_open(flag, has_screen, stays):
    assert Puppet(has_screen=has_screen).opens(shouldEndSession=flag).listening == stays


@pytest.mark.parametrize(
    ("words", "intent", "slots", "strictly_too"),
    [
        ("Yes!", "AMAZON.YesIntent", {}, True),
        ("Alexa, UNDO.", "UndoIntent", {}, True),
        ("B.", "AnswerIntent", {"answer": "b"}, True),
        ("Sam says: C", "PredictIntent", {"player": "sam", "choice": "c"}, True),
        ("move Leo back two", "MoveBackIntent", {"player": "leo", "spaces": "2"}, True),
        ("Zoë says C", "PredictIntent", {"player": "zoë", "choice": "c"}, False),
        ("O’Neil, R&B & 🧀 <Jo>", "AnswerIntent", {"answer": "o'neil r&b and jo"}, False),
        ("?!", FALLBACK, {}, True),
    ],
)
def test_what_reaches_the_skill(words, intent, slots, strictly_too):
    generous, strict = Puppet(), Puppet(strict=True)
    generous.opens()
    strict.opens()
    assert generous.hears(words) == (intent, slots)
    assert strict.hears(words) == ((intent, slots) if strictly_too else (FALLBACK, {}))


@pytest.mark.parametrize("words", ["ever so gingerly", "stop", "undo"])
def test_an_elicited_slot_takes_any_words_but_only_once(words):
    skill = Puppet(strict=True)
    skill.opens(directives=[elicit()])
    skill.echo.say("")
    assert skill.hears(words) == ("AnswerIntent", {"answer": words})
    assert skill.hears(words)[0] != "AnswerIntent"


def test_dynamic_entities_last_until_they_are_replaced_cleared_or_the_session_ends():
    skill = Puppet(strict=True)
    clear = {"type": "Dialog.UpdateDynamicEntities", "updateBehavior": "CLEAR"}
    for directive in (entities("Kai"), clear, None):
        skill.opens(directives=[entities("Zoë", synonyms=["Zo"])])
        assert [skill.hears(f"{name} says c")[0] for name in ("zoë", "zo")] == ["PredictIntent"] * 2
        skill.next = {"directives": [directive] if directive else []}
        skill.echo.say("help" if directive else "open prediction party")
        assert skill.hears("zoë says c")[0] == FALLBACK


@pytest.mark.parametrize(
    ("response", "fault"),
    [
        (speech("Tom & Jerry"), "not well formed"),
        ({"reprompt": speech("<b>")}, "not well formed"),
        (speech("<marquee>Hello</marquee>"), "unknown tag"),
        (speech("x" * 8000), "speech is too long"),
        ({"reprompt": speech("x" * 8000)}, "reprompt is too long"),
        (speech('<audio src="soundbank://soundlibrary/invented"/>'), "unknown sound"),
        (speech(ssml.sound("right") * 6), "speech has too much audio"),
        (speech(ssml.sound("long_wait") * 4), "speech has too much audio"),
        ({"reprompt": speech(ssml.sound("long_wait") * 2)}, "reprompt has too much audio"),
        (speech(ssml.pause(10.1)), "too long a break"),
        (speech('<break time="11s"/>'), "too long a break"),
        ({"card": {"type": "Simple", "content": "x" * 8001}}, "home card"),
        ({"card": {"type": "Simple", "title": "x" * 2, "content": "x" * 7999}}, "home card"),
        ({"padding": "x" * 24_000}, "too large"),
        ({"directives": [apl(120_000)]}, "too large"),
        ({"directives": [elicit(), entities("Zoë")]}, "more than one Dialog"),
        ({"directives": [elicit("PlayIntent", "game")]}, "not in the dialog model"),
        ({"directives": [elicit(slot="guess")]}, "not in the dialog model"),
        ({"directives": [elicit(listed=())]}, "every slot"),
        ({"directives": [elicit()], "shouldEndSession": True}, "microphone closed"),
        ({"directives": [entities(*map(str, range(51)), synonyms=["x"])]}, "too many"),
        ({"directives": [entities("x" * 141)]}, "too long"),
        ({"directives": [entities("Zoë", slot_type="PETS")]}, "unknown slot type"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_reply_that_alexa_would_reject_ends_the_session(response, fault):
    skill = Puppet(has_screen=True)
    played = skill.opens(**response)
    (found,) = played.faults
    assert fault in found
    assert "There was a problem" in played.speech
    assert (played.listening, skill.requests[-1]) == (False, "ERROR")


@pytest.mark.parametrize(
    "response",
    [
        speech("x" * (8000 - len("<speak></speak>"))),
        speech(ssml.sound("right") * 5 + ssml.pause(10) + ssml.whispered("R&B")),
        {"directives": [entities("x" * 140, *map(str, range(99)))]},
        {"directives": [apl(100_000)]},
    ],
)
def test_a_reply_at_the_limits_is_accepted(response):
    assert Puppet(has_screen=True).opens(**response).faults == ()


def test_apl_needs_a_screen():
    assert Puppet().opens(directives=[apl()]).faults == ("APL was sent to a device with no screen",)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", [FUNNY, CHEESE])
def test_both_games_can_be_finished_in_strict_mode(game, seed):
    table = Table(seed, strict=True)
    assert play_to_the_end(table.echo, lambda: table.view, game, NAMES[:4], seed)["winners"]
