// The viewer keeps its state after the "#" of its address, and the command line prints such links.
// This file is the envelope; each game says what its fields mean.

import { InputError } from "./input_error.ts";
import { suggest } from "./suggest.ts";
import { quote } from "./text.ts";

/** The viewer's pages, but for home. */
export const GAMES = ["blunder", "survivor", "puzzle"] as const;

/** A game's name, which is also its page. */
export type GameName = typeof GAMES[number];

/** A page's state, as text. */
export type Fields = Readonly<Record<string, string | undefined>>;

/** A place in the viewer. Without a `game` it is the home page. */
export interface Link {
  readonly game: GameName | undefined;
  readonly fields: Fields;
}

/** Also escapes what a shell or a chat program would treat as the end of the link. */
function encode(text: string): string {
  return encodeURIComponent(text.toWellFormed()).replace(
    /[!'()*~]|\.$/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

/** The fragment for a link, without its "#": `survivor?scenario=wild&seed=7`. */
export function formatLink({ game, fields }: Link): string {
  const pairs = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : [`${encode(key)}=${encode(value)}`]
  );
  return (game ?? "") + (pairs.length > 0 ? `?${pairs.join("&")}` : "");
}

/**
 * A link as one word that no shell splits or expands: `survivor/scenario=wild/seed=7`. It has "/"
 * for "?" and "&", and "+" for "%".
 */
export function formatLinkWord(link: Link): string {
  return formatLink(link).replace(/[?&]/g, "/").replaceAll("%", "+");
}

/** The fragment that a word of `formatLinkWord` stands for. Any other text stays as it is. */
function fragmentOfWord(word: string): string {
  if (!/^\w+\/[^?&%]*$/.test(word)) return word;
  return word.replace("/", "?").replaceAll("/", "&").replaceAll("+", "%");
}

function parseField(pair: string): [string, string] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  try {
    if (key !== undefined) return [decodeURIComponent(key), decodeURIComponent(value)];
  } catch { /* A broken escape gets the same refusal as a missing "=". */ }
  throw new InputError(`The link is damaged at ${quote(pair)}. Copy the whole of it again.`);
}

/** Reads a fragment, with or without its "#", or the whole address of any copy of the viewer. */
export function parseLink(text: string): Link {
  const address = text.trim();
  const isHome = !address.includes("#") && /^(file|https?):/i.test(address);
  const fragment = isHome ? "" : fragmentOfWord(address.slice(address.indexOf("#") + 1));
  const [, page, query = ""] = /^\/?([^?]*)(?:\?(.*))?$/s.exec(fragment)!;
  const game = GAMES.find((name) => name === page.toLowerCase());
  if (game === undefined && page !== "") {
    throw new InputError(`The viewer has no page ${quote(page)}. ${suggest(page, GAMES)}`);
  }
  const pairs = query.split("&").filter((pair) => pair !== "");
  return { game, fields: Object.fromEntries(pairs.map(parseField)) };
}

/** Reads what a user pasted: a link to a game's page, or a printed command that opens one. */
export function parsePastedLink(text: string): Link {
  const inCommand = /(?:gridgames|cli\.[jt]s)\s+viewer\s+['"]?([^\s'"]+)/.exec(text)?.[1];
  const link = parseLink(inCommand ?? text);
  if (link.game) return link;
  throw new InputError(
    `${quote(text.trim())} is not a link to a game. One has "#" and the game's name after it.`,
  );
}

/** Refuses a field that is not among a page's `keys`, so that a mistyped one is never ignored. */
export function checkFields(fields: Fields, keys: readonly string[]): void {
  const unknown = Object.keys(fields).find((key) => !keys.includes(key));
  if (unknown === undefined) return;
  throw new InputError(`This page's link has no ${quote(unknown)}. ${suggest(unknown, keys)}`);
}
