import type { JSX } from "preact";
import { InputError, outcomeOf } from "../../lib/input_error.ts";
import { createStore } from "./store.ts";

const TOAST_MS = 5000;

const spoken = createStore("");
const shown = createStore("");
let hiding: ReturnType<typeof setTimeout> | undefined;

/** Tells users of screen readers. */
export function announce(message: string): void {
  // A message that repeats the last must still differ from it, or it is not read.
  spoken.set(spoken.get() === message ? `${message}\u00a0` : message);
}

/** Tells everyone, for a few seconds. */
export function toast(message: string): void {
  shown.set(message);
  clearTimeout(hiding);
  hiding = setTimeout(() => shown.set(""), TOAST_MS);
}

/** Runs `action`, and tells everyone if it is refused. */
export function toastRefusal(action: () => void): void {
  const outcome = outcomeOf(action);
  if (outcome instanceof InputError) toast(outcome.message);
}

/** Where `announce` and `toast` speak. */
export function Announcements(): JSX.Element {
  const message = shown.use();
  return (
    <>
      <div class="visually-hidden" aria-live="polite" aria-atomic="true">{spoken.use()}</div>
      <div class="toasts" role="status">{message && <p key={message}>{message}</p>}</div>
    </>
  );
}
