"""Amazon's APL renderer in Chromium, standing in for a device's screen."""

import io
import os
from contextlib import contextmanager
from pathlib import Path

import pytest
import segno
from playwright.sync_api import sync_playwright

from tests.support.browser import chromium_path

RENDERER = Path(__file__).parents[2] / "node_modules/apl-viewhost-web/index.js"
NO_FONT = "the screen tests need Arial or Liberation Sans (on Debian, fonts-liberation)"


@contextmanager
def running_viewhost():
    chromium = chromium_path()
    assert RENDERER.exists(), "apl-viewhost-web is missing; `make test` installs it"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield Viewhost(browser.new_page(viewport={"width": 1920, "height": 1080}))
        browser.close()


class Viewhost:
    def __init__(self, page):
        self.page = page
        self.fetched, self._crashes = [], []
        page.on("pageerror", lambda error: self._crashes.append(str(error)))
        page.route("**/*", self._answer)
        page.set_content('<body style="margin: 0"><div id="view" style="width: fit-content">')
        # As one script: `initEngine` waits for ever if the engine has started before it is called.
        scripts = RENDERER, Path(__file__).with_suffix(".js")
        page.add_script_tag(content="\n;".join(path.read_text("utf-8") for path in scripts))
        if not page.evaluate("hasFont"):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_FONT)

    def _answer(self, route):
        """Nothing leaves the browser. A QR code is made here, and anything else fails."""
        self.fetched.append(route.request.url)
        if "/qr/" not in route.request.url:
            return route.abort()
        png = io.BytesIO()
        segno.make(route.request.url, micro=False).save(png, kind="png", scale=10, border=2)
        headers = {"Access-Control-Allow-Origin": "*"}
        return route.fulfill(body=png.getvalue(), content_type="image/png", headers=headers)

    def shows(self, response, viewport):
        """As Alexa starts to speak."""
        self.response, self._elapsed = response, 0
        arguments = [directive(response, "RenderDocument"), viewport]
        self.page.evaluate("(both) => render(...both)", arguments)
        return self

    def runs(self, response=None):
        """As she finishes. With no commands to run, the screen gets there by its own clock."""
        response = response or self.response
        if any(each["type"] == "Dialog.ElicitSlot" for each in response["directives"]):
            screen = directive(response, "RenderDocument")["datasources"]["screen"]
            self.waits_until(screen["settled"])
        else:
            self.page.evaluate("execute", directive(response, "ExecuteCommands"))
        # One frame for the commands, and one for those with a delay.
        return self.waits(1).waits(200)

    def waits_until(self, time):
        """`time` is in milliseconds since the document appeared."""
        return self.waits(max(time - self._elapsed, 0))

    def waits(self, milliseconds):
        self._elapsed += milliseconds
        self.page.evaluate("wait", milliseconds)
        return self

    def idles(self, seconds):
        """Frame by frame, since a timer sees the time of the frame before. Returns the events."""
        for _ in range(seconds):
            self.waits(1_000)
        return self.take_events()

    def _click(self, box):
        self.page.mouse.click((box["left"] + box["right"]) / 2, (box["top"] + box["bottom"]) / 2)
        self.waits(1)

    def touches(self, words):
        """The last text to hold them, since buttons come after the question."""
        self._click([each for each in self.texts if words in each["text"]][-1]["ink"])

    def is_showing(self, component):
        return self.page.evaluate("isShowing", component)

    def presses(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.waits(1)

    def photograph(self):
        """As PNG."""
        size = self.page.evaluate("({width: view.offsetWidth, height: view.offsetHeight})")
        return self.page.screenshot(clip={"x": 0, "y": 0, **size})

    @property
    def texts(self):
        return self.page.evaluate("texts()")

    @property
    def words(self):
        return [each["text"] for each in self.texts]

    @property
    def buttons(self):
        return self.page.evaluate("buttons()")

    def take_events(self):
        """The arguments of each event sent to the skill since this was last called."""
        return self.page.evaluate("seen.events.splice(0)")

    @property
    def problems(self):
        return self.page.evaluate("seen.problems") + self._crashes


def directive(response, kind):
    wanted = f"Alexa.Presentation.APL.{kind}"
    (found,) = (each for each in response["directives"] if each["type"] == wanted)
    return found
