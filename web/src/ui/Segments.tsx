import { useId } from "react";

interface Props<T> {
  label: string;
  hint?: string;
  value: T;
  choices: (readonly [value: T, label: string])[];
  onChange: (value: T) => void;
}

/** Radio buttons, side by side. */
export function Segments<T extends string>({ label, hint, value, choices, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-semibold">{label}</legend>
      <div className="flex flex-wrap gap-1 rounded-xl bg-well p-1">
        {choices.map(([choice, text]) => (
          <label
            key={choice}
            className="relative grid min-h-9 flex-1 place-items-center rounded-lg px-2 text-sm font-semibold whitespace-nowrap text-soft has-checked:bg-ink has-checked:text-paper has-checked:forced-colors:underline"
          >
            <input
              type="radio"
              name={name}
              checked={choice === value}
              onChange={() => onChange(choice)}
              className="absolute inset-0 cursor-pointer appearance-none rounded-lg"
            />
            {text}
          </label>
        ))}
      </div>
      {hint && <p className="mt-1 text-xs text-soft">{hint}</p>}
    </fieldset>
  );
}
