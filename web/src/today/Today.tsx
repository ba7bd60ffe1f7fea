import { Split } from "../advice/Split";
import { api, type Outcome } from "../api/client";
import type { DailyReply, GameReply } from "../api/schema";
import { useRemote } from "../api/useRemote";
import { worded } from "../api/wording";
import type { Rules } from "../game/rules";
import { FailureNotice } from "../ui/FailureNotice";
import { count, longDay } from "../ui/format";
import { Notice } from "../ui/Notice";
import { PageTitle } from "../ui/PageTitle";
import { Thinking } from "../ui/Thinking";
import { EntropyCard, poolOf } from "./EntropyCard";
import { Method } from "./Method";
import { OpenerCard, useOpener } from "./OpenerCard";

const UPDATE_SECONDS = 5;

/** A result that is on its way is a 404 that says when to ask again. */
const poll = ({ value, failure }: Outcome<DailyReply>) =>
  value?.updating ? UPDATE_SECONDS : failure?.status === 404 ? failure.retryAfter : undefined;

function Openers({
  daily,
  mode,
  onStart,
}: { daily: DailyReply } & Pick<Props, "mode" | "onStart">) {
  const { date, entropy } = daily;
  const best = useOpener(daily, mode);
  return (
    <>
      <OpenerCard {...{ mode, best, onStart }} />
      <EntropyCard {...{ daily, onStart }} leads={best.opener?.word === entropy.word} />
      {/* The split comes from the history as it is now, which may be fuller than the result's. */}
      <Split
        key={entropy.pool}
        question={{ words: "unused", mode: "normal", date, guess: entropy.word, polite: true }}
        what={poolOf(daily)}
        remaining={entropy.pool}
      />
    </>
  );
}

interface Props {
  date: string;
  mode: Rules["mode"];
  offer: GameReply;
  onStart: (word: string) => void;
}

export function Today({ date, mode, offer, onStart }: Props) {
  const remote = useRemote(api.daily, offer.daily ? { date } : null, { poll });
  const { value: daily, failure } = remote;
  const stale = daily?.notices?.find(({ code }) => code === "stale_history");
  return (
    <>
      <PageTitle title="The day’s best opener">
        {longDay(date)}
        {daily && ` · Wordle ${count(daily.number)}`}
      </PageTitle>
      {!offer.daily && (
        <Notice tone="info" title="These words have no daily puzzle">
          The day’s opener is for the five-letter English game. Solve has the best opener for yours.
        </Notice>
      )}
      {failure?.status === 404 ? (
        <Notice tone="wait" title={failure.retryAfter ? "On its way" : "No opener for this day"}>
          {worded(failure)}{" "}
          {failure.retryAfter ? "It will appear here." : "Solve still has a good first guess."}
        </Notice>
      ) : (
        failure && <FailureNotice {...remote} failure={failure} />
      )}
      {stale && (
        <Notice tone="info" title={daily?.updating ? "Catching up" : "Out of date"}>
          {stale.message}
          {daily?.updating && " Newer figures will appear here."}
        </Notice>
      )}
      {offer.daily && !daily && !failure && (
        <p className="card py-16 text-center">
          <Thinking>Loading…</Thinking>
        </p>
      )}
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2 md:gap-4">
        {daily && <Openers {...{ daily, mode, onStart }} />}
        {offer.daily && <Method />}
      </div>
    </>
  );
}
