import { type ReactNode, useEffect, useId, useRef } from "react";
import { Button } from "./Button";
import { useBackCloses } from "./layers";

interface Props {
  title: string;
  /** The button that closes it. */
  close: { label: string; look?: "solid" };
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is mounted: a sheet on a phone, and centred on a desktop. */
export function Dialog({ title, close, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  useBackCloses(true, () => dialog.current?.close());
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog by itself
    <dialog
      ref={dialog}
      aria-labelledby={id}
      // Its children fill it, so only a tap on the backdrop has the dialog as its target.
      onClick={({ target }) => target === dialog.current && dialog.current.close()}
      onClose={onClose}
      className="mx-auto mt-auto max-h-[92dvh] w-full max-w-md animate-arrive overscroll-contain rounded-t-3xl border border-line bg-card text-ink backdrop:bg-[#0009] sm:mb-auto sm:rounded-3xl"
    >
      <form
        method="dialog"
        className="sticky top-0 z-2 flex items-center justify-between gap-2 bg-card px-5 pt-4 pb-2"
      >
        <h2 id={id} className="text-xl font-bold wrap-anywhere">
          {title}
        </h2>
        <Button type="submit" look={close.look}>
          {close.label}
        </Button>
      </form>
      <div className="grid grid-cols-1 gap-4 px-5 pb-6">{children}</div>
    </dialog>
  );
}
