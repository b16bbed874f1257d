"""Putting together a question that is spread over lines: wrapped, or under a shared opening."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from skill.cards.importing.errors import MAX_CARDS, MAX_QUESTION, Refusal, quoted
from skill.cards.importing.rows import Row, asks, is_finished
from skill.cards.importing.vocabulary import Vocabulary

_MOST_LINES = 6
# For titles, openings and lines that ran over.
_SPARE_LINES = 500
# Fewer words than this at the top of a list are more likely a title than a line that ran over.
_WORDS_IN_FULL_LINE = 5
_WORDS_IN_SCENE = 7


def mended(rows: Sequence[Row], words: Vocabulary) -> list[Row]:
    if len(rows) > MAX_CARDS + _SPARE_LINES:
        raise Refusal("too_many_cards", limit=MAX_CARDS)
    return list(_unwrapped(_whole_items(list(_completed(rows, words))), words))


def _completed(rows: Sequence[Row], words: Vocabulary) -> Iterator[Row]:
    """Under "Have you ever...", the line "been sailing" is a whole question."""
    stem = ""
    for row in rows:
        text = _lone_text(row)
        grammar = words.grammar_of(text)
        if grammar.is_only("stems", text):
            stem = text.rstrip(" .…:?!_")
        elif grammar.is_only("titles", text):
            stem = ""
        elif stem and text and grammar.kind(text) in ("fragment", "unclear"):
            ending = text.lstrip(" .…").rstrip(" .,;?")
            ending = re.sub(r"^\w(?=[^\WA-Z])", lambda letter: letter[0].lower(), ending)
            is_half = words.grammar_of(stem).opens("either_or", stem) and not grammar.has(
                "or", text
            )
            fault = Refusal("one_choice", text=quoted(text)) if is_half else None
            yield replace(row, cells=(f"{stem} {ending}?",), mending="completed", fault=fault)
        else:
            yield row


def _whole_items(rows: Sequence[Row]) -> list[Row]:
    """Where bullets or blank lines set every question apart, an item's lines are one question."""
    has_bullets = any(row.has_bullet for row in rows)
    items: list[list[Row]] = []
    for row in rows:
        if items and _follows(items[-1][-1], row) and not row.has_bullet:
            items[-1].append(row)
        else:
            items.append([row])

    def is_one_question(item: Sequence[Row]) -> bool:
        *before, last = map(_lone_text, item)
        # A short line over a question may be its heading.
        is_prose = all(len(text.split()) >= _WORDS_IN_FULL_LINE for text in before)
        is_item = item[0].has_bullet == has_bullets and len(item) <= _MOST_LINES
        return is_item and is_prose and asks(last) and not any(map(asks, before))

    if len(items) < 2 or not (has_bullets or all(map(is_one_question, items))):
        return list(rows)
    return [row for item in items for row in ([_joined(item)] if is_one_question(item) else item)]


def _unwrapped(rows: Sequence[Row], words: Vocabulary) -> Iterator[Row]:
    index = 0
    while index < len(rows):
        lines = _up_to_a_stop(rows[index : index + _MOST_LINES])
        first, *rest = map(_lone_text, lines)
        if rest and _runs_on(first, rest, words):
            yield _joined(lines)
            index += len(lines)
        elif rest and _may_run_on(first, rest[0], words):
            yield replace(lines[0], fault=Refusal("maybe_wrapped", text=quoted(first)))
            index += len(lines)
        elif _sets_the_scene(rows[index : index + 2], words):
            yield replace(lines[0], fault=Refusal("maybe_wrapped", text=quoted(first)))
            index += 1
        else:
            yield lines[0]
            index += 1


def _up_to_a_stop(rows: Sequence[Row]) -> Sequence[Row]:
    """The lines as far as the end of a sentence, or the first alone if none is in reach."""
    for count, row in enumerate(rows, 1):
        if count > 1 and (row.has_bullet or not _follows(rows[count - 2], row)):
            break
        if is_finished(_lone_text(row)) or "?" in _lone_text(row):
            return rows[:count]
    return rows[:1]


def _runs_on(first: str, rest: Sequence[str], words: Vocabulary) -> bool:
    grammar = words.grammar_of(" ".join([first, *rest]))
    if not all(text[0].islower() for text in rest):
        return False
    if grammar.kind(first) == "fragment":
        return first.endswith(",") or (first[0].isupper() and _is_full_line(first))
    return not any(grammar.opens(key, text) for text in rest for key in ("yes_or_no", "open"))


def _may_run_on(first: str, second: str, words: Vocabulary) -> bool:
    grammar = words.grammar_of(f"{first} {second}")
    if grammar.kind(first) == "fragment":
        return _is_full_line(first) and grammar.kind(second) in ("fragment", "unclear")
    is_tail = asks(second) and grammar.kind(second) == "statement"
    changes_case = first[0].isupper() and second[0].islower()
    return changes_case or grammar.kind(second) in ("fragment", "unclear") or is_tail


def _sets_the_scene(pair: Sequence[Row], words: Vocabulary) -> bool:
    """Whether a long statement stands over a question as short as "Do you help?"."""
    if len(pair) < 2 or pair[1].has_bullet or not _follows(*pair):
        return False
    scene, question = map(_lone_text, pair)
    is_scene = scene.endswith(".") and len(scene.split()) > _WORDS_IN_SCENE
    is_short = asks(question) and len(question.split()) <= _WORDS_IN_FULL_LINE
    return (
        is_scene and is_short and words.grammar_of(scene).kind(scene) in ("statement", "fragment")
    )


def _is_full_line(text: str) -> bool:
    return len(text.split()) >= _WORDS_IN_FULL_LINE


def _follows(above: Row, row: Row) -> bool:
    """Only lines of text wrap. A workbook's rows have no line number."""
    return bool(row.line == above.line + 1 and _lone_text(above) and _lone_text(row))


def _lone_text(row: Row) -> str:
    if len(row.cells) != 1 or row.fault or len(text := row.cells[0]) > MAX_QUESTION:
        return ""
    # A comma at the end of a line was taken for the start of an empty column.
    return f"{text}," if row.source.strip() == f"{text}," and not is_finished(text) else text


def _joined(rows: Sequence[Row]) -> Row:
    if len(rows) == 1:
        return rows[0]
    text = " ".join(map(_lone_text, rows))
    return replace(rows[0], cells=(text,), source=text, mending="unwrapped")
