/** Keeps the page's state in step with the address bar, the browser's storage and other tabs. */

import { formatAddress, type OptionName, type Options, unset } from "../address/address";
import { isBegun, withOptions } from "../game/game";
import { relisted, type WordRule } from "../game/words";
import { sameRecord } from "./gameRecord";
import { currentEntry, openHistory } from "./history";
import { migrate } from "./migration";
import { homeGame, lastGame, noteLatest, saved, saveGame, underWay } from "./ownGames";
import { chosenGame, remember, rememberGame, sameKind, settingsFor } from "./settings";
import { addressOf, entryOf, type State, stateAt } from "./state";
import { caughtUp, changed, isStep, revisited, settled, switched } from "./transitions";

export type Session = ReturnType<typeof openSession>;

export function openSession() {
  migrate();
  const steps = openHistory();
  const listeners = new Set<() => void>();
  let listening: AbortController;
  let state = caughtUp(stateAt(location.search, currentEntry()));

  function show(next: State, step = false) {
    state = { ...next, game: settled(next.game, state.game) };
    steps.show(formatAddress(addressOf(state)), entryOf(state), step);
    for (const listener of listeners) listener();
  }

  /** Shows what the player has done, and saves their game if that has changed it. */
  function commit(next: State, step: boolean) {
    const [old, game] = [state.game, settled(next.game, state.game)];
    const replaced = old.id !== game.id && isBegun(old) && !old.guest;
    // Another tab's game may have been saved since, and this is the one to bring back.
    if (replaced) saveGame(old);
    const played = isBegun(game) || replaced || (old.id === game.id && isBegun(old));
    const saving = played && !sameRecord(old, game);
    if (saving) saveGame(game);
    show({ ...next, game, revision: saving ? saved(game.options).revision : next.revision }, step);
  }

  function go(change: Partial<State>) {
    const next = changed(state, change);
    commit(next, isStep(state, next));
  }

  /** Changes options of the game on the board, or turns to the game that they name. */
  function apply(change: Options) {
    const game = withOptions(state.game, change);
    const inputs = "opener" in change ? { ...state.inputs, after: undefined } : state.inputs;
    if (sameKind(game.options, state.game.options))
      return commit({ ...state, game, inputs }, false);
    if (isBegun(state.game)) saveGame(state.game);
    noteLatest(game.options);
    show(switched(state, game.options));
  }

  /** Changes the player's settings. They then count for a link's game too. */
  function choose(change: Options) {
    const { game } = state;
    const options = { ...game.options, ...change };
    if (!sameKind(options, game.options)) rememberGame(options);
    remember(change, options);
    const linked = game.linked.filter((name) => !(name in change));
    state = { ...state, game: { ...game, linked } };
    if (linked.length < game.linked.length && isBegun(game)) saveGame(state.game);
    apply(change);
  }

  function onStep() {
    const next = revisited(state, stateAt(location.search, currentEntry()));
    // Undoing saves nothing, or leaving the page by Back would erase the game row by row.
    if (isBegun(next.game) && !underWay(next.game.options)) saveGame(next.game);
    show(next);
  }

  function listen() {
    listening = new AbortController();
    const { signal } = listening;
    const refresh = () => show(caughtUp(state));
    steps.listen(onStep, signal);
    addEventListener("storage", refresh, { signal });
    // A page that was asleep has missed those events.
    addEventListener("pageshow", refresh, { signal });
  }

  show(state);
  return {
    state: () => state,
    subscribe(listener: () => void) {
      if (listeners.size === 0) listen();
      listeners.add(listener);
      return () => {
        listeners.delete(listener);
        if (listeners.size === 0) listening.abort();
      };
    },
    go,
    choose,
    /** Turns to another game in this tab, and leaves the player's choice of game as it is. */
    turnTo: apply,
    /** Changes an option to get past a refusal: the link's if it came by one, or else the player's. */
    amend(change: Options) {
      const linked = state.game.linked.some((name) => name in change);
      (linked ? apply : choose)(change);
    },
    /** Puts a word among those that the player's game refuses or allows, or takes it off. */
    list(word: string, on?: WordRule) {
      const { options } = state.game;
      remember(relisted(settingsFor(options), word, on), options);
      apply(relisted(options, word, on));
    },
    /** Drops options that the server refuses. A setting that a link overrode is not at fault. */
    forget(names: OptionName[]) {
      const { options } = state.game;
      const own = { ...chosenGame(), ...settingsFor(options) };
      remember(unset(names.filter((name) => own[name] === options[name])), options);
      apply(unset(names));
    },
    /** Leaves a link for the player's own game. */
    goHome() {
      const game = underWay(state.game.options) ?? homeGame();
      const home = { view: "solve", played: undefined, inputs: undefined, covered: false } as const;
      commit({ ...state, ...home, game }, true);
    },
    /** Swaps the game on the board with the one that it replaced. */
    bringBack() {
      const game = lastGame(state.game);
      if (game) go({ game });
    },
  };
}
