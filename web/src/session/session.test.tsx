/** What is the player's and what is a link's, through reloads, tabs and Back. */

import { beforeEach, describe, expect, test, vi } from "vitest";
import { all, choose, closeDialog, control, rows, set, tap, textOf, type } from "../testing/player";
import { madeUpSolver } from "../testing/solver";
import { inFreshBrowser, open, pause } from "../testing/tabs";

const FRIENDS = "moves=crane:BBBBY";
const MINE = "salet:BBYBB ti:BB";

inFreshBrowser();
beforeEach(() => void madeUpSolver());

async function midGame() {
  const tab = await open();
  await type("salet3.ti");
  return tab;
}

const nextDay = () => vi.setSystemTime(new Date(2026, 2, 11, 9));
const showsAWord = () => control(/^Use it/) !== undefined;

describe("a link", () => {
  test.each([FRIENDS, "mode=normal"])("%s leaves hard mode for the next game", async (link) => {
    await open();
    await choose("Hard");
    const visit = await open(link);
    expect(visit.game.options.mode).not.toBe("hard");
    await type("t");
    expect((await open()).game.options.mode).toBe("hard");
    visit.toFront();
    await pause();
    await tap("New game");
    expect(visit.game.options.mode).toBe("hard");
  });

  test("cannot turn hints off, and what it turns on outlasts a new game", async () => {
    await open("hints=on");
    await type("s");
    await tap("New game");
    await choose("Game", "Quordle");
    expect(showsAWord()).toBe(false);
    await tap("Turn hints off");
    expect(showsAWord()).toBe(true);

    await choose("Hints only");
    for (const link of ["hints=off", `hints=off&${FRIENDS}`]) {
      await open(link);
      expect([showsAWord(), textOf("[aria-label=Hint]")]).toEqual([
        false,
        expect.stringContaining("left"),
      ]);
    }
  });

  test.each([
    "moves=crane:BBBBY+title:GGGGG",
    "view=review&guesses=crane+title&answer=title",
    "view=find&shape=titl",
    "view=sheet&after=title",
  ])("%s waits to be asked for in Hints only", async (link) => {
    await open();
    await choose("Hints only");
    (await open(link)).reload();
    await pause();
    expect(textOf("main")).toMatch(/^A linkThis link may give an answer away/);
    await tap("Show it");
    expect(textOf("main")).not.toContain("give an answer away");
  });

  test.each(["words=known", "began=2026-03-11"])("with %s waits in any case", async (field) => {
    const tab = await open(`${field}&${FRIENDS}`);
    await choose("Game", "Quordle");
    await choose("Game", "Today’s Wordle");
    expect(rows()).toBe("");
    tab.follow(`${field}&${FRIENDS}`);
    await pause();
    expect(textOf("main")).toContain("give an answer away");
    await tap("Go to my game");
    expect([tab.game.options.words, rows()]).toEqual(["nyt", ""]);
  });

  test.each([FRIENDS, "mode=hard", "date=2026-03-01", "boards=4"])(
    "%s can be played in, and the saved game stays",
    async (link) => {
      await midGame();
      await open(link);
      await type("m");
      await tap("New game");
      await type("moist.");
      await open();
      expect(rows()).toBe(MINE);
    },
  );

  test("leads back to the player's game, and Back to the link's", async () => {
    await midGame();
    const visit = await open(`mode=hard&${FRIENDS}`);
    await tap("Go to my game");
    expect([rows(), visit.game.options.mode]).toEqual([MINE, undefined]);
    await visit.go(-1);
    expect([rows(), visit.game.options.mode]).toEqual(["crane:BBBBY", "hard"]);
  });

  test("to a review does not leave the player on its board", async () => {
    await midGame();
    await open("view=review&mode=hard&guesses=crane+title&answer=title");
    await tap("Solve");
    expect(rows()).toBe(MINE);
  });

  test("with no game in it starts the player's own, if they have none", async () => {
    await open("boards=4");
    await type("salet");
    const again = await open("boards=4");
    expect([rows(), again.game.guest]).toEqual(["salet:BBBBB", undefined]);
  });

  test("lends its bans and its opener, and they are not kept", async () => {
    await open(`ban=vivid&opener=adieu&${FRIENDS}`);
    await tap("My game refuses fuzzy");
    expect((await open()).game.options).toEqual({ ban: "fuzzy" });
  });

  test("has the row that is being typed", async () => {
    await open();
    await type("salet3.ti2");
    const link = location.search.slice(1);
    localStorage.clear();
    await open(link);
    expect(rows()).toBe("salet:BBYBB ti:BY");
  });
});

describe("each game", () => {
  test("keeps its own board, opener and bans", async () => {
    const tab = await midGame();
    await tap("My game refuses vivid");
    await choose("Your opener", "adieu");
    for (const game of ["Quordle", "Absurdle", "A Wordle clone"]) {
      await choose("Game", game);
      expect([rows(), tab.game.options.ban, tab.game.options.opener]).toEqual([
        "",
        undefined,
        undefined,
      ]);
      await type("moist");
    }
    await choose("Game", "Quordle");
    expect(rows()).toBe("moist:BBBBB");
    await choose("Game", "Today’s Wordle");
    expect([rows(), tab.game.options.ban, tab.game.options.opener]).toEqual([
      MINE,
      "vivid",
      "adieu",
    ]);
  });

  test("keeps a link's board too, while the tab is open", async () => {
    const tab = await open(FRIENDS);
    await choose("Game", "Quordle");
    tab.reload();
    await pause();
    await choose("Game", "Today’s Wordle");
    expect([rows(), tab.game.guest]).toEqual(["crane:BBBBY", true]);
  });

  test("has its bans the next day, and yesterday's board on request", async () => {
    await midGame();
    await tap("My game refuses vivid");
    nextDay();
    const tab = await open();
    expect([rows(), tab.game.options.ban]).toEqual(["", "vivid"]);
    await tap("Bring back the last game");
    expect([rows(), tab.game.began]).toEqual([MINE, "2026-03-10"]);
  });

  test("is not wiped by Today's opener without a question", async () => {
    await midGame();
    await choose("Game", "Quordle");
    await tap("Today");
    await tap("Use it: title");
    await tap("Go on with it");
    expect(rows()).toBe(MINE);
    await tap("Today");
    await tap("Use it: title");
    await tap("Start a new one with title");
    expect(rows()).toBe("title:BBBBB");
    await type(".");
    await tap("Bring back the last game");
    expect(rows()).toBe(MINE);
  });
});

describe("a second tab", () => {
  test("follows the same game and the settings, so that it overwrites nothing", async () => {
    const first = await midGame();
    await open();
    await type("tle.");
    await choose("Hints only");
    first.toFront();
    await pause();
    await type("m");
    expect([rows(), showsAWord()]).toEqual(["salet:BBYBB title:BBBBB m:B", false]);
  });

  test("can hold another game", async () => {
    const first = await midGame();
    await open();
    await tap("New game");
    await type("moist.");
    first.toFront();
    first.reload();
    await pause();
    expect(rows()).toBe(MINE);
  });
});

describe("Back", () => {
  test.each(["salet3.ti", "ti"])("after New game brings back all of %s", async (keys) => {
    const tab = await open();
    await type(keys);
    const before = rows();
    await tap("New game");
    await tab.go(-1);
    expect(rows()).toBe(before);
    await open();
    expect(rows()).toBe(before);
  });

  test("closes Settings, and keeps what was chosen there", async () => {
    const tab = await midGame();
    await tap("Settings");
    await set("Hints only");
    await set("Hard");
    await tab.go(-1);
    expect([all("dialog").length, rows(), showsAWord()]).toEqual([0, MINE, false]);
    await tab.go(-1);
    expect([rows(), showsAWord(), tab.game.options.mode]).toEqual(["ti:BB", false, "hard"]);
  });

  test("passes over a dialog that was closed, in both directions", async () => {
    const tab = await open();
    await type("salet.");
    await tap("Settings");
    await closeDialog();
    await type("title.");
    const seen = [];
    for (const by of [-1, -1, 1, 1]) {
      await tab.go(by);
      seen.push(tab.game.rows.length);
    }
    expect(seen).toEqual([1, 0, 1, 2]);
  });

  test("closes a row that is open for retyping", async () => {
    const tab = await midGame();
    await tap("Edit row 1");
    await type("mo");
    await tab.go(-1);
    expect(rows()).toBe(MINE);
  });

  test("undoes neither a ban nor the choice of game", async () => {
    const tab = await midGame();
    await tap("My game refuses vivid");
    await tab.go(-1);
    expect([rows(), tab.game.options.ban]).toEqual(["ti:BB", "vivid"]);
    await tab.go(1);
    await choose("Game", "Quordle");
    await tab.go(-1);
    expect(tab.game.options.boards).toBe(4);
  });

  test("does not erase the saved game on the way out of the page", async () => {
    const tab = await open();
    await type("salet.title.");
    await tab.go(-1);
    await tab.go(-1);
    await open();
    expect(rows()).toBe("salet:BBBBB title:BBBBB");
  });
});

describe("version 1 of the storage", () => {
  const game = {
    address: "?mode=hard&boards=2&opener=adieu&ban=vivid&began=2026-03-10&moves=salet:BBYBB,YBBBB",
    day: "2026-03-10",
    draft: { word: "title", patterns: ["BBBBG", "YBBBB"], done: [0] },
    board: 1,
    confirmed: ["2026-03-10 salet:BBYBB,YBBBB"],
  };

  test.each(["", game.address.slice(1)])("opens whole at the address ?%s", async (query) => {
    localStorage.setItem("tarse.v1.options", "?vocabulary=familiar&opener=adieu");
    localStorage.setItem("tarse.v1.game", JSON.stringify(game));
    (await open(query)).reload();
    const tab = await open(query);
    const { draft, board, confirmed } = game;
    expect(tab.game).toMatchObject({ draft, board, confirmed, guest: undefined });
    expect(tab.game.options).toMatchObject({
      mode: "hard",
      boards: 2,
      opener: "adieu",
      ban: "vivid",
    });
    await choose("Game", "Quordle");
    expect(tab.game.options).toEqual({ boards: 4, vocabulary: "familiar", opener: "adieu" });
  });
});

test("a damaged record opens as a new game", async () => {
  for (const name of ["settings", "board.usual", "words.usual", "latest"])
    localStorage.setItem(`tarse.v1.${name}`, '{"game": {"address": 7}, "previous": null}');
  await midGame();
  await open();
  expect(rows()).toBe(MINE);
});
