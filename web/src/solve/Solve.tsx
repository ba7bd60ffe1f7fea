import type { CSSProperties } from "react";
import { Alerts } from "../advice/Alerts";
import { BestGuess } from "../advice/BestGuess";
import { Details } from "../advice/Details";
import { ForecastNote, forecastVersion } from "../advice/forecast";
import { GameOver } from "../advice/GameOver";
import { Hint } from "../advice/Hint";
import { BanButton, ListedWords } from "../advice/WordRules";
import type { GameReply } from "../api/schema";
import type { Game } from "../game/game";
import { isWordle } from "../game/games";
import { hasCosts, type Rules } from "../game/rules";
import { KeepGame } from "../journal/KeepGame";
import type { Session } from "../session/session";
import { keyboardRows } from "../tiles/alphabet";
import { Board } from "./Board";
import { BoardPicker, chipRows } from "./BoardPicker";
import { EarlierDay } from "./EarlierDay";
import { Extras } from "./Extras";
import { GuestNote } from "./GuestNote";
import { useLeadInView } from "./inView";
import { Keyboard } from "./Keyboard";
import { Prompt } from "./Prompt";
import { Toolbar } from "./Toolbar";
import { useKeys } from "./useKeys";
import { usePlay } from "./usePlay";

interface Props {
  session: Session;
  game: Game;
  rules: Rules;
  offer: GameReply;
  today: string;
  onReview: () => void;
  onSettings: () => void;
}

export function Solve({ session, game, rules, offer, today, onReview, onSettings }: Props) {
  const wordle = isWordle(rules, offer, game.options);
  // On another word set it may be any game, until it has colours that fit the day's answer.
  const isDaily = wordle && (rules.words === "nyt" || game.rows.length > 0);
  const play = usePlay(session, game, rules, {
    version: forecastVersion(offer, rules),
    timeLimits: offer.time_limits,
    today: isDaily ? today : undefined,
  });
  const { open, advice } = play;
  useKeys(play);
  const lead = useLeadInView({
    rows: play.rows.length,
    waiting: !advice.position && !advice.failure,
  });

  const layout = {
    "--letters": rules.length,
    "--key-rows": open ? keyboardRows(offer.alphabet).length : 0,
    "--chip-rows": chipRows(rules.boards),
  };
  const Advice = advice.hinting ? Hint : BestGuess;
  const overnight = wordle && !game.options.date && rules.date !== today;
  const checked = Boolean(advice.position) && !play.star.busy;
  return (
    <div style={layout as CSSProperties} className="solve">
      <h1 className="sr-only">Solve</h1>
      <section
        aria-label="Your game"
        className="group top-4 tall:sticky short:sticky short:top-0 short:z-10"
      >
        <Toolbar play={play} offer={offer} today={today} wordle={wordle} onSettings={onSettings} />
        {rules.boards > 1 && <BoardPicker play={play} />}
        <div className="@container">
          <Board play={play} />
        </div>
        <Prompt play={play} />
        {open && <Keyboard play={play} />}
      </section>
      <div className="advice grid grid-cols-1 gap-3 max-md:mt-1 md:gap-4 short:mt-2">
        <div ref={lead} className="grid grid-cols-1 gap-2 empty:hidden md:gap-4 short:gap-2">
          <Alerts play={play} />
          {!advice.failure && !play.over && <Advice play={play} />}
          {!advice.failure && play.over && (
            <GameOver
              play={play}
              onReview={hasCosts(rules) ? onReview : undefined}
              onPractice={() => session.go({ view: "practice" })}
            />
          )}
        </div>
        {wordle && <KeepGame {...{ game, rules, today, checked }} />}
        {play.typed && <BanButton play={play} />}
        <ListedWords play={play} />
        {play.guest && <GuestNote play={play} />}
        <ForecastNote offer={offer} rules={rules} />
        {overnight && <EarlierDay play={play} />}
        {!advice.failure && <Details play={play} offer={offer} />}
        {!play.typed && <BanButton play={play} />}
        <Extras play={play} onOpen={(view) => session.go({ view })} />
      </div>
    </div>
  );
}
