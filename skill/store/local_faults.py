"""What has gone wrong with the local file of saved games, and the way forward."""

import errno
import secrets
import shutil
import sqlite3
import threading
import time
from contextlib import suppress
from pathlib import Path

from skill.store.items import StoreError

# The last is how a missing table or column is reported.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
# A quota or a limit on a file's size shows only as a failed write.
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC)
_NO_ACCESS = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM)
_ELSEWHERE = "or choose another folder with --data."


class Faults:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._aside: Path | None = None
        self._moving = threading.Lock()

    def of_folder(self, error: OSError) -> StoreError:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return self._disk_full()
        return self._unwritable(f"cannot use the folder {self._path.parent}: {error.strerror}")

    def of_file(self, error: Exception, was_there: bool) -> StoreError:
        code = getattr(error, "sqlite_errorcode", 0)
        # The low byte is the kind of error, and the rest is its detail.
        kind = code & 0xFF
        with self._moving:
            if was_there and self._is_gone():
                return self._gone()
        if kind in _DAMAGE or isinstance(error, UnicodeDecodeError):
            return self.set_aside()
        if code in _NO_ROOM or (kind == sqlite3.SQLITE_CANTOPEN and self._has_no_room()):
            return self._disk_full()
        if kind in _NO_ACCESS:
            return self._unwritable(f"cannot use {self._path}: {error}")
        return StoreError(f"cannot use {self._path}: {error}")

    def set_aside(self) -> StoreError:
        """Give a damaged file a name of its own, so that nothing is ever written over it."""
        mark = f"{time.strftime('%Y-%m-%d')}-{secrets.token_hex(4)}"
        aside = self._path.with_stem(f"{self._path.stem}-damaged-{mark}")
        # FileNotFoundError: another thread or process has just moved it, or it has no journal.
        try:
            with self._moving, suppress(FileNotFoundError):
                self._aside = self._path.rename(aside)
                Path(f"{self._path}-journal").rename(f"{aside}-journal")
        except OSError as error:
            problem = f"{self._path} is damaged, and cannot be set aside: {error.strerror}"
            return self._unwritable(problem)
        return self._gone()

    def _is_gone(self) -> bool:
        try:
            return not self._path.stat().st_size
        except OSError as error:
            return isinstance(error, FileNotFoundError)

    def _has_no_room(self) -> bool:
        try:
            return not shutil.disk_usage(self._path.parent).free
        except OSError:
            return False

    def _gone(self) -> StoreError:
        afresh = "or run Prediction Party again to start afresh."
        if self._aside is None:
            return StoreError(f"{self._path} has been deleted. Put it back, {afresh}", "deleted")
        return StoreError(
            f"{self._path} is damaged, so it has been set aside as {self._aside.name}. "
            f"Put a backup in its place, {afresh}",
            "damaged",
        )

    def _disk_full(self) -> StoreError:
        problem = f"cannot save to {self._path}: the disk is full"
        return StoreError(f"{problem}. Free some space and try again, {_ELSEWHERE}", "disk_full")

    def _unwritable(self, problem: str) -> StoreError:
        return StoreError(f"{problem}. Check who may write there, {_ELSEWHERE}", "unwritable")
