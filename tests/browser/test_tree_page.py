"""The page that `tarse tree --format html` writes, opened as a file."""

import itertools
import re

import pytest
from command_line import reply
from playwright.sync_api import expect
from tree_games import ANSWERS, GUESSES, WEIGHTED

import tarse
from browser.player import SIZES, Player


@pytest.fixture
def show(chromium, tmp_path):
    """Opens a tree, or else the saved `tree.html`. A script error or any other request fails."""
    file, contexts, problems = tmp_path / "tree.html", [], []

    def show(tree=None, size="phone", **options):
        if tree:
            tree.save(file)
        contexts.append(chromium.new_context(**SIZES[size], **options))
        page = contexts[-1].new_page()
        page.on("pageerror", problems.append)
        page.on("request", lambda sent: sent.url == file.as_uri() or problems.append(sent.url))
        page.goto(file.as_uri())
        return Player(page, size)

    yield show
    for context in contexts:
        context.close()
    assert problems == []


def tree_of(answers, guesses=None, moves=(), **options):
    return tarse.Solver(answers=answers, guesses=guesses or answers, threads=1, **options).tree(
        moves
    )


def search(page, typed):
    """The words of the game that is shown."""
    page.get_by_role("searchbox").fill(typed)
    labels = page.locator("#found [role=img]").evaluate_all("all => all.map(e => e.ariaLabel)")
    return tuple(label.partition(":")[0] for label in labels)


def test_a_reader_on_a_phone_opens_branches_and_finds_a_game(show, tmp_path):
    reply("tree --words classic --strategy entropy --opener crane --out", tmp_path / "tree.html")
    reader = show()
    page = reader.page
    expect(page.get_by_text("7,929 guesses over 2,309 games")).to_contain_text("Not proven")
    games = page.get_by_role("table").locator("td:nth-child(2)").all_inner_texts()
    assert sum(n * int(count.replace(",", "")) for n, count in enumerate(games, 1)) == 7929

    all_grey = page.locator("summary").nth(1)
    expect(all_grey).to_contain_text("263 words")
    below = all_grey.locator("..").get_by_role("listitem")
    expect(below).to_have_count(0)
    all_grey.tap()
    expect(below.first).to_be_visible()
    all_grey.tap()
    expect(below).to_have_count(0)

    assert search(page, "eli") == ()
    reader.tap("ELITE")
    expect(page.get_by_role("status")).to_have_text("ELITE is won in 3.")
    reader.tap("Show in the tree")
    expect(page.locator("[aria-current]")).to_be_in_viewport()
    expect(page.locator("[aria-current]")).to_contain_text("ELITE")
    all_grey.evaluate(
        "row => row.dispatchEvent(new MouseEvent('click', {detail: 2, cancelable: true}))"
    )
    assert below.count() == 0, "the second of a double tap opened another branch"


def test_a_weighted_tree_with_losses_is_accessible_and_has_every_game(show):
    weights = dict(zip(WEIGHTED.answers, WEIGHTED.weights, strict=True))
    tree = tree_of(weights, GUESSES, mode="hard", max_guesses=3)
    reader = show(tree)
    page, lost = reader.page, [word for word, path in tree.paths.items() if word not in path]
    assert {word: search(page, word) for word in ANSWERS} == tree.paths
    expect(page.get_by_role("row", name="lost")).to_contain_text(f"{tree.loss_probability:.1%}")
    expect(page.locator("summary").first).to_contain_text(f"{len(lost)} lost")

    search(page, lost[0])
    chance = weights[lost[0]] / sum(weights.values())
    expect(page.get_by_role("status")).to_contain_text(re.compile(f"is lost.*{chance:.1%}"))
    reader.tap("Show in the tree")
    page.locator("[aria-current]").tap()
    expect(page.locator("[aria-current] + ul")).to_contain_text(lost[0].upper())
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        reader.expect_accessible()


def test_the_keyboard_alone_will_do(show):
    tree = tree_of(ANSWERS, GUESSES, "crane:YBYBB")
    page = show(tree, "desktop").page
    page.keyboard.press("Tab")
    page.keyboard.type("WATCH\n")
    expect(page.get_by_role("status")).to_have_text(
        f"WATCH is won in {len(tree.paths['watch']) + 1}."
    )
    expect(page.locator("#found").get_by_role("img").first).to_have_text("CRANE")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("[aria-current]")).to_be_focused()
    page.locator("summary").first.press("Space")
    expect(page.locator("[aria-current]")).to_be_hidden()


def test_other_alphabets_are_found_as_people_type_them(show):
    cases = {
        "σοφός λόγος κήπος νόμος": {"ΛΟΓΟΣ": "ΛΌΓΟΣ"},
        "ılık ilik kırk ışık": {"ILIK": "ILIK", "İLİK": "İLİK"},
        "ẹ́ẹ ẹẹ́ bẹ ẹb": {"Ẹ́Ẹ": "Ẹ́Ẹ", "be": "BẸ"},
        "12+35=47 10/2*1=5 9-(3)=06": {" 10/": "10/2*1=5"},
        "שלום חלום ספרי": {"שלומ": "שלום"},
        "straßenbau straßentor": {"STRASSENBAU": "STRAẞENBAU"},
    }
    for words, found in cases.items():
        page = show(tree_of(words.split())).page
        for typed, named in found.items():
            search(page, typed)
            expect(page.get_by_role("status")).to_contain_text(f"{named} is won")
            expect(page.locator("#found").get_by_role("img").last).to_have_text(named)
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    search(page, "<img src=x>")
    expect(page.get_by_role("status")).to_contain_text("“<img src=x>” is not among")


def test_a_long_list_of_rows_comes_in_parts(show):
    words = ["".join(each) for each in itertools.product("ab", repeat=9)]
    reader = show(tree_of(words, strategy="entropy", opener="a" * 9))
    rows = reader.page.locator("details").get_by_role("listitem")
    expect(rows).to_have_count(250)
    reader.tap("Show more (262 left)")
    expect(rows).to_have_count(500)
    search(reader.page, "aaaaaaaab")
    reader.tap("Show in the tree")
    expect(reader.page.locator("[aria-current]")).to_be_in_viewport()
    expect(rows).to_have_count(512)


def test_a_notebook_gets_a_tree_that_works_in_its_frame(show, tmp_path):
    tree = tree_of(ANSWERS, GUESSES)
    (tmp_path / "tree.html").write_text(f"<meta charset=utf-8>{tree._repr_html_()}", "utf-8")
    frame = show(size="desktop").page.frame_locator("iframe")
    assert search(frame, "mummy") == tree.paths["mummy"]
