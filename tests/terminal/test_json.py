"""`play --json` is offered to other programs, so its shape is pinned here."""

import subprocess

import pytest

from tests.support.bot import CHEESE, FUNNY, Bot
from tests.support.terminal import PROGRAM, JsonGame

SET_UP = [FUNNY, "Maya, Leo and Sam", "yes", "Sam"]


def output_for(folder, text, *options):
    command = [PROGRAM, "play", "--json", "--data", folder, *options]
    return subprocess.run(command, input=text, capture_output=True, timeout=120)


@pytest.mark.parametrize(("game", "players"), [(FUNNY, 4), (CHEESE, 3), (CHEESE, 4), (CHEESE, 6)])
def test_a_whole_game(tmp_path, game, players):
    with JsonGame(tmp_path, "--seed", "1") as terminal:
        table = terminal.plays(game, players)
    spaces = {player["name"]: player["space"] for player in table["players"]}
    assert {table["board"][spaces[winner]] for winner in table["winners"]} == {"finish"}
    assert (len(spaces), terminal.returncode) == (players, 0)


def test_the_promised_keys_and_silence(tmp_path):
    with JsonGame(tmp_path, "--seed", "1", "--locale", "en-GB") as terminal:
        assert terminal.table["game"] is None
        for words in [*SET_UP, "B"]:
            terminal.say(words)
        line, table = terminal.line, terminal.table
        assert (line["intent"], line["listening"]) == ("AnswerIntent", True)
        assert line["speech"].endswith("Sam?")
        assert line["ssml"].startswith("<speak>")
        assert (table["board"][0], table["board"][-1]) == ("start", "finish")
        assert set(table["board"][1:-1]) == {"plain", "ask_again", "switch_forward", "switch_back"}
        promised = {
            "game": "funny_you_should_ask",
            "players": [
                {"name": name, "space": 0, "members": [name], "guest": False}
                for name in ("Maya", "Leo", "Sam")
            ],
            "turn": "Maya",
            "cheese": None,
            "over": False,
            "winners": [],
            "predictions": {"Leo": "B"},
            "asking": {"what": "prediction", "who": "Sam", "options": table["card"]["options"]},
        }
        assert {key: table[key] for key in promised} == promised

        assert terminal.say("").speech == line["reprompt"]
        assert not terminal.say("").listening
        assert not terminal.say("A").listening
        assert terminal.say("open prediction party").listening
        assert terminal.table == table


def test_the_same_seed_and_input_give_the_same_output(tmp_path):
    script = "\n".join([*SET_UP, *"ABABAB", "undo", "no", "scores"]).encode()
    first, again, other = (
        output_for(tmp_path / name, script, "--seed", seed).stdout
        for name, seed in (("first", "7"), ("again", "7"), ("other", "8"))
    )
    assert first == again != other
    assert first.count(b"\n") == script.count(b"\n") + 2


def test_any_bytes_get_one_line_each(tmp_path):
    done = output_for(tmp_path, b"\xff\xfe\x00\r\n" + b"la " * 100_000 + b"\n\x1b[2J\n")
    assert (done.returncode, done.stdout.count(b"\n"), done.stderr) == (0, 4, b"")


def test_a_data_file_that_is_no_database_is_named_and_set_aside(tmp_path):
    (tmp_path / "party.sqlite3").write_text("a shopping list, " * 20)
    done = output_for(tmp_path, b"")
    assert (done.returncode, b"party.sqlite3" in done.stderr) == (1, True)
    assert b"Traceback" not in done.stderr
    [aside] = tmp_path.glob("party-damaged-*")
    assert aside.read_text() == "a shopping list, " * 20


def test_killed_in_mid_answer_it_opens_just_before_or_just_after(tmp_path):
    def standing(terminal):
        return {key: terminal.table[key] for key in ("players", "predictions", "asking")}

    (tmp_path / "twin").mkdir()
    bot = Bot(FUNNY)
    with JsonGame(tmp_path / "twin", "--seed", "1") as twin:
        for _ in range(8):
            before, words = standing(twin), bot.answer(twin.table)
            twin.say(words)
            with JsonGame(tmp_path, "--seed", "1") as doomed:
                assert standing(doomed) == before
                doomed.sends(words)
                doomed.kill()
            with JsonGame(tmp_path, "--seed", "1") as next_launch:
                if standing(next_launch) == before:
                    next_launch.say(words)
                assert standing(next_launch) == standing(twin)
                next_launch.kill()
