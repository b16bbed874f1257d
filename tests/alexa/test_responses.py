import shutil

import pytest
from ask_sdk_core.serialize import DefaultSerializer

import skill.app
from skill.alexa.responses import as_json
from skill.alexa.simulator.playback import parts_of
from skill.host.failures import ERROR_MARK
from skill.language.catalogue import FOLDER
from tests.support.table import Table


@pytest.mark.parametrize(
    ("has_screen", "directive"),
    [(False, "Dialog.ElicitSlot"), (True, "Alexa.Presentation.APL.RenderDocument")],
)
def test_a_response_is_written_as_the_sdk_would_write_it(monkeypatch, has_screen, directive):
    models = []
    monkeypatch.setattr(skill.app, "as_json", lambda model: models.append(model) or as_json(model))
    table = Table(has_screen=has_screen, phones_url="https://phones.test")
    table.starts_cheese().plays_until("again").says("use phones", "stop")

    written = [as_json(model) for model in models]
    assert written == [DefaultSerializer().serialize(model) for model in models]
    sent = {each["type"] for reply in written for each in reply["response"].get("directives", ())}
    assert {directive, "Dialog.UpdateDynamicEntities"} <= sent


def kinds(played):
    return [each["type"].rpartition(".")[2] for each in played.response.get("directives", ())]


def test_a_question_about_a_player_elicits_once_the_names_have_been_sent():
    table = Table(strict=True)
    table.says("open prediction party", "cheese touch", "Zoë and Kai and Wanjiru")
    assert kinds(table.played) == ["UpdateDynamicEntities"]
    assert "Wanjiru" in str(table.played.response["directives"])
    table.says("yes")
    assert (table.asking[0], kinds(table.played)) == ("youngest", ["ElicitSlot"])


def test_no_commands_are_sent_beside_an_elicited_slot():
    table = Table(has_screen=True).starts_cheese().plays_until("again")
    assert {tuple(kinds(played)) for _, played in table.transcript} == {
        ("RenderDocument", "ElicitSlot"),
        ("RenderDocument", "ExecuteCommands"),
        ("RenderDocument", "ExecuteCommands", "UpdateDynamicEntities"),
    }


def test_players_have_about_six_seconds_to_choose():
    table = Table().starts_funny(card=None)
    *_, last = (part for part in parts_of(table.played.ssml) if part.kind == "sound")
    assert 5.5 < last.seconds < 7


@pytest.mark.parametrize(
    ("ending", "logged"),
    [
        (
            {"reason": "ERROR", "error": {"type": "INVALID_RESPONSE", "message": "Maya"}},
            "INVALID_RESPONSE",
        ),
        ({"reason": "ERROR", "error": {"type": "ENDPOINT_TIMEOUT"}}, "ENDPOINT_TIMEOUT"),
        ({"reason": "ERROR", "error": {"type": "NOT_YET_INVENTED"}}, "NOT_YET_INVENTED"),
        ({"reason": "ERROR", "error": "Maya"}, "UNKNOWN"),
        ({"reason": "EXCEEDED_MAX_REPROMPTS"}, None),
        ({"reason": "USER_INITIATED"}, None),
    ],
)
def test_a_rejected_or_late_reply_rings_the_alarm(caplog, ending, logged):
    table = Table()
    table.opens()
    table.echo.send = lambda event: table.app.handle(event | {"request": event["request"] | ending})
    table.echo.close()
    assert caplog.messages == ([f"{ERROR_MARK} reply: {logged}"] if logged else [])


def test_where_alexa_cannot_whisper_a_secret_is_soft_and_still_a_secret(tmp_path):
    about = shutil.copytree(FOLDER / "en", tmp_path / "en") / "language.toml"
    about.write_text(
        about.read_text("utf-8").replace("whispers = true", "whispers = false"), "utf-8"
    )
    table = Table(locales=tmp_path).starts_cheese().plays_until("word")
    secret, parts = table.party.state.round.card.question, parts_of(table.played.ssml)
    assert "amazon:effect" not in table.played.ssml
    assert f'<prosody volume="x-soft">{secret}</prosody>' in table.played.ssml
    assert {part.kind for part in parts if secret in part.text} == {"whisper"}
