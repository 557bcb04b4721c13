import { useMemo } from "preact/hooks";
import { type InputError, outcomeOf } from "../../lib/input_error.ts";
import { type Fields, formatLink, type Link, parseLink } from "../../lib/link.ts";
import { createStore } from "./store.ts";

/** What a game's page is given. */
export interface PageProps {
  /** The state in the address. It keeps its identity until the address changes. */
  readonly fields: Fields;
}

/** Browsers stop a page that rewrites its address too often. */
const REWRITE_MS = 350;

const fragment = createStore(location.hash.slice(1));
let rewrittenAt = -Infinity;
let pendingRewrite: ReturnType<typeof setTimeout> | undefined;

function cancelRewrite(): void {
  clearTimeout(pendingRewrite);
  pendingRewrite = undefined;
}

function rewrite(): void {
  cancelRewrite();
  rewrittenAt = performance.now();
  history.replaceState(null, "", `#${fragment.get()}`);
}

addEventListener("hashchange", () => {
  cancelRewrite();
  fragment.set(location.hash.slice(1));
});
addEventListener("beforeunload", () => pendingRewrite !== undefined && rewrite());

/** The link in the address bar, or why it cannot be read. */
export function useLink(): Link | InputError {
  const text = fragment.use();
  return useMemo(() => outcomeOf(() => parseLink(text)), [text]);
}

/** Goes to a link. With `replace`, Back skips the present one: use it for small, frequent edits. */
export function navigate(link: Link, { replace = false } = {}): void {
  const text = formatLink(link);
  if (text === fragment.get()) return;
  if (!replace && pendingRewrite !== undefined) rewrite();
  fragment.set(text);
  if (!replace) return history.pushState(null, "", `#${text}`);
  const wait = rewrittenAt + REWRITE_MS - performance.now();
  if (wait <= 0) rewrite();
  else pendingRewrite ??= setTimeout(rewrite, wait);
}

/** The whole address of a link, to share. */
export function addressOf(link: Link): string {
  return `${location.href.split("#")[0]}#${formatLink(link)}`;
}
