"""The store for a game on one computer."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from skill.store.deadline import seconds_left
from skill.store.items import Conflict, Item, StoreError
from skill.store.local_faults import Faults

_SCHEMA = """
CREATE TABLE IF NOT EXISTS items (
    id TEXT PRIMARY KEY,
    body BLOB NOT NULL,
    format INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    attached TEXT NOT NULL,
    revision TEXT NOT NULL
)"""
_COLUMN_TYPES: tuple[type[Any], ...] = (bytes, int, int, str, str)
CALL_SECONDS = 2.0


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._faults = Faults(path)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self._faults.of_folder(error) from error
        with self._connection(may_create=True) as db:
            db.execute(_SCHEMA)
            is_sound = db.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
        if not is_sound:
            raise self._faults.set_aside()
        # A full disk must not keep anyone from reading what they have.
        with suppress(StoreError), self._connection() as db:
            db.execute("DELETE FROM items WHERE expires BETWEEN 1 AND ?", (time.time(),))

    def read(self, key: str) -> Item | None:
        with self._connection() as db:
            row = db.execute(
                "SELECT body, format, expires, attached, revision FROM items WHERE id = ?", (key,)
            ).fetchone()
        if row is None:
            return None
        # A column can hold any type, whatever it was declared as. A wrong one reads as blank.
        body, format_, expires, attached, revision = (
            value if isinstance(value, kind) else kind()
            for value, kind in zip(row, _COLUMN_TYPES, strict=True)
        )
        return Item(body, format_, expires, tuple(attached.split()), revision)

    def write(self, key: str, item: Item, replacing: Item | None) -> None:
        values = (item.body, item.format, item.expires, " ".join(item.attached), item.revision, key)
        with self._connection() as db:
            if replacing is None:
                written = db.execute(
                    "INSERT OR IGNORE INTO items (body, format, expires, attached, revision, id)"
                    " VALUES (?, ?, ?, ?, ?, ?)",
                    values,
                )
            else:
                written = db.execute(
                    "UPDATE items SET body = ?, format = ?, expires = ?, attached = ?, revision = ?"
                    " WHERE id = ? AND revision = ?",
                    (*values, replacing.revision),
                )
            if not written.rowcount:
                raise Conflict(key)

    def delete(self, key: str) -> None:
        with self._connection() as db:
            db.execute("DELETE FROM items WHERE id = ?", (key,))

    @contextmanager
    def _connection(self, may_create: bool = False) -> Iterator[sqlite3.Connection]:
        """A connection for each call, so that any thread or process may share the file."""
        # A write may wait for a lock twice: to begin, and to commit.
        lock_wait = seconds_left(CALL_SECONDS) / 2
        # A file that vanishes in mid-game is not made again, so that it can still be put back.
        address = f"{self._path.absolute().as_uri()}?mode={'rwc' if may_create else 'rw'}"
        try:
            with closing(sqlite3.connect(address, timeout=lock_wait, uri=True)) as db, db:
                db.text_factory = lambda text: text.decode(errors="replace")
                # Forgotten names must not linger in the file's free pages.
                db.execute("PRAGMA secure_delete = ON")
                yield db
        # SQLite's own message can quote the bytes of a damaged file.
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._faults.of_file(error, was_there=not may_create) from error
