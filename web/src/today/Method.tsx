import { Section } from "../ui/Section";

const STEPS = [
  [
    "Forecast the answer",
    "Every valid word gets its chance, from the answers of earlier days. Real answers repeat, and some are not on the classic list.",
  ],
  [
    "Play whole games",
    "A search finds the opener that wins soonest against that forecast. It never looks at the day’s answer.",
  ],
  [
    "Score the split in bits",
    "The word that tells you most sorts the unused classic answers into the smallest groups. One bit halves the words left. A score is good from 4.5 bits, and average from 3.5.",
  ],
];

export function Method() {
  return (
    <Section title="How it is found" className="only:col-span-full">
      <ol className="grid gap-4">
        {STEPS.map(([title, text], index) => (
          <li key={title} className="flex items-start gap-3 text-sm">
            <span aria-hidden="true" data-color={"BYG"[index]} className="tile w-8 shrink-0">
              {index + 1}
            </span>
            <div>
              <h3 className="font-bold">{title}</h3>
              <p className="text-soft">{text}</p>
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
