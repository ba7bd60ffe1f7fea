import { formatAddress } from "../address/address";

/** It has nothing of the sender's own games or settings. */
export const linkTo = (puzzle: string) =>
  new URL(
    formatAddress({ view: "practice", options: {}, rows: [], inputs: { puzzle } }),
    location.href,
  ).href;
