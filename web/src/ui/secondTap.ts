/**
 * The second tap of a double tap must not act on whatever has taken the place of the first one's
 * control. So for a moment after a tap, that place takes no other.
 *
 * A control that is meant to be tapped in quick succession says so in `data-taps`. With `each`,
 * every tap counts. With `runs`, two count as one, but a third shows that all were meant. Any other
 * element that takes taps is guarded if it has `data-taps="one"`.
 */

export const DOUBLE_TAP_MS = 350;
const CONTROLS = "button, a[href], input[type=radio], summary, dialog, [data-taps]";
/** The size of the place, for a tap beside any control, as on a dialog's backdrop. */
const FINGER = 44;

interface Tap {
  control: HTMLElement;
  place: DOMRect;
  /** How many have followed it in a run. */
  repeats: number;
}

const contains = (place: DOMRect, { clientX: x, clientY: y }: MouseEvent) =>
  x >= place.left && x <= place.right && y >= place.top && y <= place.bottom;

function tapOf(event: MouseEvent, control: HTMLElement): Tap | undefined {
  const box = control.getBoundingClientRect();
  if (!control.matches("dialog")) return { control, place: box, repeats: 0 };
  if (event.target !== control) return undefined;
  const place = new DOMRect(event.clientX - FINGER / 2, event.clientY - FINGER / 2, FINGER, FINGER);
  return { control, place, repeats: 0 };
}

export function guardSecondTaps(signal?: AbortSignal) {
  /** It lies over the place, so that a field or a list that has come there does not open either. */
  const shield = document.createElement("div");
  shield.className = "fixed z-50 cursor-pointer touch-manipulation";
  shield.onmousedown = (event) => event.preventDefault();
  let last: Tap | undefined;
  let timer: ReturnType<typeof setTimeout>;

  function cover({ control, place: { left, top, width, height } }: Tap) {
    if (control.dataset.taps === "each") return;
    shield.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
    (document.querySelector("dialog[open]") ?? document.body).append(shield);
  }
  function hold(tap: Tap) {
    release();
    last = tap;
    cover(tap);
    // By then the tap has had its effect, which may have been slow, or have opened a dialog.
    timer = setTimeout(() => {
      cover(tap);
      timer = setTimeout(release, DOUBLE_TAP_MS);
    });
  }
  function release() {
    last = undefined;
    clearTimeout(timer);
    shield.remove();
  }

  function continueRun(tap: Tap) {
    const repeats = tap.repeats + 1;
    const act = () => {
      release();
      tap.control.click();
    };
    if (repeats === 2) act(); // for the second tap, which was held back
    if (repeats >= 2) act();
    hold({ ...tap, repeats });
  }

  function onClick(event: MouseEvent) {
    const control = (event.target as Element).closest<HTMLElement>(CONTROLS);
    const same = last?.control === control && !control?.matches("dialog");
    // A click made by a key or a screen reader has no place.
    const again = last && (event.detail > 0 ? contains(last.place, event) : same);
    if (last && again && !(same && control?.dataset.taps === "each")) {
      event.preventDefault();
      event.stopPropagation();
      if (last.control.dataset.taps === "runs") continueRun(last);
      return;
    }
    const tap = control && tapOf(event, control);
    if (tap) hold(tap);
  }

  addEventListener("click", onClick, { capture: true, signal });
}
