import json
import os
import threading
from pathlib import Path

import pytest
from click.testing import CliRunner

from skill.cards.built_in import built_in_cards
from skill.cards.card import DECKS
from skill.cards.importing import MAX_BYTES
from skill.terminal.decks import decks
from tests.support.english import ENGLISH

EXAMPLE = Path(__file__).parents[2] / "examples" / "our-cards.csv"


@pytest.fixture
def run(tmp_path):
    def invoke(*arguments):
        words = [*map(str, arguments), "--data", str(tmp_path / "data")]
        return CliRunner().invoke(decks, words, catch_exceptions=False)

    return invoke


def shown(run, *name):
    return json.loads(run("show", *name, "--json").stdout)


def test_check_prints_the_cards_and_stores_nothing(run):
    cards = json.loads(run("check", EXAMPLE, "--json").stdout)
    assert cards[-1] == {
        "deck": "adverbs",
        "question": "smugly",
        "options": ["smug", "proudly", "proud"],
    }
    assert {card["deck"] for card in cards} == set(DECKS) - {"randomness"}
    assert "our-cards.csv is fine: 9 cards" in run("check", EXAMPLE).stdout
    assert "none yet" in run("list").stdout


def test_a_deck_is_added_shown_and_removed_by_its_file_name(run):
    assert 'Added the deck "our-cards": 9 cards' in run("add", EXAMPLE).stdout
    assert run("list").stdout.splitlines()[-1].split() == ["our-cards", "9", "cards"]
    assert shown(run, "our-cards") == json.loads(run("check", EXAMPLE, "--json").stdout)
    assert run("remove", "our-cards").exit_code == 0
    assert "none yet" in run("list").stdout


def test_show_gives_built_in_and_home_made_cards(run):
    run("add", EXAMPLE)
    cards = shown(run)
    assert len(cards) == 9 + sum(len(built_in_cards(deck, ENGLISH)) for deck in DECKS)
    assert {tuple(card) for card in cards[-9:]} == {("deck", "question", "options")}
    assert all(len(card["comebacks"]) == len(card["options"]) for card in cards[:-9])
    assert {card["about_players"] for card in cards[:-9]} == {True, False}
    assert len(shown(run, "Great Minds")) == len(built_in_cards("great_minds", ENGLISH))


def test_the_same_name_replaces_a_deck_unless_the_file_is_bad(run, tmp_path):
    run("add", EXAMPLE)
    file = tmp_path / "our-cards.txt"
    file.write_text("Fine?,x,y\nWhy?,x\n")
    assert "row 2: There is only one option" in run("add", file).stderr
    assert len(shown(run, "our-cards")) == 9
    file.write_text("Do you snore?\n")
    assert 'Replaced the deck "our-cards": 1 card ' in run("add", file).stdout
    assert len(shown(run, "our-cards")) == 1


def test_a_home_made_deck_may_share_a_built_in_name(run, tmp_path):
    file = tmp_path / "questions.txt"
    file.write_text("Do you snore?\n")
    run("add", file)
    assert len(shown(run, "questions")) == 1
    assert run("remove", "questions").exit_code == 0
    assert len(shown(run, "questions")) == len(built_in_cards("questions", ENGLISH))


@pytest.mark.parametrize("extension", ["csv", "tsv", "XLSX"])
def test_an_exported_deck_can_be_added_again(run, tmp_path, extension):
    run("add", EXAMPLE)
    file = tmp_path / f"copy.{extension}"
    assert "9 cards" in run("export", "our-cards", file, "--locale", "en-GB").stdout
    run("add", file)
    assert shown(run, "copy") == shown(run, "our-cards")


def test_a_failed_export_names_the_file(run, tmp_path):
    run("add", EXAMPLE)
    result = run("export", "our-cards", tmp_path / "nowhere" / "copy.csv")
    assert (result.exit_code, "Cannot write" in result.stderr) == (1, True)


def test_how_a_file_was_read_is_said_but_kept_out_of_the_json(run, tmp_path):
    file, note = tmp_path / "ours.txt", "Either-or questions were read"
    file.write_text("Would you rather hop or skip?")
    assert note in run("add", file).stdout
    assert note in run("check", file).stdout
    result = run("check", file, "--json")
    assert (note in result.stderr, json.loads(result.stdout)[0]["options"]) == (
        True,
        ["hop", "skip"],
    )


def test_data_can_come_before_the_subcommand(run, tmp_path):
    CliRunner().invoke(decks, ["--data", str(tmp_path / "data"), "add", str(EXAMPLE)])
    assert len(shown(run, "our-cards")) == 9


def test_text_is_not_markup_and_names_are_not_escapes(run, tmp_path):
    file = tmp_path / "ours\x1b[2J.txt"
    file.write_text("[bold]Is[/x] :smile: <b>fine</b>?\n")
    output = run("check", file).stdout
    assert "[bold]Is[/x] :smile: <b>fine</b>?" in output
    assert "ours\\x1b[2J.txt" in output
    run("add", file)
    assert len(shown(run, "ours\\x1b[2J")) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", "no-such-file.csv"], "No such file"),
        (["check", EXAMPLE.parent], "is a directory"),
        (["show", "nonesuch"], "nonesuch"),
        (["remove", "nonesuch"], "nonesuch"),
        (["remove", "adverbs"], "built in"),
        (["export", "adverbs", "copy.csv"], "built in"),
        (["export", "nonesuch", "copy.csv"], "nonesuch"),
        (["export", "nonesuch", "copy.pdf"], ".csv, .tsv, .xlsx"),
    ],
)
def test_errors_go_to_stderr(run, arguments, cause):
    result = run(*arguments)
    assert result.exit_code != 0
    assert cause in result.stderr
    assert result.stdout == ""


def test_an_endless_file_is_refused_without_waiting_for_its_end(run, tmp_path):
    pipe, refused, waited_out = tmp_path / "endless.csv", threading.Event(), threading.Event()
    os.mkfifo(pipe)

    def write_and_stay_open():
        with pipe.open("wb") as stream:
            stream.write(b"x" * (MAX_BYTES + 1))
            stream.flush()
            if not refused.wait(30):
                waited_out.set()

    threading.Thread(target=write_and_stay_open, daemon=True).start()
    assert "the limit is 2 MB" in run("check", pipe).stderr
    refused.set()
    assert not waited_out.is_set()


def test_a_terminal_that_lacks_a_character_gets_its_code(tmp_path):
    file = tmp_path / "cats.txt"
    file.write_text("Café 猫?", encoding="utf-8")
    result = CliRunner(charset="cp1252").invoke(decks, ["check", str(file)])
    assert "Café \\u732b?" in result.stdout
