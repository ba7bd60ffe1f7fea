/** A browser's tabs for tests. Each has its own history, and the one in front shows the page. */

import { act, cleanup, render } from "@testing-library/react";
import { afterEach, beforeEach, vi } from "vitest";
import { openSession, type Session } from "../session/session";
import { App } from "../shell/App";
import { DOUBLE_TAP_MS, guardSecondTaps } from "../ui/secondTap";

const realHistory = history;

/** Long enough for a question to be sent, and for the next tap not to be a second one. */
export const pause = (ms = DOUBLE_TAP_MS + 50) => act(() => vi.advanceTimersByTimeAsync(ms));

interface Entry {
  url: string;
  state: unknown;
  /** Entries that the page pushed share that of the link which loaded it. */
  document: object;
}

export class Tab {
  session!: Session;
  private entries: Entry[] = [];
  private index = -1;

  /** With `drawn` off, it has a session and shows nothing. */
  constructor(
    query = "",
    private readonly drawn = true,
  ) {
    this.follow(query);
  }

  get game() {
    return this.session.state().game;
  }

  private get entry() {
    return this.entries[this.index] as Entry;
  }

  private put(entry: Entry, push: boolean) {
    if (push) this.entries.length = ++this.index;
    this.entries[this.index] = entry;
    realHistory.replaceState(null, "", entry.url);
  }

  /** Makes this tab's history and address the window's. */
  attach() {
    const tab = this;
    const write = (push: boolean) => (state: unknown, _: string, url: string) =>
      this.put({ ...this.entry, url, state: structuredClone(state) }, push);
    vi.stubGlobal("history", {
      get state() {
        return tab.entry.state;
      },
      pushState: write(true),
      replaceState: write(false),
      go: (by: number) => setTimeout(() => this.traverse(by)),
    });
    realHistory.replaceState(null, "", this.entry.url);
  }

  private traverse(by: number) {
    const [from, to] = [this.entry, this.entries[this.index + by]];
    if (!to) return;
    this.index += by;
    this.attach();
    if (to.document === from.document) dispatchEvent(new Event("popstate"));
    else this.reload();
  }

  private draw() {
    cleanup();
    render(<App session={this.session} />);
  }

  follow(query: string) {
    this.put({ url: query ? `?${query}` : "./", state: null, document: {} }, true);
    this.reload();
  }

  reload() {
    this.attach();
    this.session = openSession();
    if (this.drawn) this.draw();
  }

  /** It then hears of what other tabs have stored. */
  toFront() {
    this.attach();
    this.draw();
    act(() => void dispatchEvent(new Event("storage")));
  }

  async go(by: number) {
    history.go(by);
    await pause();
  }
}

/** A new tab, once the page has had the offer and then the advice. */
export async function open(query = "") {
  const tab = new Tab(query);
  await pause();
  await pause();
  return tab;
}

/** Gives each test of a file an empty browser, at noon on 10 March 2026. */
export function inFreshBrowser() {
  let guarding: AbortController;
  beforeEach(() => {
    vi.useFakeTimers({ now: new Date(2026, 2, 10, 12) });
    localStorage.clear();
    sessionStorage.clear();
    guarding = new AbortController();
    guardSecondTaps(guarding.signal);
  });
  afterEach(() => {
    guarding.abort();
    cleanup();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
}
