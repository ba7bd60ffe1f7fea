import type { MouseEvent } from "react";
import { type Address, formatAddress, TABS, type View } from "../address/address";
import type { Session } from "../session/session";
import { IconButton } from "../ui/Button";
import { capitalized } from "../ui/format";

interface Props {
  address: Address;
  go: Session["go"];
  onSettings: () => void;
}

export function Header({ address, go, onSettings }: Props) {
  // A review names its answer, so it stays out of the URLs of the other views.
  const change = (view: View) => (view === address.view ? {} : { view, played: undefined });
  const open = (event: MouseEvent, view: View) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(change(view));
  };
  return (
    <header className="border-b border-line print:hidden">
      <div className="mx-auto flex min-h-12 max-w-6xl flex-wrap items-center justify-end pr-1.5 pl-[min(16px,4vw)] md:min-h-16 md:px-6 short:min-h-10 short:px-4">
        <p className="mr-auto text-[min(1.5rem,6.4vw,32px)]/none font-extrabold tracking-tight whitespace-nowrap md:text-[min(1.875rem,40px)]/none short:text-[min(1.5rem,28px)]/none">
          tarse
          <span className="ml-0.5 inline-block size-[0.3em] rounded-[20%] bg-correct" />
        </p>
        <nav aria-label="Views" className="flex flex-wrap self-stretch md:mr-3 md:gap-3">
          {TABS.map((view) => (
            <a
              key={view}
              href={formatAddress({ ...address, ...change(view) })}
              aria-current={view === address.view ? "page" : undefined}
              onClick={(event) => open(event, view)}
              className="-mb-px grid place-items-center px-[min(12px,1.6vw)] text-[min(0.95rem,4vw,22px)] font-semibold text-soft -outline-offset-2 hover:text-ink aria-[current]:border-b-2 aria-[current]:pt-0.5 aria-[current]:text-ink"
            >
              {capitalized(view)}
            </a>
          ))}
        </nav>
        <IconButton icon="sliders" label="Settings" onClick={onSettings} />
      </div>
    </header>
  );
}
