import { expect, test } from "vitest";
import { keyOf } from "./prepared";

const move = { word: "tarse", pattern: "BBBBB" };

test("order and empty fields make no difference to a request", () => {
  const padded = { show: 5, ban: [], words: null, moves: [{ pattern: "BBBBB", word: "tarse" }] };
  expect(keyOf("suggest", padded)).toBe(keyOf("suggest", { moves: [move], show: 5 }));
});

test("nor does a setting that is back at its default", () => {
  expect(keyOf("suggest", { vocabulary: "all", boards: 1, length: 5 })).toBe(keyOf("suggest", {}));
});

test.each([{ show: 0 }, { polite: false }, { ban: ["tarse"] }, { moves: [move] }])(
  "%o does",
  (field) => expect(keyOf("suggest", field)).not.toBe(keyOf("suggest", {})),
);
