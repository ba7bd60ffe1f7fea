import { useState } from "react";
import { isDay } from "../address/address";
import { Button } from "../ui/Button";
import { FIRST_DAY, Field } from "../ui/Field";
import { Segments } from "../ui/Segments";
import type { Span } from "./useLeague";

const DAY_MS = 86_400_000;

interface Props {
  span: Span;
  today: string;
  onChange: (span: Span) => void;
}

/** Dates count once they are sent, as a half-typed one would read the whole chat again. */
function Dates({ span, today, onChange }: Props) {
  const [dates, setDates] = useState(span);
  const field = (name: keyof Span, label: string, min = FIRST_DAY) => (
    <Field label={label}>
      {(control) => (
        <input
          {...control}
          type="date"
          min={min}
          max={today}
          value={dates[name] ?? ""}
          onChange={({ target: { value } }) =>
            setDates({ ...dates, [name]: isDay(value) ? value : undefined })
          }
        />
      )}
    </Field>
  );
  return (
    <form
      className="grid grid-cols-2 gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onChange(dates);
      }}
    >
      {field("start", "From")}
      {field("end", "To", dates.start)}
      <Button type="submit" className="col-span-2">
        Show these days
      </Button>
    </form>
  );
}

export function SpanChooser({ span, today, onChange }: Props) {
  const [choice, setChoice] = useState("all");
  const choose = (next: string) => {
    setChoice(next);
    if (next === "all") onChange({});
    else if (next !== "dates") {
      onChange({
        start: new Date(Date.parse(today) - Number(next) * DAY_MS).toJSON().slice(0, 10),
      });
    }
  };
  return (
    <div className="grid gap-2 md:max-w-md">
      <Segments
        label="Days"
        value={choice}
        onChange={choose}
        choices={[
          ["all", "All"],
          ["7", "Last 7"],
          ["30", "Last 30"],
          ["dates", "Dates"],
        ]}
      />
      {choice === "dates" && <Dates {...{ span, today, onChange }} />}
    </div>
  );
}
