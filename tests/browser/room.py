"""A living room in Chromium: the table's page on a television, and phones in people's hands."""

import json
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.browser import chromium_path
from tests.support.web import served_table

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
STAND_INS = Path(__file__).with_name("stand_ins.js")
LAPTOP = (1280, 720)
TABLET, LARGE_TABLET = (768, 1024), (1024, 1366)
PHONE, SMALL_PHONE = (390, 844), (320, 568)
# Only a failing test ever waits this long.
PATIENCE_MS = 60_000
CUT_OFF = """[...document.querySelectorAll("button, p, h2, li, .pawn, .traveller, .terminus")]
  .filter((each) => {
    const frame = each.parentNode.closest(".face, #hand, #board, body").getBoundingClientRect();
    const { top, right, bottom, left, height } = each.getBoundingClientRect();
    const over = [frame.top - top, right - frame.right, bottom - frame.bottom, frame.left - left];
    return height > 0 && Math.max(...over) > 2;
  })
  .map((each) => each.textContent)"""

# Names that are too small to read, broken in mid-word, or under something else.
ILLEGIBLE = """[...document.querySelectorAll(".name-tag")]
  .filter((tag) => {
    const isBroken = [...tag.textContent.matchAll(/[^ -]+/g)].some((word) => {
      const range = new Range();
      range.setStart(tag.firstChild, word.index);
      range.setEnd(tag.firstChild, word.index + word[0].length);
      return new Set([...range.getClientRects()].map((box) => Math.round(box.top))).size > 1;
    });
    const { left, right, top, bottom } = tag.getBoundingClientRect();
    const spots = [left + 2, (left + right) / 2, right - 2];
    const isCovered = spots.some((x) => document.elementFromPoint(x, (top + bottom) / 2) !== tag);
    return isBroken || isCovered || parseFloat(getComputedStyle(tag).fontSize) < 11;
  })
  .map((tag) => tag.textContent)"""


@contextmanager
def running_chromium():
    path = chromium_path()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@contextmanager
def living_room(browser, **options):
    """Fails if any page crashes, breaks its content policy or asks another host for anything."""
    with served_table(**options) as table:
        room = Room(browser, table)
        try:
            yield room
        finally:
            for context in room.contexts:
                context.close()
        assert room.faults == []


class Room:
    def __init__(self, browser, table):
        self.browser, self.table = browser, table
        self.contexts, self.faults = [], []

    def screen(self, size=LAPTOP, path="/", **options):
        """The table's page, with its first button not yet pressed."""
        screen = Screen(self._page(path, size, **options), self.table)
        screen.until("document.querySelector('#answers button')")
        return screen

    def phone(self, name=None, size=PHONE, path=None, **options):
        path = path or f"/join/{self.table.view['room']}"
        phone = Handset(self._page(path, size, has_touch=True, is_mobile=True, **options))
        return phone.sits_as(name) if name else phone

    def _page(self, path, size, moving=False, **options):
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if moving else "reduce",
            **options,
        )
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(f"(() => {{{STAND_INS.read_text()}}})()")
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_breach)
        page.on("request", self._note_outsider)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(self.table.url + path)
        return page

    def _note_breach(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _note_outsider(self, request):
        if not request.url.startswith(f"{self.table.url}/"):
            self.faults.append(request.url)


class Page:
    def __init__(self, page):
        self.page = page

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def shows(self, text, within="body"):
        found = f"document.querySelector({json.dumps(within)})?.textContent.toLowerCase()"
        self.until(f"{found}.includes({json.dumps(text.lower())})")

    def until(self, condition):
        self.page.wait_for_function(f"() => ({condition}) || letPass(0)", polling=20)

    def is_asking(self, question_id):
        self.until(f"document.body.dataset.question === '{question_id}'")

    def lets_pass(self, seconds):
        self.page.evaluate("letPass", seconds)

    def is_left_alone_until(self, button):
        """A poll that is under way may still find news, which puts off the end once more."""
        self.until(f"(letPass(11 * 60), document.body.innerText.includes('{button}'))")

    def polls_within(self, waits):
        return self.page.evaluate("isPolling", waits)

    def shows_only_while_held(self, secret):
        self.button("Hold to peek").hover()
        assert secret not in self.source
        self.page.mouse.down()
        self.shows(secret, ".secret")
        self.page.mouse.up()
        assert secret not in self.source

    def adds_card(self, question, *options):
        expect(self["select option"]).not_to_have_count(0)
        self.page.get_by_label("Question or adverb").fill(question)
        for letter, option in zip("ABCD", options, strict=False):
            self.page.get_by_label(f"Option {letter}").fill(option)
        self.button("Add this card").click()
        self.shows("Typed cards: 1 card", ".decks")

    @property
    def source(self):
        """All that is in the page, whether or not it can be seen."""
        return self.page.content()

    @property
    def barriers(self):
        """What axe finds that would stop someone with a disability."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        # A card that is still fading in has poor contrast.
        self.page.evaluate("document.getAnimations().forEach((each) => each.cancel())")
        found = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
        return [(v["id"], node["html"]) for v in found["violations"] for node in v["nodes"]]


class Screen(Page):
    def __init__(self, page, table):
        super().__init__(page)
        self.table = table

    def begins(self):
        return self.presses(self["#answers button"])

    def presses(self, button):
        return self.does(button.click)

    def types(self, words):
        self["#words"].fill(words)
        return self.does(lambda: self["#words"].press("Enter"))

    def does(self, act):
        """Returns once Alexa has replied, and has either asked her question or been stopped."""
        with self.page.expect_response(_is_a_turn) as reply:
            act()
        assert reply.value.ok
        return self.settles()

    def settles(self):
        # The page may already have moved on by itself, if the phones were all in.
        self.until("voice.stopped || document.body.dataset.question")
        self.is_drawn()
        return self

    def overhears(self, words):
        self.until("microphone.open")
        self.page.evaluate("words => microphone.hears(words)", words)

    def resizes(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.until(f"innerWidth === {width}")
        self.page.evaluate("dispatchEvent(new Event('resize'))")
        self.is_drawn()

    def is_drawn(self):
        self.page.evaluate("document.fonts.ready.then(() => new Promise(go => setTimeout(go)))")

    @property
    def cut_off(self):
        self.is_drawn()
        return self.page.evaluate(CUT_OFF)

    @property
    def illegible(self):
        return self.page.evaluate(ILLEGIBLE)

    def finishes(self):
        """Alexa says all that she has to say, and any waiting music plays out."""
        self.until("(letPass(1), document.getElementById('skip').hidden)")
        return self

    def reloads(self):
        self.page.reload()
        return self.begins()

    def stops_at(self, words):
        """Alexa will stop in the middle of the next sentence that holds these words."""
        self.page.evaluate("words => { voice.stopsAt = words }", words)

    def carries_on(self, until=None):
        self.page.evaluate("words => voice.carryOn(words)", until)
        return self.settles()

    @property
    def spoken(self):
        return self.page.evaluate("voice.spoken")

    @property
    def spaces(self):
        plaques = self["#players li"].all()
        return {
            plaque.locator("b").inner_text(): int(plaque.locator(".score").inner_text().split()[-1])
            for plaque in plaques
        }


class Handset(Page):
    answers = 0

    def is_locked(self, locked):
        self.page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            locked,
        )

    def sits_as(self, name):
        self.button(name).tap()
        self.shows(name, "#me")
        return self

    def taps(self, place):
        self._answers(self[".choices button"].nth(place).click)

    def writes(self, text):
        self.page.get_by_label("Your answer").fill(text)
        self._answers(self.button("Lock it in").tap)

    def matches(self, places):
        for at, place in enumerate(places):
            self["#screen select"].nth(at).select_option(str(place))
        self._answers(self.button("Lock it in").tap)

    def _answers(self, act):
        with self.page.expect_response("**/phone/answer") as reply:
            act()
        assert reply.value.ok, reply.value.json()
        self.answers += 1


def _is_a_turn(response):
    turns = ("open", "say", "press", "type", "names", "callers", "menu", "poll")
    return response.url.endswith(tuple(f"/table/{turn}" for turn in turns))
