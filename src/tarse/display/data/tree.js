// The branches and the search of a tree's page. A branch is drawn when it is first opened, so the
// size of the tree hardly matters. Words only ever enter the page as text.

/**
 * A guess, its weight if it can win here or else 0, and what follows its other patterns.
 * @typedef {[guess: string, weight: number, after?: { [pattern: string]: Play | Loss }]} Play
 * @typedef {{ lost: [answer: string, weight: number][] }} Loss
 *
 * @typedef {object} Data
 * @property {Play} root
 * @property {[word: string, pattern: string][]} moves Those before the tree.
 * @property {boolean} weighted
 * @property {string} locale The one whose capitals the words have.
 * @property {Record<string, string>} capitals
 * @property {Record<string, string>} colors The name of each.
 *
 * A move, with the totals of the answers that it leaves.
 * @typedef {object} Branch
 * @property {Branch | null} parent
 * @property {string} word
 * @property {string} pattern
 * @property {number} number Of the move in the game.
 * @property {Branch[]} branches Those of the next guess.
 * @property {Loss["lost"]} lost The answers left, if no guess is.
 * @property {number} games
 * @property {number} losses
 * @property {number} weight
 */

const ROWS_AT_ONCE = 250;
const MATCHES_SHOWN = 12;
const LEVELS_INDENTED = 4;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
const input = /** @type {HTMLInputElement} */ (byId("word"));
const loosely = new Intl.Collator(data.locale, { sensitivity: "base" });
const lettersOf = (/** @type {string} */ word) => word.match(/\P{M}\p{M}*/gu) ?? [];
const WIN = "G".repeat(lettersOf(data.root[0]).length);

/** Each answer's weight, and the last move of its game.
 * @type {Map<string, { weight: number, last: Branch }>} */
const answers = new Map();
/** The rows drawn so far. @type {Map<Branch, HTMLElement>} */
const rows = new Map();
/** For each branch that has been opened, what draws more of its rows.
 * @type {Map<Branch, () => void>} */
const drawMore = new Map();
const root = grow(null, "", "", data.root);

/**
 * The branch of a move, and all below it. A win has nothing `next`.
 * @param {Branch | null} parent
 * @param {string} word
 * @param {string} pattern
 * @param {Play | Loss | number} next For a win, the answer's weight.
 * @returns {Branch}
 */
function grow(parent, word, pattern, next) {
  const number = parent ? parent.number + 1 : data.moves.length;
  /** @type {Branch} */
  const branch = {
    parent,
    word,
    pattern,
    number,
    branches: [],
    lost: [],
    games: 0,
    losses: 0,
    weight: 0,
  };
  if (typeof next === "number") {
    record(word, next, branch);
  } else if ("lost" in next) {
    branch.lost = next.lost;
    for (const [answer, weight] of next.lost) record(answer, weight, branch);
  } else {
    const [guess, weight, after = {}] = next;
    branch.branches = Object.entries(after).map(([key, play]) => grow(branch, guess, key, play));
    if (weight) branch.branches.push(grow(branch, guess, WIN, weight));
  }
  return branch;
}

/** @param {string} answer @param {number} weight @param {Branch} last */
function record(answer, weight, last) {
  answers.set(answer, { weight, last });
  for (const branch of pathTo(last)) {
    branch.games += 1;
    branch.losses += last.pattern === WIN ? 0 : 1;
    branch.weight += weight;
  }
}

/** From the root on. @param {Branch} branch @returns {Branch[]} */
function pathTo(branch) {
  const path = [branch];
  for (let above = branch.parent; above; above = above.parent) path.unshift(above);
  return path;
}

// Wording

const capitals = (/** @type {string} */ word) =>
  lettersOf(word).map((letter) => data.capitals[letter] ?? letter);
const named = (/** @type {string} */ word) => capitals(word).join("");
const figure = (/** @type {number} */ count) => count.toLocaleString("en");
const words = (/** @type {number} */ count) =>
  `${figure(count)}\u00a0word${count === 1 ? "" : "s"}`;

/** @param {number} weight */
function chance(weight) {
  const share = weight / root.weight;
  if (share < 0.001) return "<0.1%";
  return share > 0.999 && share < 1 ? ">99.9%" : `${(100 * share).toFixed(1)}%`;
}

// Elements

/** @param {string} name @param {string} className @param {(Node | string)[]} children */
function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => void} onclick */
function button(label, onclick) {
  return Object.assign(element("button", "", label), { onclick });
}

/** @param {string} word @param {string} pattern */
function tiles(word, pattern) {
  const letters = capitals(word);
  const colors = [...pattern];
  const row = element("span", "tiles", ...colors.map((c, i) => element("b", c, letters[i] ?? "")));
  const label = colors.map((color, i) => `${letters[i]} ${data.colors[color]}`).join(", ");
  row.setAttribute("role", "img");
  row.setAttribute("aria-label", `${word}: ${label}`);
  row.dir = "auto";
  return row;
}

// The branches

/** @param {Branch} branch */
function item(branch) {
  const next = branch.branches[0];
  const isLast = branch.branches.length === 1 && next?.pattern === WIN;
  const opens = branch.pattern !== WIN && !isLast;
  const facts = [
    opens ? words(branch.games) : `won\u00a0in\u00a0${(next ?? branch).number}`,
    data.weighted ? chance(branch.weight) : "",
  ];
  const figures = element("span", "soft", facts.filter(Boolean).join(", "));
  if (branch.losses && next) {
    figures.append(", ", element("span", "lost", `${figure(branch.losses)}\u00a0lost`));
  }
  const row = element(opens ? "summary" : "div", "row");
  if (branch.parent) {
    row.append(tiles(branch.word, branch.pattern));
    row.style.setProperty("--share", `${(100 * branch.weight) / branch.parent.weight}%`);
  }
  if (next) row.append(element("b", "next", named(next.word)));
  if (branch.lost.length) row.append(element("b", "next lost", "lost"));
  row.append(figures);
  rows.set(branch, row);
  if (!opens) return element("li", "", row);
  const details = element("details", "", row);
  details.addEventListener("toggle", () => open(branch), { once: true });
  return element("li", "", details);
}

/** @param {Loss["lost"][number]} loss */
function lostItem([answer, weight]) {
  const figures = element("span", "soft", data.weighted ? chance(weight) : "");
  return element("li", "", element("div", "row", element("span", "", named(answer)), figures));
}

/** Draws the first rows under a branch, unless they are there. @param {Branch} branch */
function open(branch) {
  if (drawMore.has(branch)) return;
  const level = branch.number - root.number;
  const list = element("ul", level && level <= LEVELS_INDENTED ? "indented" : "");
  const more = button("", () => {
    const first = list.children.length;
    draw();
    focus(list.children[first]?.querySelector(".row"));
  });
  const draw = () => {
    const range = [list.children.length, list.children.length + ROWS_AT_ONCE];
    list.append(...branch.branches.slice(...range).map(item));
    list.append(...branch.lost.slice(...range).map(lostItem));
    const left = branch.branches.length + branch.lost.length - list.children.length;
    more.textContent = `Show more (${figure(left)} left)`;
    more.hidden = !left;
  };
  drawMore.set(branch, draw);
  draw();
  rows.get(branch)?.after(list, more);
}

/** Opens every branch above one, and gives its row. @param {Branch} branch */
function reveal(branch) {
  for (const step of pathTo(branch)) {
    if (!step.parent) continue;
    const above = rows.get(step.parent);
    // A last guess has no row of its own.
    if (!(above?.parentElement instanceof HTMLDetailsElement)) return above;
    above.parentElement.open = true;
    open(step.parent);
    while (!rows.has(step)) drawMore.get(step.parent)?.();
  }
  return rows.get(branch);
}

/** @param {Element | null | undefined} row */
function focus(row) {
  if (!(row instanceof HTMLElement)) return;
  if (row.localName !== "summary") row.tabIndex = -1;
  row.focus({ preventScroll: true });
}

// The search

/** The answers that start with some letters, whatever their case and accents.
 * @param {string} typed */
function startingWith(typed) {
  const end = `${typed}\uffff`; // which sorts after every letter
  return [...answers.keys()].filter(
    (word) => loosely.compare(word, typed) >= 0 && loosely.compare(word, end) < 0,
  );
}

function search() {
  const typed = input.value.trim().toLocaleLowerCase(data.locale).normalize();
  const matches = answers.has(typed) ? [typed] : typed ? startingWith(typed) : [];
  const [first = ""] = matches;
  if (matches.length === 1) return showGame(first);
  const choices = matches.sort().slice(0, MATCHES_SHOWN);
  const choose = (/** @type {string} */ word) => {
    input.value = word;
    search();
    focus(byId("found").querySelector(".row"));
  };
  byId("found").replaceChildren(...choices.map((word) => button(named(word), () => choose(word))));
  byId("status").textContent = matches.length
    ? `${words(matches.length)} start like that.`
    : typed && `“${input.value.trim()}” is not among this tree's answers.`;
}

/** @param {string} answer */
function showGame(answer) {
  const { weight = 0, last = root } = answers.get(answer) ?? {};
  const played = data.moves.map((move) => element("li", "row", tiles(...move)));
  for (const branch of pathTo(last).slice(1)) {
    const left = element(
      "span",
      "soft",
      branch.pattern === WIN ? "" : `${words(branch.games)} left`,
    );
    played.push(element("li", "row", tiles(branch.word, branch.pattern), left));
  }
  const show = button("Show in the tree", () => {
    document.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = reveal(last);
    row?.setAttribute("aria-current", "true");
    row?.scrollIntoView({ block: "center" });
    focus(row);
  });
  const outcome = last.pattern === WIN ? `is won in ${last.number}` : "is lost";
  const likely = data.weighted ? ` Its chance of being the answer is ${chance(weight)}.` : "";
  byId("status").textContent = `${named(answer)} ${outcome}.${likely}`;
  byId("found").replaceChildren(element("ol", "", ...played), show);
}

/** The first tap may move the page, so a double tap's second must not land on something else. */
function guardDoubleTaps() {
  /** @type {EventTarget | null} */
  let first = null;
  const guard = (/** @type {MouseEvent} */ event) => {
    if (event.detail < 2) first = event.target;
    if (event.target === first) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("click", guard, { capture: true });
}

guardDoubleTaps();
document.documentElement.style.setProperty("--length", `${WIN.length}`);
byId("branches").append(element("ul", "", item(root)));
reveal(root.branches[0] ?? root);
input.addEventListener("input", search);
// On a phone, the keyboard covers the game.
input.addEventListener("keydown", ({ key }) => {
  if (key === "Enter") focus(byId("found").querySelector(".row"));
});
search(); // a browser may have kept the word over a reload
for (const id of ["search", "branches"]) byId(id).hidden = false;
