"""How fast the guest learns a player: `python -m benchmarks.guest`.

The players are simulated, and are not people. Each has a fixed leaning on every pair of traits, and
picks the option that suits it best, except for a share of cards on which it picks at random. Games
are played through the host against the real guest, one after another in one household.
"""

import random
from statistics import mean

from skill.cards.card import TRAITS
from skill.party import guest, moves
from tests.support.table import Table

PLAYERS = 100
BANDS = [(1, 5), (6, 10), (11, 15), (16, 20), (21, 40)]
WHIMS = {"Steady": 0.0, "Steady, but 1 in 4 on a whim": 0.25, "Random": 1.0}


def predictions(seed: int, whim: float, cards: int) -> list[tuple[bool, float]]:
    """For each card about the player: whether the guest was right, and its odds by chance."""
    chance, table = random.Random(seed), Table(seed)
    pairs = ((9, 0) if chance.random() < 0.5 else (0, 9) for _ in TRAITS[::2])
    tastes = tuple(count for pair in pairs for count in pair)
    table.sends(moves.Command(name="just_me", names=("Maya",)))
    found: list[tuple[bool, float]] = []
    while len(found) < cards:
        party, asking = table.party, table.sees.asking
        press = 0
        if asking.what == "answer":
            card = party.state.card
            options = range(len(card.options))
            press = chance.choice(
                options if chance.random() < whim else guest.favourites(card, tastes)
            )
            found.append((party.state.choices[party.guests[0]] == press, 1 / len(options)))
        table.sends(moves.Press(press), asking.id)
    return found


def main() -> None:
    print(
        f"{'Right, of cards about the player':<34}",
        *(f"{a}-{b}".rjust(6) for a, b in BANDS),
        "chance",
    )
    for name, whim in WHIMS.items():
        played = [predictions(seed, whim, BANDS[-1][1]) for seed in range(PLAYERS)]
        shares = (mean(right for each in played for right, _ in each[a - 1 : b]) for a, b in BANDS)
        by_chance = mean(odds for each in played for _, odds in each)
        print(f"{name:<34}", *(f"{share:6.0%}" for share in (*shares, by_chance)), flush=True)


if __name__ == "__main__":
    main()
