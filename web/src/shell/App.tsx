import { lazy, useEffect, useState, useSyncExternalStore } from "react";
import type { Inputs } from "../address/address";
import { ForecastNote, forecastVersion } from "../advice/forecast";
import { dayOf } from "../game/game";
import { chooseRules, overruled } from "../game/rules";
import { playedOn } from "../review/played";
import { Review } from "../review/Review";
import type { Session } from "../session/session";
import { kindOf } from "../session/settings";
import { addressOf } from "../session/state";
import { useLocalDay } from "../session/useLocalDay";
import { Solve } from "../solve/Solve";
import { AlphabetContext } from "../tiles/alphabet";
import { Today } from "../today/Today";
import { capitalized } from "../ui/format";
import { Lazy } from "../ui/Lazy";
import { CoveredLink } from "./CoveredLink";
import { DamagedLink } from "./DamagedLink";
import { GameOptions } from "./GameOptions";
import { Header } from "./Header";
import { Loading } from "./Loading";
import { SettingsDialog } from "./SettingsDialog";
import { useOffer } from "./useOffer";
import { useStartWith } from "./useStartWith";

const Find = lazy(() => import("../find/Find"));
const Sheet = lazy(() => import("../sheet/Sheet"));
const Practice = lazy(() => import("../practice/Practice"));
const Drills = lazy(() => import("../practice/Drills"));
const League = lazy(() => import("../league/League"));
const Journal = lazy(() => import("../journal/Journal"));

export function App({ session }: { session: Session }) {
  const state = useSyncExternalStore(session.subscribe, session.state);
  const { view, game, played, inputs = {} } = state;
  const { options } = game;
  const today = useLocalDay();
  const [settingsOpen, setSettingsOpen] = useState(false);

  const day = dayOf(game, today);
  const offered = useOffer(options, day);
  const offer = offered.value;
  const covered = state.covered && view !== "today" && view !== "journal";
  const rules = offer && !covered && chooseRules(options, offer, day);

  useEffect(() => {
    document.title = `${capitalized(view)} · tarse, the optimal Wordle solver`;
    scrollTo(0, 0);
  }, [view]);

  const [startWith, startQuestion] = useStartWith(session);
  const onInput = (change: Inputs) => session.go({ inputs: { ...inputs, ...change } });
  const onDrills = () => session.go({ view: "drills" });
  const openSettings = () => setSettingsOpen(true);

  return (
    <AlphabetContext value={offer?.alphabet ?? ""}>
      <Header address={addressOf(state)} go={session.go} onSettings={openSettings} />
      <main className="mx-auto grid max-w-lg grid-cols-1 gap-3 px-3 pb-8 md:max-w-6xl md:px-6 md:pt-6 short:max-w-none short:px-3 short:pt-0">
        <DamagedLink
          session={session}
          damaged={state.damaged}
          unknown={rules ? overruled(options, rules) : []}
        />
        {covered && <CoveredLink session={session} />}
        {!offer && !covered && view !== "journal" && view !== "league" && (
          <Loading session={session} offered={offered} />
        )}
        {rules && view === "solve" && (
          <Solve
            key={kindOf(options)}
            {...{ session, game, rules, offer, today }}
            onReview={() => session.go({ view: "review", played: playedOn(game, rules) })}
            onSettings={openSettings}
          />
        )}
        {rules && view === "review" && (
          <Review
            {...{ game, rules, offer, today, played }}
            onReview={(next) => session.go({ played: next })}
          />
        )}
        {rules && view === "today" && (
          <Today
            date={options.date ?? today}
            mode={rules.mode}
            offer={offer}
            onStart={(word) => startWith(word, offer)}
          />
        )}
        <Lazy key={view}>
          {rules && view === "find" && (
            <Find {...{ rules, inputs, onInput }} version={forecastVersion(offer, rules)} />
          )}
          {rules && view === "sheet" && (
            <Sheet {...{ rules, offer, onInput }} opener={inputs.after ?? options.opener} />
          )}
          {rules && view === "practice" && (
            <Practice
              {...{ today, onDrills, puzzle: inputs.puzzle, mode: rules.mode, daily: offer.daily }}
              onOpen={(puzzle) => onInput({ puzzle })}
            />
          )}
          {rules && view === "drills" && (
            <Drills today={today} onPractice={() => session.go({ view: "practice" })} />
          )}
          {view === "league" && !covered && <League today={today} />}
          {view === "journal" && <Journal {...{ today, onDrills }} />}
        </Lazy>
        {rules && ["review", "find", "sheet"].includes(view) && (
          <ForecastNote offer={offer} rules={rules} />
        )}
      </main>
      {startQuestion}
      {settingsOpen && (
        <SettingsDialog onClose={() => setSettingsOpen(false)}>
          {offered.last && (
            <GameOptions
              rules={chooseRules(options, offered.last, day)}
              offer={offered.last}
              options={options}
              today={today}
              choose={session.choose}
            />
          )}
        </SettingsDialog>
      )}
    </AlphabetContext>
  );
}
