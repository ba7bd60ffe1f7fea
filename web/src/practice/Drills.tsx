import { useState } from "react";
import type { Drill } from "../api/schema";
import { useJournal } from "../journal/store";
import { useTotals } from "../journal/useTotals";
import { Button } from "../ui/Button";
import { FailureNotice } from "../ui/FailureNotice";
import { plural } from "../ui/format";
import { PageTitle } from "../ui/PageTitle";
import { DrillPosition } from "./DrillPosition";
import { Waiting } from "./Waiting";

interface Props {
  today: string;
  onPractice: () => void;
}

export default function Drills({ today, onPractice }: Props) {
  const { games } = useJournal();
  const { totals, stopped, waiting, counting } = useTotals(games, today);
  const [index, setIndex] = useState(0);
  // They stay as they are once begun, though more games may be reviewed meanwhile.
  const [drills, setDrills] = useState<Drill[]>();
  const found = totals?.drills ?? [];
  const isReady = !stopped && !counting && waiting === 0;
  if (!drills && isReady) setDrills(found);

  if (!drills) {
    return (
      <>
        <Waiting failure={stopped && <FailureNotice {...stopped} />}>
          {waiting
            ? `Reviewing: ${plural(waiting, "game")} left…`
            : "Finding your costliest moves…"}
        </Waiting>
        {found.length > 0 && (
          <Button className="mx-auto" onClick={() => setDrills(found)}>
            Start with those found so far
          </Button>
        )}
      </>
    );
  }
  const drill = drills[index];
  if (drill) {
    const title = `Drill ${index + 1} of ${drills.length}`;
    return <DrillPosition key={index} {...{ drill, title }} onNext={() => setIndex(index + 1)} />;
  }
  return (
    <div className="mx-auto grid w-full max-w-xl gap-3">
      <PageTitle title={drills.length ? "That was the last drill" : "No drills yet"}>
        Drills replay the moves of your journal’s past games that gave most away. Today’s game joins
        them tomorrow.
      </PageTitle>
      <div className="flex flex-wrap gap-2">
        <Button look="solid" onClick={onPractice}>
          Practise on a hidden word
        </Button>
        {drills.length > 0 && <Button onClick={() => setIndex(0)}>Go through them again</Button>}
      </div>
    </div>
  );
}
