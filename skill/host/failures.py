"""Logging what went wrong. Logs hold no names or answers, so most errors give only their type."""

import logging

# template.yaml's alarm counts the log lines that hold this word.
ERROR_MARK = "SKILL_ERROR"


def log_failure(where: object, what: object) -> None:
    logging.getLogger("skill").error("%s %s: %s", ERROR_MARK, where, what)
