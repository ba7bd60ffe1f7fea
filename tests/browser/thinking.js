// Runs ahead of the page. It gives the page's suggestions the time limits that a test chooses, over
// HTTP or to the site's worker, and notes what becomes of the longer searches and of the badge.
window.thinking = { firstLimit: 0, laterLimit: 30, searches: [], badges: [] };

const askedAbout = new Set();
/** The request with its new limit, and a note if it is not the first about its moves. */
function retimed(request, first) {
  const time_limit = first ? thinking.firstLimit : thinking.laterLimit;
  const search = first ? {} : { moves: request.moves.length, end: null };
  if (!first) thinking.searches.push(search);
  return [{ ...request, time_limit }, search];
}
const isFirst = (request) => !askedAbout.has(JSON.stringify(request.moves));
const answered = (request) => askedAbout.add(JSON.stringify(request.moves));

const watchedFetch = fetch;
window.fetch = async (url, init) => {
  if (!String(url).endsWith("/suggest")) return watchedFetch(url, init);
  const asked = JSON.parse(init.body);
  const [request, search] = retimed(asked, isFirst(asked));
  try {
    const response = await watchedFetch(url, { ...init, body: JSON.stringify(request) });
    answered(request);
    search.end = "replied";
    return response;
  } catch (error) {
    search.end = error.name === "AbortError" ? "cancelled" : error.name;
    throw error;
  }
};

window.Worker = class extends Worker {
  postMessage(message) {
    const call = message.call && JSON.parse(message.call);
    if (call?.route !== "suggest") return super.postMessage(message);
    const [request, search] = retimed(call.request, isFirst(call.request));
    const note = ({ data: { answer } }) => {
      if (answer.status === 200) answered(request);
      search.end = answer.document?.error?.code ?? "replied";
    };
    this.addEventListener("message", note, { once: true, capture: true });
    super.postMessage({ ...message, call: JSON.stringify({ ...call, request }) });
  }
};

new MutationObserver(() => {
  const card = document.querySelector("[aria-label='Best guess']");
  const badge = /Not proven|Proven/.exec(card?.textContent ?? "")?.[0];
  if (badge && badge !== thinking.badges.at(-1)) thinking.badges.push(badge);
}).observe(document, { subtree: true, childList: true, characterData: true });
