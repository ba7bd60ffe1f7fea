import { expect, test } from "vitest";
import { withoutZeros, withZeros } from "./sparse";

test.each([[[]], [[0]], [[16_383, 16_384]], [[5, 500_000, 999_998]]])(
  "memory with bytes at %j comes back whole, from a tenth of the room",
  (places) => {
    const bytes = new Uint8Array(999_999);
    for (const at of places) bytes[at] = 7;
    const sparse = withoutZeros(bytes);
    expect(sparse.byteLength).toBeLessThan(bytes.length / 10);
    expect(withZeros(sparse).join()).toBe(bytes.join());
  },
);
