import { Icon } from "./Icon";

export function ProofBadge({ proven, searching }: { proven: boolean; searching?: boolean }) {
  const doubt = searching ? "Still searching for a better guess" : "A better guess may exist";
  return (
    <span
      title={proven ? "No guess does better" : doubt}
      className={`inline-flex items-center align-middle gap-1 rounded-full py-0.5 pr-2 pl-1.5 text-xs font-semibold ${proven ? "bg-accent-wash text-accent" : "bg-well text-soft"}`}
    >
      <Icon
        name={proven ? "check" : "clock"}
        className={`size-3.5 ${searching && !proven ? "animate-pulse" : ""}`}
      />
      {proven ? "Proven" : "Not proven"}
    </span>
  );
}
