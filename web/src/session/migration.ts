/**
 * Reads what version 1 of the page's storage held: `options`, with one opener for every game, and `game`,
 * one board for every game, whose address held its bans and all its settings.
 */

import { OPTIONS, pick } from "../address/address";
import { isBegun } from "../game/game";
import { GAMES } from "../game/games";
import { gameIn, jsonIn } from "./gameRecord";
import { newId, saveGame } from "./ownGames";
import { remember, rememberGame, SETTINGS, settingsFor, storedOptions } from "./settings";
import { type Area, retire, stored } from "./storage";

function migrateSettings() {
  if (stored("options") === null) return;
  const options = storedOptions("options");
  rememberGame(options);
  remember(pick(options, OPTIONS), options);
  for (const game of GAMES) remember(pick(options, ["opener"]), game.options);
}

function migrateGame(area: Area) {
  const record = jsonIn(stored("game", area));
  const game = gameIn(record);
  if (!game) return;
  remember(pick(game.options, ["ban", "allow"]), game.options);
  const settings = settingsFor(game.options);
  const linked = SETTINGS.filter((name) =>
    name === "hints" ? game.options.hints === "on" : game.options[name] !== settings[name],
  );
  if (isBegun(game)) saveGame({ ...game, id: newId(), linked }, record.day);
}

export function migrate() {
  migrateSettings();
  // A tab's own game comes last, so that it is the one on the board.
  const areas: Area[] = ["localStorage", "sessionStorage"];
  for (const area of areas) migrateGame(area);
  for (const area of areas) retire("game", area);
  retire("options");
}
