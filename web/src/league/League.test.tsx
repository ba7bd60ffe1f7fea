import { render } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import { setTransport } from "../api/client";
import { http } from "../api/transport";
import League from "./League";

afterEach(() => {
  vi.unstubAllGlobals();
  setTransport(http);
});

test.each([
  ["127.0.0.1", false, true],
  ["[::1]", false, true],
  ["tarse.example", true, true],
  ["tarse.example", false, false],
  ["localhost.example", false, false],
  ["192.168.1.2", false, false],
])("on %s, with the engine in the page %s, a chat is asked for: %s", (hostname, inPage, asked) => {
  vi.stubGlobal("location", { hostname });
  setTransport(inPage ? vi.fn() : http);
  const { container, unmount } = render(<League today="2026-03-10" />);
  expect(container.querySelectorAll("input, textarea").length).toBe(asked ? 2 : 0);
  unmount();
});
