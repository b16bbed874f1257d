"""A full disk, and a damaged or deleted file, each give their cause and a way forward."""

import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from skill.store.items import Item, StoreError
from skill.store.sqlite import SqliteStore
from tests.support.table import Table

GAME = Item(b"game " * 2000, 1, 0)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "our games? 100%" / "party.sqlite3"


@pytest.fixture
def store(path):
    store = SqliteStore(path)
    store.write("game", GAME, None)
    return store


def failure(call, *arguments):
    with pytest.raises(StoreError) as caught:
        call(*arguments)
    return caught.value


def set_aside(path):
    return list(path.parent.glob("party-damaged-*.sqlite3"))


DAMAGE = {
    "another kind of file": lambda data: b"a shopping list, " * 20,
    "cut short": lambda data: data[: len(data) // 2],
    "pages overwritten": lambda data: data[:4096] + random.Random(1).randbytes(len(data) - 4096),
    "schema garbled": lambda data: data.replace(b"CREATE TABLE", b"CREATE \xff\xfeBLE"),
    "a column lost": lambda data: data.replace(b"revision TEXT", b"revisiom TEXT"),
}


@pytest.mark.parametrize("is_running", [False, True])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_whole_and_the_next_run_starts_afresh(
    store, path, damage, is_running
):
    damaged = DAMAGE[damage](path.read_bytes())
    path.write_bytes(damaged)
    error = failure(lambda: (store if is_running else SqliteStore(path)).read("game"))
    [aside] = set_aside(path)
    assert (error.cause, aside.read_bytes()) == ("damaged", damaged)
    assert f"set aside as {aside.name}" in str(error)
    assert SqliteStore(path).read("game") is None


def test_every_caller_hears_of_the_damage_and_a_second_file_does_not_replace_the_first(store, path):
    for content in (b"first " * 50, b"second " * 50):
        path.write_bytes(content)
        assert [failure(store.read, "game").cause for _ in range(2)] == ["damaged"] * 2
    assert {aside.read_bytes()[:5] for aside in set_aside(path)} == {b"first", b"secon"}


def test_a_deleted_file_can_be_put_back(store, path):
    kept = path.rename(path.with_name("bin"))
    for error in (failure(store.read, "game"), failure(store.write, "new", GAME, None)):
        assert error.cause == "deleted"
        assert "Put it back, or run Prediction Party again" in str(error)
    assert not path.exists()
    kept.rename(path)
    assert store.read("game") == GAME


def test_a_deleted_folder_is_made_again_on_the_next_run(store, path):
    path.unlink()
    path.parent.rmdir()
    assert failure(store.read, "game").cause == "deleted"
    assert SqliteStore(path).read("game") is None


def test_a_full_disk_loses_nothing_and_saving_resumes_when_there_is_room(store, path, monkeypatch):
    connect = sqlite3.connect

    def with_no_room(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA max_page_count = 1")
        return db

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", with_no_room)
        error = failure(store.write, "more", GAME, None)
        assert SqliteStore(path).read("game") == GAME
    assert error.cause == "disk_full"
    assert "the disk is full. Free some space" in str(error)
    store.write("more", GAME, None)
    assert not set_aside(path)


@pytest.mark.parametrize(
    ("mishap", "told"),
    [(Path.unlink, "has been deleted"), (lambda path: path.write_text("x" * 200), "set it aside")],
)
def test_players_hear_the_cause_in_mid_game_and_a_backup_brings_the_game_back(path, mishap, told):
    table = Table(store=SqliteStore(path)).starts_funny()
    before, backup = table.view, path.read_bytes()
    mishap(path)
    assert told in table.says("A")
    path.write_bytes(backup)
    assert table.view == before


def test_a_folder_that_cannot_be_made_is_named(path):
    path.parent.write_text("a file")
    error = failure(SqliteStore, path)
    assert (error.cause, "--data" in str(error)) == ("unwritable", True)


def test_a_locked_file_is_not_taken_for_a_damaged_one(store, path, monkeypatch):
    monkeypatch.setattr("skill.store.sqlite.CALL_SECONDS", 0.02)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert failure(store.read, "game").cause == "unavailable"
    assert store.read("game") == GAME
