"""`make check-site` runs these on the static site too."""

import base64
import datetime
import re

from feed_server import made_up_answer
from made_up_leagues import message, played
from playwright.sync_api import expect

import tarse
from browser.serving import TODAY

MARKUP = "<img src=x> Player B"
NUMBER = tarse.puzzle_number(TODAY)
STORED = """async () => {
    const keys = [];
    for (const name of await caches.keys())
        for (const { url } of await (await caches.open(name)).keys()) keys.push(url);
    return JSON.stringify([keys, { ...localStorage }, { ...sessionStorage }, history.state]);
}"""


def chat():
    days = [(n, made_up_answer(tarse.puzzle_day(n))) for n in range(NUMBER - 22, NUMBER - 2)]
    games = [played("Player A", n, word, "crane") + message(MARKUP, n, 4) for n, word in days]
    rest = [message("Player C", NUMBER, 1), message(MARKUP, NUMBER - 3, 4)]
    return "".join(["Player A: a private remark\n", *games, *rest])


def import_chat(player, text):
    file = {"name": "Secret group.txt", "mimeType": "text/plain", "buffer": text.encode()}
    player.page.get_by_label("Chat export").set_input_files(file)


def test_a_chat_becomes_a_league_and_stays_on_the_device(visit, request):
    player = visit(size="phone", permissions=["clipboard-read", "clipboard-write"])
    page, sent = player.page, []
    page.context.on("request", lambda each: sent.append(each))
    player.tap("League from a chat")
    import_chat(player, chat())
    standings = page.get_by_role("region", name="Standings")
    rows = [r"1 Player A 2.00 in 20 games, opens with crane \+", f"2 {MARKUP} 4.00", "tarse"]
    expect(standings.get_by_role("button")).to_have_text(list(map(re.compile, rows)))
    expect(page.get_by_text("Left out 1 result of today")).to_be_visible()
    expect(page.get_by_role("img", name="Player A: from")).to_be_visible()
    player.expect_accessible()

    player.press(standings.get_by_role("button").first)
    expect(page.get_by_role("dialog").get_by_role("row", name=MARKUP)).to_contain_text("2000")
    player.expect_accessible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)

    player.tap("Copy the summary")
    expect(player.button("Copied")).to_be_visible()
    summary = page.evaluate("navigator.clipboard.readText()")
    assert ("1. Player A" in summary, "crane" in summary.lower()) == (True, False)

    page.get_by_label("Last 7").check()
    expect(standings).to_contain_text("2.00 in 5 games")

    # A server on loopback is sent the chat. The site is sent nothing at all but requests for files.
    on_site = "site_host" in request.fixturenames
    carried = [each for each in sent if each.post_data and (on_site or "/league" in each.url)]
    assert len(carried) == (0 if on_site else 2)
    elsewhere = [
        f"{each.url} {each.headers} {each.post_data}" for each in sent if each not in carried
    ]
    kept = " ".join([*elsewhere, page.url, page.evaluate(STORED)])
    encoded = base64.b64encode(chat().encode()).decode()[:16]
    assert not [part for part in ("Player", "private", "Secret", encoded) if part in kept]
    page.reload()
    expect(player.button("Choose an export")).to_be_visible()


def test_pasted_text_can_be_mended_and_counts_by_the_players_own_day(visit):
    player = visit("view=league", timezone_id="Pacific/Pago_Pago")
    field = player.page.get_by_label("Or paste messages")
    field.fill("Player A: good morning")
    player.tap("Read them")
    expect(player.alert("has no result like")).to_be_visible()
    expect(field).to_have_value("Player A: good morning")
    field.fill("".join(message("Player A", NUMBER - back, 4) for back in (1, 2)))
    player.tap("Read them")
    expect(player.heading("1 result counted")).to_be_visible()
    day = TODAY - datetime.timedelta(2)
    expect(player.page.get_by_role("region", name="Standings")).to_contain_text(f"{day.day} Mar")
