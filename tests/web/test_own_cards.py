"""A family's own cards, typed or uploaded at the table or from a seated phone."""

import pytest

from skill.cards.importing import MAX_BYTES
from skill.web.cards import CARDS_SHOWN
from skill.web.table.routes import local_site
from tests.support.table import Table
from tests.support.web import PHONES_URL, seat_phones

CARD = {"question": "Who <b>hid</b> the remote & why?", "options": ["the dog", "Grandpa"]}
SHEET = "Question;Option A;Option B\nWhich café?;the near one;the far one\n".encode("cp1252")


@pytest.fixture
def table():
    return Table(phones_url=PHONES_URL).starts_funny()


@pytest.fixture(params=["table", "phone"])
def cards(request, table):
    """Calls the route for cards as the table's page does, or as a phone does."""
    return at_the_table(table) if request.param == "table" else on_the_phone_of(table, "Sam")


def at_the_table(table):
    return _calling(local_site(table.app).test_client(), "/table/cards")


def on_the_phone_of(table, name):
    return _calling(seat_phones(table, name)[0].client, "/phone/cards")


def listed(name, size, may_change=True):
    return {"name": name, "size": size, "may_change": may_change}


def questions(reply):
    return [card["question"] for card in reply.json["cards"]]


def _calling(client, path):
    return lambda verb, body=None, **query: client.open(
        path,
        method=verb,
        query_string=query,
        **{"json" if verb in ("POST", "PATCH") else "data": body},
    )


def test_a_typed_card_is_soon_dealt_and_read_out_as_typed(table, cards):
    assert cards("POST", CARD).json["decks"] == [listed("Typed cards", 1)]
    table.says("play our cards")
    assert any(CARD["question"] in table.says("skip this card") for _ in range(6))


def test_typing_a_card_does_not_disturb_the_open_question(table, cards):
    cards("POST", CARD)
    table.says("b")
    assert table.predictions == {"Priya": "B"}


def test_an_upload_is_a_deck_named_after_its_file_until_it_is_removed(cards):
    assert cards("PUT", SHEET, file="Paris.csv").json["decks"] == [listed("Paris", 1)]
    assert cards("DELETE", deck="Paris").json["decks"] == []
    assert cards("DELETE", deck="Paris").status_code == 422


def test_a_bad_row_is_named_and_nothing_is_kept(cards):
    refusal = cards("PUT", SHEET + b"Tea or coffee?;tea;\n", file="Paris.csv")
    assert refusal.status_code == 422
    assert "row 3" in refusal.json["error"].lower()
    assert cards("GET").json["decks"] == []


@pytest.mark.parametrize(
    "change", [{"question": " "}, {"question": "x" * 201}, {"options": ["one"]}, {"deck": "snap"}]
)
def test_a_card_that_cannot_be_played_is_refused(cards, change):
    assert cards("POST", CARD | change).status_code == 422


@pytest.mark.parametrize(("body", "file"), [(b"", "a.csv"), (b"PK\3\4", "a.xlsx"), (SHEET, "")])
def test_a_file_that_cannot_be_a_deck_is_refused(cards, body, file):
    assert cards("PUT", body, file=file).status_code == 422


def test_an_upload_may_be_two_megabytes_and_no_more(cards):
    assert cards("PUT", SHEET + b"\n" * 20_000, file="a.csv").status_code == 200
    refusal = cards("PUT", b"\n" * (MAX_BYTES + 1), file="a.csv")
    assert refusal.status_code == 413
    assert "2 MB" in refusal.json["error"]


def test_a_card_can_be_seen_corrected_and_removed(cards):
    for question in ("One?", "Tow?", "Three?"):
        ids = [card["id"] for card in cards("POST", CARD | {"question": question}).json["cards"]]
    fixed = cards("PATCH", {"question": "Two?"}, deck="Typed cards", card=ids[1])
    assert questions(fixed) == ["One?", "Two?", "Three?"]
    assert questions(cards("DELETE", deck="Typed cards", card=ids[0])) == ["Two?", "Three?"]
    # A page that has fallen behind cannot hit the card that has moved into the place.
    assert cards("DELETE", deck="Typed cards", card=ids[0]).json["reason"] == "card_is_gone"
    for card in cards("GET", deck="typed CARDS").json["cards"]:
        left = cards("DELETE", deck="Typed cards", card=card["id"])
    assert left.json["decks"] == []


def test_a_long_deck_is_listed_a_page_at_a_time(cards):
    written = [f"Is {n} lucky?" for n in range(2 * CARDS_SHOWN + 1)]
    cards("PUT", "\n".join(["question", *written]).encode(), file="Luck.csv")
    pages = [questions(cards("GET", deck="Luck", page=page)) for page in (1, 2, 3, 99)]
    assert [*pages[0], *pages[1], *pages[2]] == written
    assert pages[3] == pages[2]


@pytest.mark.parametrize(
    ("question", "options", "is_duplicate"),
    [
        ("which CAFÉ", ["The far one!", "neither"], True),
        ("Which café?", ["the blue one", "the red one"], False),
        ("Which bar?", ["the near one", "the far one"], False),
    ],
)
def test_a_duplicate_is_warned_of_with_its_deck(cards, question, options, is_duplicate):
    cards("PUT", SHEET, file="Paris.csv")
    notes = cards("POST", {"question": question, "options": options}).json["notes"]
    assert notes == [f"A duplicate: “{question}” is also in “Paris”."] * is_duplicate


@pytest.mark.parametrize(
    ("clash", "sizes"),
    [
        ("", {"Typed cards": 2}),
        ("replace", {"typed CARDS": 1}),
        ("keep_both", {"Typed cards": 2, "typed CARDS (2)": 1}),
    ],
)
def test_an_upload_replaces_a_deck_only_when_told_to(cards, clash, sizes):
    cards("POST", CARD)
    cards("POST", {"question": "Tea?"})
    reply = cards("PUT", SHEET, file="typed CARDS.csv", clash=clash)
    assert reply.json.get("reason") == (None if clash else "name_is_taken")
    assert {deck["name"]: deck["size"] for deck in cards("GET").json["decks"]} == sizes


def test_how_a_file_was_read_is_reported(cards):
    reply = cards("PUT", b"Would you rather fly or swim?\n", file="Rather.txt").json
    assert reply["cards"][0]["options"] == ["fly", "swim"]
    assert reply["notes"]


def test_a_phone_changes_only_what_it_added_and_the_table_anything(table):
    host, sam, leo = at_the_table(table), *(on_the_phone_of(table, n) for n in ("Sam", "Leo"))
    leo("PUT", SHEET, file="Paris.csv")
    for caller, question in ((host, "Ours?"), (leo, "Leo's?"), (sam, "Sam's?")):
        seen = caller("POST", {"question": question}).json
    assert [card["may_change"] for card in seen["cards"]] == [False, False, True]
    assert seen["decks"] == [listed("Paris", 1, False), listed("Typed cards", 3, False)]

    before = dict(table.store.items)
    for card in seen["cards"][:2]:
        for verb in ("PATCH", "DELETE"):
            refused = sam(
                verb, CARD if verb == "PATCH" else None, deck="Typed cards", card=card["id"]
            )
            assert refused.json["reason"] == "not_yours"
    for name in ("Paris", "Typed cards"):
        assert sam("DELETE", deck=name).json["reason"] == "not_yours"
        assert sam("PUT", SHEET, file=f"{name}.csv", clash="replace").status_code == 422
    assert table.store.items == before

    edited = host("PATCH", CARD, deck="Typed cards", card=seen["cards"][2]["id"]).json["cards"][2]
    assert questions(sam("DELETE", deck="Typed cards", card=edited["id"])) == ["Ours?", "Leo's?"]
    assert host("DELETE", deck="Paris").status_code == 200
