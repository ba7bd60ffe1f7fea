import { Button } from "../ui/Button";
import { FailureNotice } from "../ui/FailureNotice";
import { plural } from "../ui/format";
import { Notice } from "../ui/Notice";
import { PageTitle } from "../ui/PageTitle";
import { Thinking } from "../ui/Thinking";
import { ChangeList } from "./ChangeList";
import { isSeparateApp } from "./copies";
import { ExportOffer } from "./ExportOffer";
import { GameList } from "./GameList";
import { HabitList } from "./HabitList";
import { Distribution, Record, Versus } from "./Summary";
import { useJournal } from "./store";
import { Transfer } from "./Transfer";
import { Trend } from "./Trend";
import { Trouble } from "./Trouble";
import { useTotals } from "./useTotals";

export default function Journal({ today, onDrills }: { today: string; onDrills: () => void }) {
  const { games } = useJournal();
  const solver = useTotals(games, today);
  const { totals, stopped, waiting, counting } = solver;
  return (
    <>
      <PageTitle title="Your journal">
        {games.length
          ? "Your daily games, kept on this device."
          : "Finish the day’s puzzle in Solve, or review it, and it is kept here."}
      </PageTitle>
      <Trouble />
      {!games.length && isSeparateApp() && (
        <Notice tone="info" title="Did you keep games in your browser?">
          This app has storage of its own. Export the journal there, and import it here.
        </Notice>
      )}
      {stopped && <FailureNotice {...stopped} />}
      {!stopped && (waiting > 0 || counting) && (
        <p className="px-1">
          <Thinking>
            {waiting ? `Reviewing: ${plural(waiting, "game")} left…` : "Adding up…"}
          </Thinking>
        </p>
      )}
      <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 md:gap-4">
        {games.length > 0 && (
          <div className="grid grid-cols-1 gap-[inherit]">
            {totals && <Record totals={totals} />}
            <ExportOffer />
            {totals && <Distribution totals={totals} />}
            {totals && <Versus totals={totals} />}
            {totals && <Trend entries={totals.entries} />}
          </div>
        )}
        <div className="grid grid-cols-1 gap-[inherit]">
          <HabitList habits={totals?.habits ?? []} />
          {!!totals?.drills.length && (
            <Button icon="target" onClick={onDrills}>
              Drill your costliest moves
            </Button>
          )}
          <GameList games={games} solver={solver} today={today} />
          <Transfer games={games} today={today} onReviewAgain={solver.again} />
          <ChangeList />
        </div>
      </div>
    </>
  );
}
