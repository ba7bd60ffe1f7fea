import type { ReviewReply } from "../api/schema";

/** A review ends with the one thing to do differently. */
export function NextTime({ review }: { review: ReviewReply }) {
  return (
    <section aria-label="Advice" className="rounded-2xl bg-accent-wash px-4 py-3">
      <p className="font-semibold wrap-anywhere">{review.advice}</p>
    </section>
  );
}
