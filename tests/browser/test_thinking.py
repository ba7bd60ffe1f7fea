"""Thinking on. A first reply gets no time at all here, so that no machine can prove it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

RETIME = Path(__file__).with_name("thinking.js").read_text()
# Thousands of candidates in hard mode: no search comes near a proof.
ENDLESS = "mode=hard&moves=qajaq:BBBBB"
SEARCHING = "thinking.searches.some((it) => it.moves === 1 && !it.end)"
HIDE = """(state) => {
    Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def watch(visit):
    return lambda query: visit(query, "phone", script=RETIME)


def test_unproven_advice_becomes_proven_with_no_input(watch):
    player = watch("words=classic&moves=vozhd:BYBBB")  # which no other test has had proven
    expect(player.best).to_contain_text("Proven")
    assert player.page.evaluate("thinking.badges") == ["Not proven", "Proven"]
    assert player.page.evaluate("thinking.searches.at(-1).end") == "replied"
    player.expect_accessible()


def test_a_hidden_tab_and_a_move_each_interrupt_the_thinking(watch):
    player = watch(ENDLESS)
    page = player.page
    expect(player.best).to_contain_text("Not proven")
    page.wait_for_function(SEARCHING)
    page.evaluate(HIDE, "hidden")
    page.wait_for_function("thinking.searches.every((it) => it.end === 'cancelled')")
    page.evaluate(HIDE, "visible")
    page.wait_for_function(SEARCHING)

    page.evaluate("thinking.firstLimit = 30")
    player.play(2, "title", "YYBYG")
    player.expect_best("elite")
    ends = page.evaluate("thinking.searches.filter((it) => it.moves === 1).map((it) => it.end)")
    assert ends[-1] == "cancelled"
