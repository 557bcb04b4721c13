import { useMemo } from "preact/hooks";
import { type InputError, outcomeOf } from "../../lib/input_error.ts";
import { type Fields, formatLink, type Link, parseLink } from "../../lib/link.ts";
import { CARRIED_GAME } from "./page/page_data.ts";
import { createStore } from "./store.ts";

/** What a game's page is given. */
export interface PageProps {
  /** The state in the address. It keeps its identity until the address changes. */
  readonly fields: Fields;
}

// Browsers stop a page that rewrites its address 100 times in 10 s. Past a burst, it is done slowly.
const BURST = 50;
const BURST_MS = 10_000;
const SLOW_MS = 300;

if (CARRIED_GAME && !location.hash) history.replaceState(null, "", `#${CARRIED_GAME}`);

const fragment = createStore(location.hash.slice(1));
const savedId = createStore<number | undefined>(history.state ?? undefined);
const timesOpened = createStore(0);
let rewrittenAt: number[] = [];
let pendingRewrite: ReturnType<typeof setTimeout> | undefined;

function cancelRewrite(): void {
  clearTimeout(pendingRewrite);
  pendingRewrite = undefined;
}

function rewrite(): void {
  cancelRewrite();
  rewrittenAt = [performance.now(), ...rewrittenAt].slice(0, BURST);
  history.replaceState(savedId.get(), "", `#${fragment.get()}`);
}

// Unlike `hashchange`, this also tells of a move between two entries that have the same address.
addEventListener("popstate", () => {
  cancelRewrite();
  fragment.set(location.hash.slice(1));
  savedId.set(history.state ?? undefined);
});
addEventListener("beforeunload", () => pendingRewrite !== undefined && rewrite());

/** The link in the address bar, or why it cannot be read. */
export function useLink(): Link | InputError {
  const text = fragment.use();
  return useMemo(() => outcomeOf(() => parseLink(text)), [text]);
}

/** A hook: the `saved` that was given to `navigate` with the link in the address bar. */
export const useSavedId: () => number | undefined = savedId.use;

interface NavigateOptions {
  /** Whether Back skips the present link: use it for small, frequent edits. */
  readonly replace?: boolean;
  /** Which saved thing the link shows. Back and a reload keep this, and a copied link does not. */
  readonly saved?: number;
}

/** Goes to a link. */
export function navigate(link: Link, { replace, saved }: NavigateOptions = {}): void {
  const text = formatLink(link);
  if (text === fragment.get() && saved === savedId.get()) return;
  if (!replace && pendingRewrite !== undefined) rewrite();
  fragment.set(text);
  savedId.set(saved);
  if (!replace) return history.pushState(saved, "", `#${text}`);
  const isHurried = performance.now() - rewrittenAt[BURST - 1] < BURST_MS;
  if (isHurried) pendingRewrite ??= setTimeout(rewrite, SLOW_MS);
  else rewrite();
}

/** Goes to a link that the user pasted. Its page starts afresh, even if it is showing that link. */
export function openLink(link: Link): void {
  navigate(link);
  timesOpened.set(timesOpened.get() + 1);
}

/** A hook: how often `openLink` was called. */
export const useTimesOpened: () => number = timesOpened.use;

/** The whole address of a link, to share. */
export function addressOf(link: Link): string {
  return `${location.href.split("#")[0]}#${formatLink(link)}`;
}
