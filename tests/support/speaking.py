"""Players who speak any language, from what its own folder says that people say."""

import random

from hassil import parse_sentence
from hassil.sample import sample_sentence

from skill.language.phrasing.grammar import listed
from skill.party.questions import party_question
from tests.support.bot import whispered

NAMES = ["Ana", "Bruno", "Lina", "Marco"]


def phrase(language, command, **slots):
    """The first way to say a command that has just these slots."""
    for template in language.commands[command]["samples"]:
        sample = " ".join(
            next(iter(sample_sentence(parse_sentence(template), expand_lists=False))).split()
        )
        if sample.count("{") == len(slots) and all(f"{{{slot}}}" in sample for slot in slots):
            return sample.format(**slots)
    raise AssertionError(f"{language.locale} has no way to say {command} with {list(slots)}")


class Speaker:
    def __init__(self, table, game, names=NAMES, seed=0):
        self.table, self.game, self.names = table, game, names
        self.language, self.random, self.secret = table.language, random.Random(seed), None

    def answer(self):
        asking, language = self.table.sees.asking, self.language
        self.secret = whispered(self.table.played.ssml) or self.secret
        if asking.what == "game":
            return language.names[self.game]
        if asking.what == "players" and len(self.names) == 1:
            return phrase(language, "just_me")
        if asking.box == "names" or asking.form == "name":
            return listed(self.names, language)
        if asking.call:
            callers = [self.table.sees.player(seat).up for seat in asking.callers]
            return listed(self.random.sample(callers, min(2, len(callers))), language)
        if asking.form == "guess":
            return self.secret if self.random.random() < 0.4 else self._word("adverbs", self.secret)
        if asking.box:
            return self.random.choice(["pizza", "sushi"])
        if asking.form == "option" and party_question(self.table.party).choices != ("yes", "no"):
            return self.random.choice("ABCD"[: len(asking.buttons)])
        is_setting_up = not self.table.party.state
        return (asking.buttons[0] if is_setting_up else self.random.choice(asking.buttons)).label

    def _word(self, deck, but):
        lines = self.language.files(f"cards/{deck}.txt")[-1].read_text("utf-8").splitlines()
        words = [line.split(" | ")[2].partition(" >> ")[0] for line in lines]
        return self.random.choice([word for word in words if word != but])

    def plays(self, between=lambda: None):
        """To the winner, with nothing that it says being missed."""
        self.table.opens()
        for _ in range(600):
            if self.table.sees.is_over:
                return self.table
            between()
            words = self.answer()
            self.table.says(words)
            assert not self.table.household.misses, (words, self.table.played.speech)
        raise AssertionError(f"the game did not end: {self.table.played.speech}")
