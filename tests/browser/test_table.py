"""The table's page: what it shows when, and what its controls do."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.family import play
from tests.browser.room import living_room
from tests.support.bot import CHEESE, FUNNY
from tests.support.pseudo_locale import LOCALE, english_in, locales_folder
from tests.support.table import FAMILY
from tests.support.web import cheese_challenge

PIECES = [(242, 61, 76), (47, 123, 245), (45, 184, 77), (255, 210, 31)]
ALL_WORDS = """[...document.querySelectorAll(":not(.initials, #language *)")]
  .flatMap((each) => [
    ...[...each.childNodes].map((node) => node.nodeType === Node.TEXT_NODE ? node.data : ""),
    ...["aria-label", "placeholder", "title", "alt"].map((name) => each.getAttribute(name)),
  ])
  .join(" ")"""
UNDER_THE_NOTICE = """[...document.querySelectorAll("button, input")]
  .filter((each) => {
    const [a, b] = [each, notice].map((box) => box.getBoundingClientRect());
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  })
  .map((each) => each.outerHTML)"""


def test_a_dictated_answer_does_not_stay_on_the_screen_beside_its_author(room, table):
    (leo,) = cheese_challenge(table, "who_said_what", "Leo")
    leo.answers("toast")
    table.says("ready", "ready")
    assert table.asking == ("slip", "Priya")
    screen = room.screen().begins().types("marmalade")
    assert table.asking == ("slip", "Sam")
    assert "marmalade" not in screen.source


def test_the_result_waits_for_alexa_on_the_table_and_on_phones(room, table):
    table.starts_funny().says("use phones", "everyone says b")
    sam, screen = room.phone("Sam"), room.screen(moving=True).begins()
    screen.stops_at("your phone")
    screen.presses(screen.button("your phone"))
    sam.shows("Listen to Alexa")
    assert table.spaces["Sam"] == 3
    assert set(screen.spaces.values()) == {0}
    assert screen[".verdicts .right b"].all_inner_texts() == ["Maya", "Priya", "Sam"]
    assert screen.barriers == []
    screen.carries_on()
    assert screen.spaces == table.spaces
    assert screen.page.evaluate("travels") > 0
    sam.shows(table.view["card"]["text"])


def test_a_just_kidding_card_is_drawn_as_a_real_one_until_she_says_so(room, table):
    table.starts_funny().plays_until("laughed")
    card = table.view["card"]
    table.says("undo")
    last_answer = table.transcript[-2][0]
    screen = room.screen().begins()
    screen.stops_at(re.split(r"[.!?]”? ", card["options"][-1])[-1])
    screen.types(last_answer)
    screen.until("(letPass(1), voice.stopped)")
    screen.shows(card["text"], ".face.question")
    assert screen[".option .words"].all_text_contents() == card["options"]
    assert screen[".stamp, #answers *"].count() == 0
    screen.carries_on()
    screen.shows("Just kidding", ".stamp")


def test_a_card_can_be_played_by_keyboard_with_a_screen_reader_and_no_motion(room, table):
    table.starts_funny()
    screen = room.screen()
    screen.page.evaluate("voice.installed = false")

    def tabs_to(label):
        for _ in range(12):
            screen.page.keyboard.press("Tab")
            if label in screen.page.evaluate("document.activeElement.textContent"):
                return screen.does(lambda: screen.page.keyboard.press("Enter"))
        pytest.fail(f"Tab never reached {label}")

    screen.shows("Carry on")
    for label in ("Carry on", *["your phone"] * 4):
        tabs_to(label)
        assert screen.page.evaluate("document.activeElement.id") == "hand"
    assert screen.spaces == {"Maya": 3, "Leo": 3, "Priya": 3, "Sam": 3}
    expect(screen["#caption"]).to_have_attribute("aria-live", "polite")
    screen.shows(table.view["card"]["text"], "#caption")
    assert screen.page.evaluate("travels + document.getAnimations().length") == 0


def test_a_double_click_answers_for_one_player_or_takes_back_one_answer(room, table):
    table.starts_funny()
    screen = room.screen().begins()
    screen.presses(screen.button("the fridge"))
    screen.button("the fridge").dispatch_event("click", {"detail": 2})
    screen.presses(screen.button("hot showers"))
    assert table.predictions == {"Priya": "A", "Sam": "C"}
    screen.presses(screen.button("Undo"))
    screen.button("Undo").dispatch_event("click", {"detail": 2})
    screen.types("repeat")
    assert table.predictions == {"Priya": "A"}


def test_set_up_and_every_dialog_are_accessible(room, table):
    screen = room.screen().begins()
    screen.presses(screen.button("Cheese Touch"))
    assert screen.barriers == []
    table.says("open prediction party", "maya and leo and sam", "yes", "maya", "sam", "use phones")
    screen.reloads()
    for dialog in ("phones", "cards", "more"):
        screen[f"#{dialog}-button"].click()
        assert screen.barriers == []
        screen.page.keyboard.press("Escape")
    assert screen.barriers == []


def test_without_lan_the_phones_button_says_how_to_get_them(chromium):
    with living_room(chromium, phones=False) as room:
        screen = room.screen()
        screen["#phones-button"].click()
        screen.shows("--lan", "#phones")


def test_cards_are_typed_corrected_uploaded_and_removed(room, table):
    table.starts_funny()
    screen = room.screen()
    screen.button("Our cards").click()
    screen.adds_card("Who hid the remote?", "the dog", "Grandpa")
    screen.button("Edit Who hid the remote?").click()
    screen.page.get_by_label("Option B").fill("Grandma")
    screen.button("Save this card").click()
    screen.shows("the dog · Grandma", ".decks")
    good = b"Tea?,milk,lemon\n"
    for rows, outcome in ((b"Tea?,yes,\n", "row 2"), (good, "Added"), (good, "keep both?")):
        sheet = {"name": "Tea.csv", "mimeType": "text/csv", "buffer": b"question,A,B\n" + rows}
        screen["[type=file]"].set_input_files(sheet)
        screen.shows(outcome, ".outcome")
    screen.button("Keep both").click()
    screen.shows("is also in “Tea”", ".notes")
    assert screen.barriers == []
    screen.button("Remove Typed cards").click()
    expect(screen[".decks > li > .row > span"]).to_have_text(["Tea: 1 card", "Tea (2): 1 card"])


def test_an_answer_that_cannot_be_sent_is_kept_for_another_try(room, table):
    table.starts_funny()
    screen = room.screen().begins()
    screen.page.context.set_offline(True)
    screen["#words"].fill("the fridge")
    screen["#words"].press("Enter")
    screen.shows("cannot be reached", "#notice")
    assert screen.page.evaluate(UNDER_THE_NOTICE) == []
    screen.page.context.set_offline(False)
    screen.does(lambda: screen["#words"].press("Enter"))
    assert table.predictions == {"Priya": "A"}


def test_the_page_follows_a_game_that_is_played_on_another_device(room, table):
    table.starts_funny()
    screen = room.screen().begins()
    table.says("everyone says b", "b")
    screen.is_asking(table.sees.asking.id)
    assert screen.spaces == table.spaces != dict.fromkeys(table.names, 0)


def test_one_person_gets_a_game_against_the_guest(room, table):
    screen = room.screen().begins()
    screen.button("More").click()
    screen.presses(screen.button("Just me"))
    screen[".answer-box input"].fill("Maya")
    screen.presses(screen[".answer-box button"])
    assert screen.spaces == table.spaces == {"Maya": 0, "Pip": 0}
    assert screen["#players li:has-text('Guest')"].count() == 1


def test_a_game_ends_with_a_picture_that_can_be_saved(room, table):
    table.starts_funny().plays_until("again")
    recap, screen = table.sees.recap, room.screen().begins().finishes()
    described = screen[".recap canvas"].get_attribute("aria-label")
    assert recap.bonds[0].caption in described
    assert recap.moments
    assert all(moment.text in described for moment in recap.moments)
    with screen.page.expect_download() as saved:
        screen.button("Save as an image").click()
    assert saved.value.suggested_filename == "Funny You Should Ask.png"
    with Image.open(saved.value.path()) as picture:
        colours = {colour for _, colour in picture.convert("RGB").getcolors(2**24)}
    assert PIECES[table.sees.player(recap.bonds[0].seat).piece] in colours
    assert screen.cut_off == []


def test_forget_us_leaves_no_name_on_the_page(room, table):
    table.starts_funny()
    screen = room.screen().begins().types("priya says b")
    screen.button("More").click()
    screen.presses(screen.button("Forget us")).presses(screen.button("yes"))
    assert not re.search("|".join(rf"\b{name}\b" for name in FAMILY), screen.source, re.I)


@pytest.mark.parametrize("game", [FUNNY, CHEESE])
def test_in_another_language_no_english_is_on_the_page(chromium, game):
    def shows_no_english():
        theirs = [*FAMILY, "pizza", "join", table.view["room"] or ""]
        assert english_in(screen.page.evaluate(ALL_WORDS), theirs) == []

    with living_room(chromium, locales=locales_folder(), locale=LOCALE) as room:
        # Intl knows no pseudo-locale, and joins lists in the browser's own language instead.
        table, screen = room.table, room.screen(path=f"/?locale={LOCALE}", locale="ru-RU")
        screen.page.evaluate("voice.installed = false")
        shows_no_english()
        screen.begins().presses(screen[".buttons button"].nth(int(game == CHEESE)))
        shows_no_english()
        for box, name in zip(screen[".name-boxes input"].all(), FAMILY, strict=False):
            box.fill(name)
        screen.presses(screen[".name-boxes .big"])
        screen["#microphone"].click()
        screen["#cards-button"].click()
        screen.until("document.querySelector('#cards option')")
        screen.page.keyboard.press("Escape")
        while not table.sees.board:
            screen.presses(screen[".buttons button"].first)
        table.places(**dict.fromkeys(FAMILY, len(table.sees.board) - 3))
        play(screen, {}, at_each_question=shows_no_english)
        screen.presses(screen["#phones-button"])
        shows_no_english()


@pytest.mark.parametrize(
    ("locale", "key", "gaps", "shown"),
    [
        ("fr-FR", "asking.or_one", {"name": "L'équipe Ana"}, "réponse de l'équipe Ana sur"),
        ("fr-FR", "asking.or_one", {"name": "Ana"}, "réponse d'Ana sur"),
        ("fr-FR", "joining.joined", {"names": ["Léo", "L'équipe Ana"]}, "Léo et l'équipe Ana"),
        ("es-MX", "asking.or_one", {"name": "Equipo Ana"}, "respuesta del Equipo Ana."),
    ],
    ids=["team", "elision", "list", "article"],
)
def test_the_pages_own_words_fit_a_name_into_their_sentence(room, locale, key, gaps, shown):
    page = room.screen(path=f"/?locale={locale}").page
    worded = "async (given) => (await import('/static/shared/labels.js')).label(...given)"
    assert shown in page.evaluate(worded, [key, gaps])
