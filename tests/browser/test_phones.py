"""A phone's page."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.room import SMALL_PHONE, living_room
from tests.support.bot import THOUGHTS
from tests.support.pseudo_locale import LOCALE, english_in, locales_folder
from tests.support.table import FAMILY
from tests.support.web import (
    cheese_challenge,
    deal_challenge,
    locked_in,
    names_of,
    next_card,
    right_last_time,
    seat_phones,
)

MARKUP = "<img src=x onerror=alert(1)> &amp;"
CHALLENGE_SIGNS = {"do_it_like_this": ".peek", "who_said_what": "input", "yes_or_no": ".option"}
LOSING_A_SEAT = {
    "remove sam": "Who are you?",
    "release sam's seat": "Who are you?",
    "no more phones": "closed this room",
}
EVERY_WORD = """() => {
  const words = [document.title];
  for (const each of document.body.querySelectorAll("*")) {
    words.push(each.ariaLabel, each.placeholder, each.title, each.alt);
    if (each.matches(".initials")) continue;
    words.push(...[...each.childNodes].map((node) => node.nodeValue));
  }
  return words.join(" ");
}"""


def test_a_typed_code_leads_to_a_seat_that_outlasts_a_reload_until_it_is_released(room, table):
    table.starts_funny().says("use phones")
    phone = room.phone(path="/join", size=SMALL_PHONE)
    for code in ("OOPS", f" {table.view['room'].lower()}"):
        phone.page.get_by_label("Room code").fill(code)
        phone.button("Join").tap()
        phone.shows("no room with that code" if code == "OOPS" else "Who are you?")
        assert phone.barriers == []
    phone.sits_as("Sam")
    next_card(table)
    phone.shows(table.view["card"]["text"])
    phone.taps(1)

    phone.page.reload()
    expect(phone[".option"].nth(1)).to_have_attribute("aria-pressed", "true")
    assert phone.barriers == []
    assert phone.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]
    table.says("release sam's seat")
    phone.shows("Who are you?")


def test_a_phone_comes_back_by_itself_after_an_undo(room, table):
    table.starts_funny().says("use phones")
    sam = room.phone("Sam")
    for words, sign in LOSING_A_SEAT.items():
        table.says(words)
        sam.shows(sign, "#screen")
        sam.page.reload()
        sam.shows(sign, "#screen")
        table.says("undo")
        sam.shows("Sam", "#me")


def test_the_qr_code_on_the_table_leads_a_new_phone_to_a_seat_that_the_table_gives_it(room, table):
    (old,) = seat_phones(table.starts_funny(), "Leo")
    old.answers(1)
    screen = room.screen().begins()
    screen["#phones-button"].click()
    screen.until("document.querySelector('#joining img')?.naturalWidth")
    picture = Image.open(io.BytesIO(screen["#joining img"].screenshot()))
    new = room.phone(path=zxingcpp.read_barcode(picture).text.removeprefix(table.url))
    screen.page.keyboard.press("Escape")
    new.button("Leo").tap()
    new.shows("let the new phone in")
    screen.shows("A new phone asks for Leo's seat")
    screen.presses(screen.button("Let it in"))
    new.shows("You're locked in", "#status")
    assert not old.is_seated


def test_the_adverb_shows_only_under_a_finger(room, table):
    table.starts_cheese().says("use phones")
    leo = room.phone("Leo")
    deal_challenge(table, "do_it_like_this")
    adverb = table.party.state.round.question
    leo.shows_only_while_held(adverb)
    assert leo.barriers == []


def test_a_tapped_no_is_what_alexa_reveals(room, table):
    table.starts_cheese().says("use phones")
    leo = room.phone("Leo")
    deal_challenge(table, "yes_or_no")
    leo.shows(table.view["card"]["text"])
    leo.taps(1)
    expect(leo["[aria-pressed=true]"]).to_have_text("no")
    table.says("ready", "yes")
    assert list(table.party.state.reveal.said.values()) == ["no"]


def test_typed_markup_is_shown_as_text_and_matched_on_a_phone(room, table):
    priya, sam = cheese_challenge(table, "who_said_what", "Priya", "Sam")
    maya, leo, screen = room.phone("Maya"), room.phone("Leo"), room.screen().begins()
    leo.page.get_by_label("Your answer").fill("half a thou")
    priya.answers("toast")
    leo.shows(", locked in", "#company")
    expect(leo.page.get_by_label("Your answer")).to_have_value("half a thou")
    leo.page.reload()
    expect(leo.page.get_by_label("Your answer")).to_have_value("half a thou")
    leo.writes(MARKUP)
    leo.shows(MARKUP, "#status")
    assert leo.barriers == []
    sam.answers("jam")

    for page, slips in ((screen, ".slips"), (maya, ".choices")):
        page.shows(MARKUP, slips)
        assert page["main img, footer img"].count() == 0
    screen.shows(MARKUP, "#caption")

    authors = names_of(table, table.party.state.round.shuffled)
    lists = maya["#screen select"]
    for place, name in [(0, authors[1]), (2, authors[2]), (1, authors[1])]:
        lists.nth(place).select_option(label=name)
    maya.page.reload()
    expect(maya["#screen option:checked"]).to_have_text(["", *authors[1:]])
    assert (table.party.state.round.guesses, maya.barriers) == ((), [])
    lists.first.select_option(label=authors[0])
    screen.does(maya.button("Lock it in").tap)
    assert sorted(right_last_time(table)) == ["Leo", "Priya", "Sam"]


def test_a_phone_adds_a_card(room, table):
    table.starts_funny().says("use phones")
    sam = room.phone("Sam", size=SMALL_PHONE)
    sam.button("Our cards").tap()
    sam.adds_card(f"{MARKUP}?")
    assert [deck.size for deck in table.household.own_decks] == [1]
    assert sam.barriers == []


def test_polling_stops_when_nothing_happens_or_the_screen_is_locked(room, table):
    seat_phones(table.starts_funny(), "Leo")
    sam, screen = room.phone("Sam"), room.screen().begins()
    screen.shows("has a phone", "#players li:last-child")
    for page, sign in ((sam, "Tap to wake"), (screen, "Carry on")):
        page.is_left_alone_until(sign)
        assert not page.polls_within(waits=6)

    next_card(table)
    sam.button("Tap to wake").tap()
    sam.shows(table.view["card"]["text"])
    assert sam.polls_within(waits=6000)

    sam.is_locked(True)
    expect(sam["#asleep"]).to_be_visible()
    assert not sam.polls_within(waits=6)
    next_card(table)
    table.says("move sam forward three")
    sam.is_locked(False)
    sam.shows(table.view["card"]["text"])
    sam.shows("Sam is on space 3")
    sam.taps(0)
    assert locked_in(table) == ["Sam"]


def test_a_tap_made_offline_is_sent_later_or_is_said_not_to_count(room, table):
    table.starts_funny().says("use phones")
    sam = room.phone("Sam")

    def taps_offline(place):
        sam.page.context.set_offline(True)
        sam[".option"].nth(place).tap()
        sam.shows("cannot be reached", "#notice")
        sam.shows("Not sent yet", "#status")

    taps_offline(1)
    sam.page.context.set_offline(False)
    sam.shows("Locked in", "#status")
    assert list(table.party.state.choices.values()) == [1]
    expect(sam["#notice"]).to_be_empty()

    taps_offline(0)
    next_card(table)
    sam.page.context.set_offline(False)
    sam.shows(table.view["card"]["text"])
    sam.shows("not counted", "#notice")
    assert locked_in(table) == []


def test_a_phone_speaks_the_households_language_and_no_english(chromium):
    with living_room(chromium, locales=locales_folder(), locale=LOCALE) as room:
        table = room.table.starts_cheese()
        table.says("use phones")
        code = table.view["room"]

        def shows_no_english(phone, selector):
            phone.until(f"document.documentElement.lang === '{LOCALE}'")
            phone.until(f"document.querySelector({selector!r})")
            assert english_in(phone.page.evaluate(EVERY_WORD), [*FAMILY, *THOUGHTS, code]) == []

        shows_no_english(room.phone(path=f"/join/OOPS?locale={LOCALE}"), ".problem")
        leo = room.phone()
        leo.page.wait_for_url(f"**?locale={LOCALE}")
        shows_no_english(leo, ".name")
        leo.sits_as("Leo")
        for challenge, sign in CHALLENGE_SIGNS.items():
            deal_challenge(table, challenge)
            shows_no_english(leo, sign)
        leo["#afar"].tap()
        shows_no_english(leo, "#scores li")
        leo.taps(0)
        shows_no_english(leo, "#status:not(:empty)")
        table.plays_until("again")
        shows_no_english(leo, ".resting")
        table.clock.wait(minutes=2)
        shows_no_english(leo, ".finale")
        leo["#cards-button"].tap()
        shows_no_english(leo, "select option")


def test_someone_far_away_watches_and_then_plays_with_the_table_on_their_phone(room, table):
    table.starts_funny().says("use phones")
    gran = room.phone(size=SMALL_PHONE)
    gran.button("Just watch").tap()
    gran.shows("hot showers", ".choices")
    table.says("everyone says b", "b")
    gran.shows("Listen to Alexa")
    assert "3 of" not in gran["#scores"].inner_text()
    table.clock.wait(minutes=2)
    gran.shows(table.view["card"]["text"], "#caption")
    gran.shows("Sam3 of", "#scores")
    expect(gran["#board li"].nth(3).locator(".pawn")).to_have_count(4)
    assert (gran.barriers, gran["#screen button"].count()) == ([], 0)
    assert gran.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]

    gran.button("Take a seat").tap()
    gran.sits_as("Sam").button("Show the table").tap()
    gran.taps(0)
    expect(gran["#board"]).to_be_visible()


def test_the_table_locks_and_unlocks_the_room_by_button(room, table):
    table.starts_funny().says("use phones")
    screen = room.screen().begins()
    screen["#phones-button"].click()
    screen.presses(screen.button("Lock the room"))
    late = room.phone()
    late.shows("locked this room")
    screen["#phones-button"].click()
    screen.presses(screen.button("Unlock the room"))
    late.sits_as("Sam")
