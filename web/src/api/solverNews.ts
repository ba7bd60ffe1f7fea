/** What a solver that runs in the browser can tell the page between replies. */
import { useSyncExternalStore } from "react";

interface SolverStatus {
  /** What replies are waiting for, if that is a download and not a search. */
  downloading?: string;
  worksOffline?: boolean;
}

const news = new EventTarget();
let status: SolverStatus = {};

function listen(type: string, listener: () => void) {
  news.addEventListener(type, listener);
  return () => news.removeEventListener(type, listener);
}

/** Replies that the page keeps up to date are then asked for again. */
export const announceNewData = () => news.dispatchEvent(new Event("data"));
export const onNewData = (listener: () => void) => listen("data", listener);

export function setSolverStatus(next: SolverStatus) {
  if (JSON.stringify(next) === JSON.stringify(status)) return;
  status = next;
  news.dispatchEvent(new Event("status"));
}

export const solverStatus = () => status;
const onStatus = (listener: () => void) => listen("status", listener);
export const useSolverStatus = () => useSyncExternalStore(onStatus, solverStatus);
