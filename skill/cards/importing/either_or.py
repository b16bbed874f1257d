"""Finding the options that a question holds in its own words: "Would you rather X or Y?"."""

import re
from collections.abc import Sequence

from skill.cards.importing.errors import Refusal, quoted
from skill.cards.importing.grammar import Grammar

_EDGES = " ,;:.…?!¿¡–—"
_LEAD_IN = re.compile(r":\s|\s[-–—]\s|—|\.\.\.|…")
_COMMA = re.compile(r",(?!\d{3}\b)")
_LETTERED = re.compile(r"(.*?)(?<!\w)\(?[Aa1][.:)] (.+?),? (\S+) \(?[Bb2][.:)] (.+)")
# The words in "Tea or coffee?"
_BAREST = 3


def either_or(text: str, grammar: Grammar) -> tuple[str, list[str]] | None:
    """The question and its options, if it offers any. Refuses if they cannot be told apart."""
    lettered = _LETTERED.fullmatch(text)
    if lettered and grammar.is_only("or", lettered[3]):
        question = lettered[1].strip() or grammar.question_for_choices
        return question, [bare_choice(lettered[part], grammar) for part in (2, 4)]
    for sentence in re.findall(r"[^?]+\??", text):
        if not grammar.has("or", sentence):
            continue
        offer = _offer(sentence.strip(), grammar).strip(_EDGES)
        if cuts := _cuts(offer, grammar):
            return text, [bare_choice(part, grammar) for part in _split(offer, cuts, grammar)]
    return None


def bare_choice(text: str, grammar: Grammar) -> str:
    """Without the "would you rather" or the "or" that leads up to it."""
    text = text.strip(_EDGES)
    for key in ("or", "either_or"):
        if opening := grammar.pattern(key).match(text):
            text = text[opening.end() :].strip(_EDGES) or text
    return text


def _offer(sentence: str, grammar: Grammar) -> str:
    """The part of a sentence in which an "or" would stand between options."""
    kind, stems = grammar.kind(sentence), grammar.pattern("either_or")
    # "Who would you rather meet, X or Y?" has more words to come before its options.
    if stem := (stems.match if kind == "open" else stems.search)(sentence.lstrip("¿")):
        return stem.string[stem.end() :]
    *lead, last = _LEAD_IN.split(sentence)
    if lead and grammar.kind(last) in ("unclear", "fragment"):
        return last
    if lead:
        return _offer(last, grammar)
    if kind == "open":
        # Without a word of comparison it may be "What is your favourite book, film or song?".
        compared = grammar.pattern("comparing").search(sentence)
        return sentence[compared.end() :].partition(",")[2] if compared else ""
    if kind in ("unclear", "fragment") or len(sentence.split()) == _BAREST:
        # "Been to Rome or Paris?" has lost its "Have you". "Fried egg or toast?" has not.
        is_lopsided = len(grammar.pattern("or").split(sentence)[0].split()) >= _BAREST
        return "" if is_lopsided and grammar.opens("fragment", sentence) else sentence
    return _asked_twice(sentence, grammar) if kind == "yes_or_no" else ""


def _asked_twice(sentence: str, grammar: Grammar) -> str:
    """The offer in "Do you fold, or do you scrunch?" or "Are you a lark or an owl?"."""
    sides = grammar.pattern("or").split(sentence)
    opening = grammar.pattern("yes_or_no")
    if len(sides) == 2 and all(opening.match(side) for side in sides):
        [between] = grammar.pattern("or").findall(sentence)
        return str(between).join(opening.sub("", side, count=1) for side in sides)
    being = grammar.pattern("are_you").match(sentence)
    if being and len(sides) == 2:
        offer = sentence[being.end() :]
        if grammar.opens("articles", offer) and grammar.opens("articles", sides[1]):
            return offer
    return ""


def _cuts(offer: str, grammar: Grammar) -> list[re.Match[str]]:
    return [
        cut
        for cut in grammar.pattern("or").finditer(offer)
        if cut.start() and offer[cut.start() - 1] in " ,.…" and offer[cut.end() :].strip(_EDGES)
        if not grammar.is_only("no_choice", offer[cut.end() :])
    ]


def _split(offer: str, cuts: Sequence[re.Match[str]], grammar: Grammar) -> list[str]:
    cuts = _likeliest(offer, cuts, grammar)
    edges = [0, *(edge for cut in cuts for edge in cut.span()), len(offer)]
    parts = [offer[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    first, *listed = _COMMA.split(parts[0].rstrip(" ,"))
    # In "rich, but lonely, or poor, but loved" the commas are inside the options.
    is_inside = _COMMA.search(parts[-1]) or any(grammar.opens("joining", item) for item in listed)
    if listed and not is_inside:
        is_list = parts[0].rstrip().endswith(",") or _are_alike([*listed, parts[-1]])
        if not is_list:
            raise Refusal("unclear_choices", text=quoted(offer))
        return [first, *listed, *parts[1:]]
    if len(parts) > 2 and not _are_alike(parts[1:]):
        raise Refusal("unclear_choices", text=quoted(offer))
    return parts


def _likeliest(
    offer: str, cuts: Sequence[re.Match[str]], grammar: Grammar
) -> Sequence[re.Match[str]]:
    """Of several "or"s, the one that the writer has marked out, if there is one."""
    first_word = offer.split()[0].casefold()
    for marked in (
        [cut for cut in cuts if cut[0].isupper()],
        [cut for cut in cuts if grammar.opens("either_or", offer[cut.end() :])],
        [cut for cut in cuts if offer[cut.end() :].casefold().startswith(f"{first_word} ")],
        [cut for cut in cuts if offer[: cut.start()].endswith(", ")],
        [cut for cut in cuts if not grammar.opens("no_choice", offer[cut.end() :])],
    ):
        if len(marked) == 1:
            return marked
    return cuts


def _are_alike(items: Sequence[str]) -> bool:
    """Whether they read as the items of one list: a word each, or all beginning the same way."""
    words = [item.casefold().split() or [""] for item in items]
    return all(len(item) == 1 for item in words) or len({item[0] for item in words}) == 1
