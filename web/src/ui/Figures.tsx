import { count } from "./format";

export function Figures({ figures }: { figures: [name: string, figure: string][] }) {
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(3.75rem,1fr))] gap-x-1 gap-y-3 text-center">
      {figures.map(([name, figure]) => (
        <div key={name} className="flex flex-col-reverse justify-end">
          <dt className="text-xs text-soft lg:text-sm">{name}</dt>
          <dd className="text-2xl font-extrabold tabular-nums lg:text-4xl">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Bar({
  games,
  most,
  name,
  look,
}: {
  games: number;
  most: number;
  name: string;
  look: string;
}) {
  return (
    <span className="flex h-3.5 items-center gap-1.5 text-xs text-soft tabular-nums">
      <span
        className={`h-2.5 min-w-0.5 rounded-xs forced-colors:border ${look}`}
        style={{ width: `${(85 * games) / most}%` }}
      />
      <span className="sr-only">{name} </span>
      {count(games)}
    </span>
  );
}
