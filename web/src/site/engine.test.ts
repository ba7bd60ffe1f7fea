import { afterEach, expect, test, vi } from "vitest";
import type { Build } from "./build";
import type { Data } from "./data";
import { createEngine } from "./engine";
import type { FromWorker, ToWorker } from "./messages";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** An engine whose worker answers when told to. */
function engineWith(stoppable: boolean) {
  const calls: { route: string; request: { time_limit?: number }; files: object; token: string }[] =
    [];
  const revoked = new Set<string>();
  let say = (_: FromWorker) => {};
  let tokens = 0;
  vi.spyOn(URL, "createObjectURL").mockImplementation(() => String(tokens++));
  vi.spyOn(URL, "revokeObjectURL").mockImplementation((token) => void revoked.add(token));
  vi.stubGlobal(
    "Worker",
    class {
      onmessage = (_: { data: FromWorker }) => {};
      terminate() {}
      postMessage(message: ToWorker) {
        say = (data) => this.onmessage({ data });
        const state = { stage: "ready", stoppable, sound: true, fromSnapshot: false } as const;
        if (message.type === "start") say({ type: "state", state });
        else if (message.type === "call")
          calls.push({ ...JSON.parse(message.call), token: message.token });
      }
    },
  );
  const index = { text: "first", answers: {} };
  const data = {
    index: async () => index,
    subscribe() {},
  } as unknown as Data;
  const call = (place: number) => vi.waitUntil(() => calls[place], { interval: 1 });
  const answer = (status: number) =>
    say({ type: "answer", answer: { status, document: {} }, heapBytes: 0 });
  return {
    engine: createEngine("", {} as Build, data),
    call,
    answer,
    revoked,
    index,
    say: (message: FromWorker) => say(message),
  };
}

const { signal } = new AbortController();

test("a spare search gives way to another call, and then goes on", async () => {
  const { engine, call, answer, revoked } = engineWith(true);
  const spare = engine.spareCall("suggest", { time_limit: 1000 }, signal);
  const { token } = await call(0);
  const rated = engine.call("rate", {}, signal);
  await vi.waitUntil(() => revoked.has(token), { interval: 1 });
  answer(503);
  expect((await call(1)).route).toBe("rate");
  answer(200);
  await rated;
  expect((await call(2)).request.time_limit).toBeGreaterThan(500);
  answer(200);
  expect((await spare).status).toBe(200);
});

test("it is short in a browser that cannot stop it", async () => {
  const { engine, call } = engineWith(false);
  engine.spareCall("suggest", { time_limit: 1000 }, signal);
  expect((await call(0)).request.time_limit).toBe(1);
});

test("a worker is sent a data file once, and again when it has changed", async () => {
  const { engine, call, answer, index, say } = engineWith(true);
  let asked = 0;
  async function filesSent() {
    const replied = engine.call("rate", {}, signal);
    const { files } = await call(asked++);
    answer(200);
    await replied;
    return files;
  }
  expect(await filesSent()).toEqual({ "index.json": "first" });
  expect(await filesSent()).toEqual({});
  index.text = "second";
  expect(await filesSent()).toEqual({ "index.json": "second" });
  say({ type: "state", state: { stage: "failed", reason: "" } });
  expect(await filesSent()).toEqual({ "index.json": "second" });
});
