import type { ReviewReply } from "../api/schema";
import { sentence } from "../ui/format";
import { Score } from "./Score";

const meanings = ({ par, inaccuracy, loss_cost }: ReviewReply) => [
  ["Skill", "100 for the best move and 0 for a wasted one. A game has the mean of its moves"],
  ["Luck", "50 when the colours help as much as they usually do"],
  [
    "Expected guesses",
    `the average from a move on, with the best play after it. A loss counts as ${loss_cost}`,
  ],
  ["Par", `the expected guesses of the best play from the start, here ${par.toFixed(2)}`],
  ["Inaccuracy", `the expected guesses that your moves added, here ${inaccuracy.toFixed(2)}`],
];

export function Totals({ review }: { review: ReviewReply }) {
  return (
    <section aria-label="Totals" className="card">
      <div className="grid grid-cols-2 gap-5">
        <Score large name="Skill" value={review.skill} />
        <Score large name="Luck" value={review.luck_percentile} />
      </div>
      <details className="mt-3 -mb-1.5 text-sm">
        <summary className="w-fit py-1.5 text-soft">What the scores mean</summary>
        <div className="grid gap-1.5 pb-1.5">
          {meanings(review).map(([name, meaning]) => (
            <p key={name}>
              <b>{name}</b>: {meaning}.
            </p>
          ))}
          {review.balance && <p className="text-soft">{sentence(review.balance)}</p>}
        </div>
      </details>
    </section>
  );
}
