import type { Player } from "../api/schema";
import { range } from "../tiles/rows";
import { Word } from "../tiles/Word";
import { Dialog } from "../ui/Dialog";
import { Bar, Figures } from "../ui/Figures";
import { count, plural } from "../ui/format";
import { ratingText } from "./Standings";

const GUESSES = 6;

function Distribution({ player: { distribution, games, wins } }: { player: Player }) {
  const counts = [...range(GUESSES).map((index) => distribution[index + 1] ?? 0), games - wins];
  return (
    <ol aria-label="Guesses taken" className="grid grid-cols-[auto_1fr] gap-x-3">
      {counts.map((each, index) => (
        <li key={index} className="col-span-2 grid grid-cols-subgrid items-center">
          <b className="text-right text-sm">{index < GUESSES ? index + 1 : "Lost"} </b>
          <Bar name="games" look="bg-ink" games={each} most={Math.max(...counts)} />
        </li>
      ))}
    </ol>
  );
}

function Opener({ player }: { player: Player }) {
  const { opener, opener_games, opener_exact, opener_expected_guesses } = player;
  if (!opener) return null;
  return (
    <section aria-label="Opener" className="grid gap-2 border-t border-line pt-3">
      <p className="text-sm">
        Opens with <Word text={opener} />, to judge by {plural(opener_games ?? 0, "first row")}.
      </p>
      <Figures
        figures={[
          ["Expected guesses", `${opener_exact ? "" : "~"}${opener_expected_guesses?.toFixed(2)}`],
          ["Luck with it, of 100", count(player.opener_luck_percentile ?? 0)],
        ]}
      />
    </section>
  );
}

function HeadToHead({ records }: { records: Player["head_to_head"] }) {
  if (!records.length) return null;
  return (
    <table className="w-full table-fixed text-right text-sm tabular-nums">
      <caption className="border-t border-line pt-3 text-left font-bold">Head to head</caption>
      <thead className="text-xs text-soft">
        <tr className="*:font-normal">
          <th className="w-1/2 text-left">Days against</th>
          <th>Won</th>
          <th>Level</th>
          <th>Lost</th>
        </tr>
      </thead>
      <tbody>
        {records.map(({ rival, ahead, level, behind }, index) => (
          <tr key={index} className="*:py-1">
            <th scope="row" className="truncate text-left font-normal">
              {rival === null ? "tarse, the solver" : <bdi>{rival}</bdi>}
            </th>
            <td className={ahead > behind ? "font-bold" : ""}>{count(ahead)}</td>
            <td>{count(level)}</td>
            <td className={behind > ahead ? "font-bold" : ""}>{count(behind)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PlayerCard({ player, onClose }: { player: Player; onClose: () => void }) {
  return (
    <Dialog title={player.name} close={{ label: "Close" }} onClose={onClose}>
      <Figures
        figures={[
          ["Rating", ratingText(player)],
          ["Mean guesses", player.mean_guesses.toFixed(2)],
        ]}
      />
      <Figures
        figures={[
          ["Played", count(player.games)],
          ["Won", count(player.wins)],
          ["Streak", count(player.current_streak)],
          ["Longest streak", count(player.longest_streak)],
        ]}
      />
      <Distribution player={player} />
      <Opener player={player} />
      <HeadToHead records={player.head_to_head} />
    </Dialog>
  );
}
