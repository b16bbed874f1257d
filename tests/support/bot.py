"""Players who know only what `play --json` tells them."""

import random
import re

FUNNY, CHEESE = "funny you should ask", "cheese touch"
NAMES = ["Ana", "Ben", "Carlos", "Dipti", "Elif", "Femi", "Grace", "Hiroshi"]
CROWD = [
    *NAMES,
    *("Ivan", "Jade", "Kofi", "Lucy", "Marcus", "Noor", "Oscar", "Priya", "Quentin", "Rosa"),
    *("Sven", "Tariq", "Ursula", "Vikram", "Wendy", "Yusuf"),
]
LONG_NAMES = [
    "Grandma Wilhelmina",
    "Uncle Bartholomew",
    "Oluwadamilareoluwaseun",
    "Venkatanarasimharajuvaripeta",
    "Aunt Maximiliana",
    "Christophorus-Konstantinos",
    "Grandpa Ferdinando",
    "Anastasiya-Przemysława",
]
THOUGHTS = ["pizza", "the pizza", "sprouts", "a big dog"]


def whispered(ssml):
    found = re.search(r'(?:name="whispered"|volume="x-soft")>(.*?)</', ssml)
    return found and found[1]


class Bot:
    def __init__(self, game=FUNNY, names=NAMES[:4], seed=0):
        self.game, self.names = game, names
        self.random = random.Random(seed)
        self.secret = None

    def answer(self, table, ssml=""):
        """What to say to the open question, given the table and the last thing that Alexa said."""
        self.secret = whispered(ssml) or self.secret
        what, options = table["asking"]["what"], table["asking"]["options"]
        match what:
            case "game":
                return self.game
            case "players":
                return (
                    " and ".join(self.names) if len(self.names) > 1 else f"just me, {self.names[0]}"
                )
            case "prediction" | "answer":
                return self.random.choice("ABCD"[: len(options)])
            case "word":
                return self.secret if self.secret and self.random.random() < 0.3 else "purply"
            case "thought" | "slip":
                return self.random.choice(THOUGHTS)
            case "laughed" | "tie" | "matches" | "guess" | "reveal" | "partner" | "same":
                return self.random.choice(options)
            case "challenge" | "target" | "author":
                return self.random.choice(options)
        return options[0] if options else "never mind"


def play_to_the_end(echo, table, game=FUNNY, names=NAMES[:4], seed=0):
    """Open the skill and play one game. `table` returns the room's view; the last is returned."""
    bot = Bot(game, names, seed)
    played = echo.open()
    if table()["over"]:
        played = echo.say(f"play {game}")
    for _ in range(3000):
        assert played.listening, (played.speech, played.faults)
        view = table()
        if view["over"]:
            return view
        played = echo.say(bot.answer(view, played.ssml))
    raise AssertionError(f"the game did not end: {played.speech}")
