import { act, cleanup, fireEvent, renderHook } from "@testing-library/react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { setTransport } from "../api/client";
import type { SuggestRequest } from "../api/schema";
import type { Reply } from "../api/transport";
import { useThinking } from "./useThinking";

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

const wait = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));

/** Advice from words with their expected guesses, best first. */
function advice(figures: Record<string, number>, proven = false): Reply {
  const suggestions = Object.entries(figures).map(([word, expected_guesses]) => ({
    word,
    expected_guesses,
  }));
  return { status: 200, document: { suggestions, proven, improvable: !proven } };
}

/** The hook after its first reply, with a solver that replies when told to. */
async function thinking(first = advice({ lyard: 4, train: 5, drain: 6 })) {
  const calls: { request: SuggestRequest; signal: AbortSignal; reply: (to: Reply) => void }[] = [];
  setTransport(
    ({ request }, signal) => new Promise((reply) => calls.push({ request, signal, reply })),
  );
  const { result, rerender } = renderHook(
    ({ top, typing }) => useThinking({ top }, { timeLimits: [0.3, 2, 4], version: "", typing }),
    { initialProps: { top: 3, typing: false } },
  );
  const reply = (to: Reply, call = calls.at(-1)) => act(async () => call?.reply(to));
  await wait(0);
  await reply(first);
  const seen = () => ({
    words: result.current.value?.suggestions.map(({ word }) => word).join(" "),
    proven: result.current.value?.proven,
    better: result.current.better?.suggestion.word,
  });
  const limits = () => calls.map(({ request }) => request.time_limit);
  return { result, rerender, calls, reply, seen, limits };
}

test("longer searches follow until one proves the advice", async () => {
  const { result, reply, seen, limits } = await thinking();
  expect([seen().proven, result.current.searching]).toEqual([false, true]);
  await reply(advice({ lyard: 3.9, drain: 4, triad: 5 }, true));
  expect(seen()).toEqual({ words: "lyard drain triad", proven: true, better: undefined });
  expect([limits(), result.current.searching]).toEqual([[0.3, 2], false]);
});

test("they end with the time limits, and a failed or worse one changes nothing", async () => {
  const { result, reply, seen, limits } = await thinking();
  await reply({ status: 503, document: {} });
  await reply(advice({ train: 4.5, drain: 6, lyard: 7 }));
  expect(seen()).toEqual({ words: "lyard train drain", proven: false, better: undefined });
  expect([limits(), result.current.searching]).toEqual([[0.3, 2, 4], false]);
  expect(result.current.failure).toBeUndefined();
});

test("there is none where more time cannot help", async () => {
  const heuristic = { suggestions: [{ word: "lyard" }], proven: false, improvable: false };
  expect((await thinking({ status: 200, document: heuristic })).limits()).toEqual([0.3]);
});

test("a better word is offered, and the proof is never shown as the first word's", async () => {
  const { result, reply, seen } = await thinking();
  await reply(advice({ drant: 3.5, triad: 3.6, train: 3.7 }, true));
  expect(seen()).toEqual({ words: "lyard drant triad", proven: false, better: "drant" });
  expect(result.current.better?.proven).toBe(true);
  act(() => result.current.acceptBetter());
  expect(seen()).toEqual({ words: "drant triad train", proven: true, better: undefined });
});

test("no word moves while a row is half typed, though the proof shows", async () => {
  const { rerender, reply, seen } = await thinking();
  rerender({ top: 3, typing: true });
  await reply(advice({ lyard: 3.5, triad: 3.6, train: 3.7 }, true));
  expect(seen()).toEqual({ words: "lyard train drain", proven: true, better: undefined });
});

test("nothing changes under a finger", async () => {
  const { reply, seen } = await thinking();
  const before = seen();
  fireEvent.pointerDown(document.body);
  await reply(advice({ drant: 3.5, triad: 3.6, train: 3.7 }, true));
  await wait(5000);
  fireEvent.pointerUp(document.body);
  await wait(100);
  expect(seen()).toEqual(before);
  await wait(1000);
  expect(seen().better).toBe("drant");
});

test("a new question stops the search, whose late reply is dropped", async () => {
  const { rerender, calls, reply, seen } = await thinking();
  rerender({ top: 1, typing: false });
  await wait(1000);
  expect([calls[1]?.signal.aborted, seen().words]).toEqual([true, undefined]);
  await reply(advice({ elite: 1 }, true));
  await reply(advice({ drant: 0.5 }, true), calls[1]);
  expect(seen()).toEqual({ words: "elite", proven: true, better: undefined });
});

test("on several boards a longer search is believed, even if its figures are higher", async () => {
  const { reply, seen } = await thinking();
  const { document } = advice({ drant: 4.5, triad: 4.6, train: 4.7 });
  await reply({ status: 200, document: { ...(document as object), boards: [{}, {}] } });
  expect(seen().better).toBe("drant");
});
