import type { Data, Index } from "./data";

/** The fields of a request that say which file may have its reply. */
interface Asked {
  date?: string;
  moves?: unknown[];
}

/** The same for requests that differ only in their order, or in fields that say nothing. */
export function keyOf(route: string, request: object): string {
  const says = (value: unknown) => (Array.isArray(value) ? value.length > 0 : value != null);
  return JSON.stringify([route, request], (_, value) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([, field]) => says(field))
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value,
  );
}

/** Looks a request up among the replies that the last refresh prepared, which had more time. */
export function preparedReplies(data: Data) {
  const files = new Map<string, Map<string, unknown>>();

  async function repliesIn(name?: string) {
    if (!name) return undefined;
    const text = await data.file(name);
    if (text && !files.has(name)) {
      const replies: { route: string; request: object; document: unknown }[] =
        JSON.parse(text).replies;
      files.set(name, new Map(replies.map((it) => [keyOf(it.route, it.request), it.document])));
    }
    return files.get(name);
  }

  return async (index: Index, route: string, request: Asked): Promise<unknown> => {
    const [first, second] = index.replies[request.date ?? ""] ?? [];
    const moves = request.moves?.length ?? 0;
    const name = moves === 0 ? first : moves === 1 && route === "suggest" ? second : undefined;
    const document = (await repliesIn(name))?.get(keyOf(route, { ...request, time_limit: null }));
    // The second guess is wanted next, and the engine may not be there by then either.
    if (document && route === "suggest" && second) data.file(second);
    return document;
  };
}
