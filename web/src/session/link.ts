/** What an address opens when it comes from outside: a friend's link, a bookmark, a new tab. */

import { type Address, formatMoves, type OptionName, pick } from "../address/address";
import { BLANK, type Game, newGame } from "../game/game";
import { GAME_OPTIONS } from "../game/games";
import { homeGame, saved, underWay } from "./ownGames";
import { chosenGame, formatOptions, SETTINGS, settingsFor, withSettings } from "./settings";
import { localDay } from "./useLocalDay";

/** The word set that can hold the day's answer early. */
const SPOILER_WORDS = "known";

const holdsGame = ({ rows, draft, played }: Address) => rows.length > 0 || !!draft || !!played;

/**
 * The link's board and options, with the player's for those that it leaves out. A game was played
 * by its own rules, so where a link holds one, a rule left out is the server's default.
 */
function linkedGame(address: Address): Game {
  const { options, began, rows, draft } = address;
  const namesGame = holdsGame(address) || GAME_OPTIONS.some((name) => options[name]);
  const isLinked = (name: OptionName) =>
    name === "hints"
      ? options.hints === "on"
      : !!options[name] || (name === "mode" && holdsGame(address));
  return withSettings({
    ...newGame({ ...options, ...(!namesGame && chosenGame()) }),
    linked: SETTINGS.filter(isLinked),
    began,
    rows,
    draft: { ...BLANK, ...draft },
  });
}

/** Whether a link is to the player's own game, as when they open it in another tab. */
function leadsTo(own: Game, link: Game): boolean {
  const rules = ({ options }: Game) =>
    formatOptions(pick(options, [...GAME_OPTIONS, "date", ...link.linked]));
  return (
    rules(withSettings(own)) === rules(link) &&
    (link.rows.length === 0 || formatMoves(own.rows) === formatMoves(link.rows)) &&
    (!link.draft.word || link.draft.word === own.draft.word) &&
    (!link.began || link.began === own.began)
  );
}

/** The game that an address opens. It is a guest wherever it might displace something. */
export function gameAt(address: Address): Game {
  if (!holdsGame(address) && formatOptions(address.options) === "./") return homeGame();
  const link = linkedGame(address);
  const current = underWay(link.options);
  const own = link.began ? saved(link.options).game : current;
  const onlyReview = address.played && link.rows.length === 0;
  if (own && !onlyReview && leadsTo(own, link)) return own;
  const settings = settingsFor(link.options);
  const overrides = link.linked.some(
    (name) => name !== "hints" && settings[name] && settings[name] !== link.options[name],
  );
  return holdsGame(address) || current || overrides ? { ...link, guest: true } : link;
}

/** Whether a link would show what the player has chosen not to see, or cannot have seen yet. */
export function wouldSpoil(address: Address, game: Game): boolean {
  const { view, options, played, inputs } = address;
  if (options.words === SPOILER_WORDS && chosenGame().words !== SPOILER_WORDS) return true;
  // A friend to the east is a day ahead.
  const day = played?.day ?? options.date ?? game.began ?? "";
  if (game.guest && day > localDay()) return true;
  const won = game.rows.some(({ patterns }) => patterns.some((each) => /^G+$/.test(each)));
  const listsWords = view === "sheet" || (view === "find" && !!inputs);
  const showsWords = listsWords || (!!game.guest && (won || !!played));
  return showsWords && settingsFor(game.options).hints === "on";
}
