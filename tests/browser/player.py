"""A player at the page, who finds things by role and name as a screen reader would."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tarse.rules.patterns import color

WEB = Path(__file__).parents[2] / "web"
AXE = WEB / "node_modules/axe-core/axe.min.js"
WATCH_CALLS = Path(__file__).with_name("calls.js")
COLOR_NAMES = {"B": "absent", "Y": "elsewhere", "G": "correct"}
SIZES = {
    "phone": {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}


def moves_against(answer, *guesses):
    """The `moves` field of a link."""
    return "+".join(f"{guess}:{color(answer, guess)}" for guess in guesses)


class Player:
    """On a phone it taps, and types on the page's keyboard; on a desktop it clicks and types."""

    def __init__(self, page, size):
        self.page = page
        self.on_phone = size == "phone"
        self.best = page.get_by_role("region", name="Best guess")
        self.keyboard = page.get_by_role("group", name="Keyboard")

    def press(self, locator):
        locator.tap() if self.on_phone else locator.click()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, name):
        self.press(self.button(name))

    def double_tap(self, locator, taps=2):
        """Taps one place, 150 ms apart by the page's clock, however busy the machine is."""
        locator.tap(trial=True)
        box = locator.bounding_box()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000)
        for _ in range(taps):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.clock.run_for(150)
        self.page.clock.resume()

    def view(self, name):
        self.press(self.page.get_by_role("link", name=name))

    def alert(self, text):
        return self.page.get_by_role("alert").filter(has_text=text)

    def heading(self, name):
        return self.page.get_by_role("heading", name=name)

    def row(self, number):
        return self.page.get_by_role("group", name=re.compile(rf"^Row {number}\b"))

    def tiles(self, row):
        return self.row(row).get_by_role("button", name="Tile")

    def key(self, key):
        if self.on_phone:
            self.keyboard.get_by_role("button", name=re.compile(f"^{key}(,|$)", re.I)).tap()
        else:
            expect(self.keyboard).to_be_visible()
            self.page.keyboard.press(key)

    def type(self, word):
        self.key(word[0])
        for letter in word[1:]:
            self.key(letter) if self.on_phone else self.page.keyboard.press(letter)

    def color(self, row, pattern):
        tiles = self.tiles(row)
        expect(tiles).to_have_count(len(pattern))
        now = tiles.evaluate_all("tiles => tiles.map(tile => tile.dataset.color)")
        for place, (old, new) in enumerate(zip(now, pattern, strict=True)):
            for _ in range(("BYG".index(new) - "BYG".index(old)) % 3):
                self.press(tiles.nth(place))

    def play(self, row, word, pattern):
        self.type(word)
        self.color(row, pattern)
        self.key("Enter")

    def use_best(self):
        """Puts the best guess in the next row, and returns it."""
        button = self.best.get_by_role("button", name="Use it")
        word = button.get_attribute("aria-label").split()[-1]
        self.press(button)
        return word

    def win(self, answer, from_row):
        """Plays the best guesses to the end."""
        for row in range(from_row, 7):
            guess = self.use_best()
            self.color(row, color(answer, guess))
            self.key("Enter")
            if guess == answer:
                break
        expect(self.heading(f"Solved in {row}")).to_be_visible()

    def choose(self, label, value=None):
        """Checks a radio button in Settings, or picks `value` from a list."""
        self.tap("Settings")
        if label in ("Word set", "Strategy"):
            self.press(self.page.get_by_text("More", exact=True))
        control = self.page.get_by_role("dialog").get_by_label(label, exact=True)
        control.check() if value is None else control.select_option(value)
        self.tap("Done")

    def chip(self, board):
        return self.button(re.compile(rf"^Board {board}\b"))

    def move_clock(self, to):
        self.page.clock.set_fixed_time(to)
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def calls(self):
        """The solver's replies since the page was loaded, each with its route and request."""
        return self.page.evaluate("solver.calls")

    def first_call(self, route):
        found = "(route) => solver.calls.find((call) => call.route === route)"
        return self.page.wait_for_function(found, arg=route).json_value()

    def hold_next(self, route, act):
        """Does `act`, and returns a function that has the page take in its reply."""
        self.page.evaluate("(route) => { solver.toHold = route; }", route)
        act()
        self.page.wait_for_function("() => !solver.toHold")
        return lambda: self.page.evaluate("solver.release()")

    def expect_row(self, row, word, pattern):
        for place, (letter, code) in enumerate(zip(word, pattern, strict=True)):
            name = re.compile(f"^Tile {place + 1}, {re.escape(letter)}, {COLOR_NAMES[code]}")
            expect(self.tiles(row).nth(place)).to_have_accessible_name(name)

    def expect_best(self, word):
        expect(self.best.get_by_role("button", name=f"Use it: {word}")).to_be_visible()

    def expect_accessible(self):
        """axe finds nothing of any impact, and the page is no wider than the screen."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        results = self.page.evaluate("axe.run({resultTypes: ['violations']})")
        violations = [
            (violation["id"], node["html"], node["failureSummary"])
            for violation in results["violations"]
            for node in violation["nodes"]
        ]
        assert not violations, violations
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], f"the page is {width} pixels wide"
