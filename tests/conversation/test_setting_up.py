import pytest

from tests.support.bot import CROWD, NAMES
from tests.support.table import FAMILY, Table


@pytest.fixture
def naming(table):
    table.opens()
    table.says("funny you should ask")
    return table


def test_names_in_one_breath_are_read_back(naming):
    assert "Maya, Leo, Priya and Sam" in naming.says("Maya, Leo, Priya and Sam")
    naming.says("yes", "um, it's Priya")
    assert (naming.names, naming.view["turn"]) == (FAMILY, "Sam")


def test_names_one_at_a_time(naming):
    assert "Maya so far" in naming.says("Maya")
    naming.says("Leo", "no", "Priya", "and Sam", "that's everyone")
    assert (naming.names, naming.asking) == (FAMILY, ("shortest", None))


@pytest.mark.parametrize(
    ("correction", "names"),
    [
        ("no I said Leon", ["Maya", "Leon", "Priya"]),
        ("change Leo to Theo", ["Maya", "Theo", "Priya"]),
        ("remove Leo", ["Maya", "Priya"]),
        ("add Grandma Jo", ["Maya", "Leo", "Priya", "Grandma Jo"]),
        ("no, Priya, Maya and Leo", ["Priya", "Maya", "Leo"]),
        ("no, it's Theo, not Leo", ["Maya", "Theo", "Priya"]),
        ("not Leo, Theo", ["Maya", "Theo", "Priya"]),
        ("Leo's name is Theo", ["Maya", "Theo", "Priya"]),
        ("without Leo", ["Maya", "Priya"]),
        ("no, we forgot Li Wei", ["Maya", "Leo", "Priya", "Li Wei"]),
        ("no way", ["Maya", "Leo", "Priya"]),
        ("Maya Leo is one person", ["Maya Leo", "Priya"]),
        ("undo", []),
    ],
)
def test_the_list_takes_corrections(naming, correction, names):
    naming.says("Maya, Leo and Priya", correction)
    assert naming.names == names


@pytest.mark.parametrize(
    ("words", "game", "length"),
    [
        ("the first one", "funny_you_should_ask", "normal"),
        ("number two", "cheese_touch", "normal"),
        ("um, quick cheese touch", "cheese_touch", "quick"),
    ],
)
def test_ways_to_pick_a_game(table, words, game, length):
    table.opens()
    table.says(words)
    assert (table.party.game, table.party.length) == (game, length)


def test_me_is_no_name_unless_it_sounds_like_one(naming):
    other = naming.copy()
    assert "I need the name" in naming.says("Maya and Sam", "yes", "I am")
    assert "Mee" in other.says("Mee and Sam", "yes", "me")


def test_a_double_name_can_be_split(naming):
    naming.says("Mary Jane and Leo", "Mary and Jane are two people")
    assert naming.names == ["Mary", "Jane", "Leo"]


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("Zoë, R&B and José 🎉", ["Zoë", "R&B", "José"]),
        ("Will May Bea and Dee", ["Will", "May", "Bea", "Dee"]),
        ("Grandma Jo, Uncle Raj and O'Neil", ["Grandma Jo", "Uncle Raj", "O'Neil"]),
    ],
)
def test_unusual_names_simply_work(naming, said, names):
    assert names[1] in naming.says(said, "yes", names[0])
    assert (naming.names, naming.asking[0]) == (names, "prediction")


@pytest.mark.parametrize(
    ("said", "problem"),
    [
        (" and ".join([*CROWD, "Zoe"]), "25 people"),
        ("Leo and Wolfeschlegelsteinhausenbergerdorff", "too long"),
        ("Maya " * 70, "more than I can take in"),
        ("🎉", "didn't catch"),
    ],
)
def test_what_cannot_be_seated_is_named_and_changes_nothing(naming, said, problem):
    assert problem in naming.says(said)
    assert (naming.names, naming.asking) == ([], ("players", None))


@pytest.mark.parametrize(("twin", "problem"), [("Sean", "already have"), ("Shawn", "sound alike")])
def test_a_name_like_another_is_asked_for_a_nickname_and_keeps_its_seat(naming, twin, problem):
    assert problem in naming.says(f"Sean, Leo, {twin} and Maya")
    naming.says("Tiger")
    assert naming.names == ["Sean", "Leo", "Tiger", "Maya"]


@pytest.mark.parametrize(("twin", "seated"), [("Sean", 2), ("Shawn", 3)])
def test_with_no_nickname_only_a_different_name_is_kept(naming, twin, seated):
    naming.says(f"Sean, Leo and {twin}", "never mind")
    assert (len(naming.names), naming.asking[0]) == (seated, "everyone")


def test_a_length_costs_no_extra_question():
    def board(*words):
        table = Table()
        table.opens()
        table.says(*words, "Ana and Ben", "yes", "Ana")
        return len(table.view["board"])

    quick, long = (board(f"a {n} game of funny you should ask") for n in ("quick", "long"))
    assert quick < board("funny you should ask") < long


def test_the_length_can_change_until_someone_answers(table):
    normal = len(table.starts_funny().view["board"])
    table.says("a quick game")
    assert len(table.view["board"]) < normal
    assert "Are you sure?" in table.says("B", "a long game")


def test_asking_for_cheese_touch_goes_straight_to_it_with_the_same_roster(table):
    table.starts_funny().says("spilled coffee", "yes", "stop")
    assert "Maya, Leo, Priya and Sam" in table.says("ask prediction party to play cheese touch")
    table.says("yes", "Leo", "Maya")
    view = table.view
    assert (view["game"], view["turn"], view["cheese"]) == ("cheese_touch", "Leo", "Maya")


@pytest.mark.parametrize(
    ("count", "problem", "fix"), [(2, "at least 3", "add Zoe"), (7, "at most 6", "remove Ben")]
)
def test_the_wrong_number_for_cheese_touch_is_offered_a_way_on(table, count, problem, fix):
    table.opens()
    assert problem in table.says("cheese touch", " and ".join(NAMES[:count]), "yes")
    switched = table.copy()
    switched.says("yes")
    assert switched.asking[0] == "shortest"
    table.says(fix)
    assert table.asking[0] == "youngest"


def test_movers_are_dealt_out_and_can_be_swapped(table):
    table.starts_cheese().says("Sam wants to be Greg")
    movers = {player.name: player.piece_name for player in table.sees.players}
    assert movers == {"Maya": "Rowley", "Leo": "Rodrick", "Priya": "Manny", "Sam": "Greg"}


@pytest.mark.parametrize("word", ["rematch", "yes"])
def test_a_rematch_takes_one_word(table, word):
    table.starts_funny().says("move Sam forward 50", word)
    assert (table.asking[0], set(table.spaces.values())) == ("prediction", {0})
