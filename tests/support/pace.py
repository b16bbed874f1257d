"""Counts Alexa's words and remarks. `python -m tests.support.pace` prints the figures."""

import random
from statistics import mean

from tests.support.bot import NAMES
from tests.support.table import FAMILY, Table


def own_words_a_card(table, seed, names=FAMILY, by_option=False):
    """Players who are right half the time give all their predictions in one breath, or by option.

    A card's question and options are left out once each, so Alexa's echoes count as her own, and
    so do its comebacks.
    """
    chance, counts = random.Random(seed), []
    table.starts_funny(names, card=None)
    while not table.view["over"]:
        view, said = table.view, [table.played.speech]
        what, options = view["asking"]["what"], view["asking"]["options"]
        if what == "tie":
            counts[-1] += len(table.played.speech.split())
            table.says(options[0])
            continue
        if what == "laughed":
            table.says(chance.choice(options))
        else:
            letters = "ABCD"[: len(options)]
            truth = chance.choice(letters)
            wrong = letters.replace(truth, "")
            guesses = [truth if chance.random() < 0.5 else chance.choice(wrong) for _ in names[1:]]
            said += _calls(table, guesses) if by_option else [table.says(", ".join(guesses))]
            assert table.asking[0] == "answer"
            table.says(truth)
        card = view["card"]
        read_out = [] if card["options"] == ["yes", "no"] else card["options"]
        counts.append(
            len(" ".join(said).split()) - len(" ".join([card["text"], *read_out]).split())
        )
    return counts


def _calls(table, guesses):
    party = table.party
    guessed = dict(zip(map(party.speakers.get, party.state.predictors), guesses, strict=True))
    for letter in "ABCD":
        if table.asking[0] == "prediction":
            yield table.says(" and ".join(n for n in guessed if guessed[n] == letter) or "nobody")


def remarks_made(table):
    """For each reveal that the game's story still holds, its kind of remark, or ""."""
    return [moment.remark for moment in table.party.story.in_order]


if __name__ == "__main__":
    for names, by_option in ((FAMILY, False), (NAMES, False), (NAMES, True)):
        tables = [Table(seed) for seed in range(40)]
        games = [mean(own_words_a_card(t, n, names, by_option)[3:]) for n, t in enumerate(tables)]
        share = mean(bool(kind) for table in tables for kind in remarks_made(table))
        print(
            f"{len(names)} players, {'by option' if by_option else 'in one breath'}: "
            f"{mean(games):.1f} words a card from the fourth, {max(games):.1f} in the wordiest "
            f"game; a remark at {share:.0%} of reveals"
        )
