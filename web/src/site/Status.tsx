import { useEffect, useState, useSyncExternalStore } from "react";
import { Button } from "../ui/Button";
import { FailureNotice } from "../ui/FailureNotice";
import { Notice } from "../ui/Notice";
import { type Engine, noEngine } from "./engine";
import type { Updates } from "./updates";

const NEWS_MS = 5000;
const LABEL = "mx-auto w-fit rounded-b-md bg-accent-wash px-2 text-[11px]/[13px] tabular-nums";

/** Lies along the top edge and takes no room, so that nothing moves when it goes. */
function Progress({ label, percent }: { label: string; percent?: number }) {
  return (
    <div className="pointer-events-none absolute inset-x-0 top-0 z-10">
      <div
        role="progressbar"
        aria-label="Loading the engine"
        aria-valuenow={percent}
        className={`h-0.5 min-w-1 bg-accent ${percent === undefined ? "animate-pulse" : ""}`}
        style={{ width: `${percent ?? 100}%` }}
      />
      <p className={LABEL}>{label}</p>
    </div>
  );
}

/** For a moment, when it first holds. The footer goes on saying it. */
function useNewlyOffline(updates: Updates): boolean {
  const offline = useSyncExternalStore(updates.subscribe, updates.worksOffline);
  const [told, setTold] = useState(offline);
  useEffect(() => {
    const timer = offline ? setTimeout(setTold, NEWS_MS, true) : undefined;
    return () => clearTimeout(timer);
  }, [offline]);
  return offline && !told;
}

/** What only the static site has to say: how its engine is doing, and that there is an update. */
export function Status({ engine, updates }: { engine: Engine; updates: Updates }) {
  const state = useSyncExternalStore(engine.subscribe, engine.state);
  const updatable = useSyncExternalStore(updates.subscribe, updates.ready);
  const [postponed, setPostponed] = useState(false);
  const percent =
    state.stage === "downloading" ? Math.floor((100 * state.bytes) / state.total) : undefined;
  const offering = updatable && !postponed;
  const newlyOffline = useNewlyOffline(updates) && state.stage === "ready";
  const unsound = state.stage === "ready" && !state.sound;
  const quiet = ["unwanted", "ready"].includes(state.stage);
  if (quiet && !offering && !newlyOffline && !unsound) return null;
  return (
    <aside aria-label="Status" className="print:hidden">
      {percent !== undefined && (
        <Progress label={`Downloading the engine, ${percent}%`} percent={percent} />
      )}
      {state.stage === "starting" && <Progress label="Starting the engine" />}
      {newlyOffline && (
        <p role="status" className={`pointer-events-none absolute inset-x-0 top-0 z-10 ${LABEL}`}>
          Ready for offline use
        </p>
      )}
      {unsound && (
        <div className="mx-auto max-w-lg p-3">
          <Notice tone="caution" title="This browser miscalculates">
            It got a known position wrong, so its advice may be wrong too. Please update it.
          </Notice>
        </div>
      )}
      {state.stage === "failed" && (
        <div className="engine-failure mx-auto max-w-lg p-3">
          <FailureNotice failure={noEngine(state.reason)} retry={engine.start} />
        </div>
      )}
      {offering && (
        <div className="mx-auto max-w-lg p-3">
          <Notice
            tone="info"
            title="A new version is ready"
            actions={
              <>
                <Button onClick={updates.apply}>Update</Button>
                <Button look="quiet" onClick={() => setPostponed(true)}>
                  Later
                </Button>
              </>
            }
          >
            Your game and your journal are kept.
          </Notice>
        </div>
      )}
    </aside>
  );
}
