import { useContext, useRef } from "react";
import { api, type Outcome } from "../api/client";
import type { ColorReply } from "../api/schema";
import { orSlow } from "../api/slow";
import * as actions from "../game/actions";
import { boardInView, type Game, isBegun, nextBoard, openRow, progress } from "../game/game";
import { askHint, askWord } from "../game/hints";
import type { Rules } from "../game/rules";
import { askStar, finishStar, starRows } from "../game/star";
import { openerOf, type WordRule } from "../game/words";
import { lastGame } from "../session/ownGames";
import type { Session } from "../session/session";
import { AlphabetContext, lettersIn } from "../tiles/alphabet";
import type { Fix, Row } from "../tiles/rows";
import { useBackCloses } from "../ui/layers";
import { revealOpenRow } from "./inView";
import { type Circumstances, useAdvice } from "./useAdvice";
import { useRating } from "./useRating";
import { useOpenerRefusal, useRefusal } from "./useRefusal";

export type Play = ReturnType<typeof usePlay>;

/** The game as the Solve view shows it, with its advice and all that a player can do there. */
export function usePlay(
  session: Session,
  stored: Game,
  rules: Rules,
  circumstances: Circumstances,
) {
  const { version } = circumstances;
  const alphabet = useContext(AlphabetContext);
  const field = useRef<HTMLInputElement>(null);
  const advice = useAdvice(stored, rules, circumstances);

  // Until the player turns to something else, a fault brings up its board, and a word that is no
  // word opens for retyping. A guess that breaks the mode may well be right, so it stays shut.
  const mistyped = advice.failure?.code === "illegal_guess" ? undefined : advice.refused;
  const shown = (game: Game): Game => ({
    ...game,
    board: game.board ?? advice.faultyBoard,
    edit:
      game.edit ?? (mistyped === undefined || game.draft.word ? undefined : { index: mistyped }),
  });
  const act = (action: actions.Action) =>
    session.go({ game: action(shown(session.state().game), rules) });

  const focus = () => field.current?.focus({ preventScroll: true });
  /** For a button that may be about to go: the focus returns to where the next word is typed. */
  const actAndFocus = (action: actions.Action) => {
    act(action);
    focus();
  };

  const list = (word: string, on?: WordRule) => {
    session.list(word, on);
    focus();
  };
  useBackCloses(stored.edit !== undefined, () => act(actions.closeEdit));

  async function pressStar() {
    const star = { rows: starRows(game, rules) };
    actAndFocus(askStar(star));
    const guesses = star.rows.map((row) => row.word);
    const finish = (outcome: Outcome<ColorReply>) =>
      session.go({ game: finishStar(star, outcome)(session.state().game, rules) });
    const question = { guesses, date: rules.date, allow: rules.allow };
    const reply = api.color(question, new AbortController().signal);
    finish(await orSlow(reply, (failure) => finish({ failure })));
  }

  const game = shown(stored);
  const open = openRow(game, rules);
  const board = boardInView(game, rules);
  const { rows, unsolved, over } = progress(game, rules);
  const typed = open?.full && !open.editing ? open.row.word : undefined;
  const opener = advice.value?.opener?.word;
  const [own, best] = [typed ?? opener, advice.value?.suggestions[0]?.word];
  const rating = useRating(rules, rows, best && own !== best ? own : undefined, version);
  // A rating would be refused for the same reasons.
  const checked = useRefusal(rules, rows, typed && !rating && typed !== best ? [typed] : undefined);
  const unoffered = advice.value && !opener && rows.length === 0;
  const openerRefusal = useOpenerRefusal(rules, unoffered ? openerOf(game, rules) : undefined);
  return {
    rules,
    rows,
    unsolved,
    over,
    begun: isBegun(game),
    open,
    draft: game.draft,
    /** The word of a coloured row that has just left the board, and can be brought back. */
    dropped: open?.editing ? undefined : game.dropped?.draft.word,
    /** The game that this one replaced can be brought back. */
    hasLastGame: lastGame(game) !== undefined,
    guest: game.guest,
    /** The word in the next row, once it is whole. */
    typed,
    /** The next word of the player's own opener, while one is due. */
    opener,
    openerRefusal,
    /** Why the game would not take the typed word. */
    refusal: checked ?? (typed && rating?.failure?.status === 400 ? rating.failure : undefined),
    /** What the typed word, or else the opener, gives away beside the best guess. */
    rating,
    board,
    nextBoard: open && nextBoard(open, board),
    advice,
    star: {
      ready: starRows(game, rules).length > 0,
      busy: game.star !== undefined && !game.star.failure,
      failure: game.star?.failure,
      press: pressStar,
    },
    field,
    focus,
    choose: session.choose,
    amend: session.amend,
    goHome: session.goHome,
    bringBackGame: session.bringBack,
    bringBackRow: () => actAndFocus(actions.bringBack()),
    setBoard: (chosen: number) => act((now) => ({ ...now, board: chosen })),
    spell: (text: string) => act(actions.spell(lettersIn(text, alphabet))),
    type(text: string) {
      act(actions.type(lettersIn(text, alphabet)));
      revealOpenRow();
    },
    erase: () => act(actions.erase),
    enter: () => act(actions.enter),
    cancel: () => actAndFocus(actions.cancel),
    recolor: (index: number, tile: number) => act(actions.recolor(index, tile)),
    use(word: string) {
      actAndFocus(actions.use(word));
      revealOpenRow();
    },
    edit: (index: number) => act(actions.edit(index)),
    remove: (index: number) => actAndFocus(actions.remove(index)),
    applyFix: (fix: Fix) => actAndFocus(actions.applyFix(fix)),
    ban(word: string) {
      if (word === typed) act(actions.cancel);
      list(word, "ban");
    },
    allow: (word: string) => list(word, "allow"),
    unlist: (word: string) => list(word),
    askHint: () => act(askHint),
    askWord: () => act(askWord),
    confirm: () => actAndFocus(actions.confirm),
    restart: () => actAndFocus(actions.restart),
    load: (rows: Row[], word?: string) => act(actions.load(rows, word)),
  };
}
