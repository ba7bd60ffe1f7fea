// @vitest-environment node
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Build } from "./build";
import { openSnapshot } from "./snapshot";

const MEMORY = new Uint8Array([1, 2, 3]);
const open = (id = "one") => openSnapshot("https://example.org/", { id } as Build);
let kept: Response | undefined;

beforeEach(async () => {
  const put = async (_: URL, response: Response) => {
    kept = response;
  };
  vi.stubGlobal("caches", { open: async () => ({ put, match: async () => kept?.clone() }) });
  vi.stubGlobal("navigator", { userAgent: "Safari 18" });
  await (await open()).write(MEMORY);
});
afterEach(() => vi.unstubAllGlobals());

test("a snapshot comes back as it was kept", async () => {
  expect(await (await open()).read()).toEqual(MEMORY);
});

test("a damaged one does not", async () => {
  const stored = new Uint8Array((await kept?.arrayBuffer()) ?? []);
  stored[stored.lastIndexOf(3)] = 4;
  kept = new Response(stored, { headers: kept?.headers });
  expect(await (await open()).read()).toBeUndefined();
});

test("nor does one of another build or browser", async () => {
  expect(await (await open("two")).read()).toBeUndefined();
  vi.stubGlobal("navigator", { userAgent: "Safari 26" });
  expect(await (await open()).read()).toBeUndefined();
});
