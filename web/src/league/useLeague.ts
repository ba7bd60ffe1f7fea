import { useEffect, useState } from "react";
import { api, type Failure, type Outcome } from "../api/client";
import type { LeagueReply } from "../api/schema";

/** As `tarse league` has it. */
const LARGEST_MB = 100;

export interface Span {
  start?: string;
  end?: string;
}

const refusal = (code: string, message: string): { failure: Failure } => ({
  failure: { code, message, status: 400 },
});

const base64Of = (file: File) =>
  new Promise<string | undefined>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve((reader.result as string | null)?.replace(/^[^,]*,?/, ""));
    // Without its type, which could have a comma in it.
    reader.readAsDataURL(file.slice());
  });

async function leagueOf(chat: File, span: Span, date: string, signal: AbortSignal) {
  if (chat.size > LARGEST_MB * 1e6) {
    return refusal("too_large", `It is larger than ${LARGEST_MB} MB. Export it without media.`);
  }
  const file = await base64Of(chat);
  if (file === undefined) return refusal("bad_file", "It could not be opened. Choose it again.");
  return api.league({ file, name: chat.name.slice(-100), date, polite: true, ...span }, signal);
}

/**
 * The league of a chat. The file is read for each request, and its text is held nowhere, as it
 * would be in the key of `useRemote`.
 */
export function useLeague(chat: File | undefined, { start, end }: Span, today: string) {
  const [round, setRound] = useState(0);
  const [reply, setReply] = useState<Outcome<LeagueReply> & { chat: File; key: string }>();
  const [last, setLast] = useState<{ chat: File; value: LeagueReply }>();
  const key = [start, end, today, round].join();

  useEffect(() => {
    if (!chat) return;
    const controller = new AbortController();
    leagueOf(chat, { start, end }, today, controller.signal).then((outcome) => {
      if (controller.signal.aborted) return;
      setReply({ ...outcome, chat, key });
      if (!outcome.failure) setLast({ chat, value: outcome.value });
    });
    return () => controller.abort();
  }, [chat, start, end, today, key]);

  const current = reply?.chat === chat && reply?.key === key ? reply : undefined;
  return {
    value: current?.value,
    failure: current?.failure,
    /** Of this chat, for any span. */
    last: last?.chat === chat ? last?.value : undefined,
    retry: () => setRound(round + 1),
  };
}
