import { useState } from "react";
import { solverIsLocal } from "../api/client";
import type { LeagueReply, Player } from "../api/schema";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { FailureNotice } from "../ui/FailureNotice";
import { Notice } from "../ui/Notice";
import { PageTitle } from "../ui/PageTitle";
import { Section } from "../ui/Section";
import { Thinking } from "../ui/Thinking";
import { Account } from "./Account";
import { ChatChooser } from "./ChatChooser";
import { PlayerCard } from "./PlayerCard";
import { RatingChart } from "./RatingChart";
import { SpanChooser } from "./SpanChooser";
import { Standings } from "./Standings";
import { type Span, useLeague } from "./useLeague";

function Summary({ league: { summary, notices } }: { league: LeagueReply }) {
  const behind = notices.find(({ code }) => code === "summary_behind");
  return (
    <Section title="For the chat">
      {summary && (
        <p className="mb-3 rounded-xl bg-well p-3 text-sm wrap-anywhere whitespace-pre-wrap">
          {summary}
        </p>
      )}
      {summary && <CopyButton look="solid" icon="copy" label="Copy the summary" text={summary} />}
      {behind && <p className="mt-2 text-xs text-soft">{behind.message}</p>}
    </Section>
  );
}

function Results({ league }: { league: LeagueReply }) {
  const [open, setOpen] = useState<Player>();
  if (!league.days.length) return <Account league={league} />;
  return (
    <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 md:gap-4">
      <Standings league={league} onOpen={setOpen} />
      <div className="grid grid-cols-1 gap-[inherit]">
        <RatingChart league={league} />
        <Summary league={league} />
        <Account league={league} />
      </div>
      {open && <PlayerCard player={open} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

function LocalLeague({ today }: { today: string }) {
  const [chat, setChat] = useState<File>();
  const [span, setSpan] = useState<Span>({});
  const { value, failure, last, retry } = useLeague(chat, span, today);
  const choose = (next?: File) => {
    setChat(next);
    setSpan({});
    scrollTo(0, 0);
  };
  return (
    <>
      {last && <SpanChooser {...{ span, today }} onChange={setSpan} />}
      {failure && <FailureNotice {...{ failure, retry }} />}
      {chat && !value && !failure && (
        <p className="px-1">
          <Thinking>Working out the league…</Thinking>
        </p>
      )}
      {!last && <ChatChooser onChoose={choose} />}
      {value && <Results league={value} />}
      {last && (value || failure) && (
        <p className="text-center">
          <Button look="quiet" icon="restart" onClick={() => choose()}>
            Read another chat
          </Button>
        </p>
      )}
    </>
  );
}

export default function League({ today }: { today: string }) {
  return (
    <>
      <PageTitle title="League">
        Standings from a group chat, which stays on this device and is not stored.
      </PageTitle>
      {solverIsLocal() ? (
        <LocalLeague today={today} />
      ) : (
        <Notice tone="info" title="Not on this server">
          It would have to send your chat elsewhere. Use tarse’s static site, or run tarse on your
          own computer.
        </Notice>
      )}
    </>
  );
}
