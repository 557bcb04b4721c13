// The programmed species on this device, by name: the text in the editor, the version of it that
// last ran, and the version kept as its baseline.

import { codeDigest } from "../../../lib/survivor/digest.ts";
import { CODE_KINDS, keptNames, read, write } from "./storage.ts";

export type Language = "javascript" | "typescript";

/** A species' code as the user wrote it. */
export interface Code {
  readonly name: string;
  readonly language: Language;
  readonly text: string;
}

/** Code that is fit to play. */
export interface Version {
  readonly text: string;
  /** The text with any types stripped. */
  readonly source: string;
}

/** By species, the versions that this tab has played, which Back can return to. */
const played = new Map<string, Map<string, Version>>();

/** What a link knows a text by. An editor's line ends, and a last empty line, make no difference. */
export function digestOf({ text }: { readonly text: string }): string {
  return codeDigest(text.trimEnd());
}

/** The name of the file that holds such code. */
export function fileOf({ name, language }: Omit<Code, "text">): string {
  return `${name}.${language === "typescript" ? "ts" : "js"}`;
}

/** The names of all species, run or not. */
export function codeNames(): string[] {
  return [...new Set([...keptNames("program"), ...keptNames("edited")])].sort();
}

/** A species as it was last typed. */
export function savedCode(name: string): Code | undefined {
  const text = read("edited", name) ?? lastVersion(name)?.text;
  const language = read("language", name) as Language | undefined ?? "javascript";
  return text === undefined ? undefined : { name, language, text };
}

export function saveCode({ name, language, text }: Code): void {
  write("language", name, language);
  write("edited", name, text === lastVersion(name)?.text ? undefined : text);
}

/** A species as it last ran. */
export function lastVersion(name: string): Version | undefined {
  const source = read("program", name);
  return source === undefined ? undefined : { text: read("typescript", name) ?? source, source };
}

/** Makes `version` the one that last ran. The text in the editor stays as it is. */
export function saveVersion(name: string, { text, source }: Version): void {
  const typed = savedCode(name)!;
  write("program", name, source);
  write("typescript", name, text === source ? undefined : text);
  saveCode(typed);
}

/** The version of a species that has this digest, if it ran last or has played in this tab. */
export function versionOf(name: string, digest: string): Version | undefined {
  const versions = played.get(name) ?? new Map<string, Version>();
  played.set(name, versions);
  for (const version of [baselineOf(name), lastVersion(name)]) {
    if (version) versions.set(digestOf(version), version);
  }
  return versions.get(digest);
}

/** The version that later ones are compared with. */
export function baselineOf(name: string): Version | undefined {
  return JSON.parse(read("baseline", name) ?? "null") ?? undefined;
}

export function saveBaseline(name: string, version: Version | undefined): void {
  write("baseline", name, version && JSON.stringify(version));
}

export function deleteCode(name: string): void {
  for (const kind of CODE_KINDS) write(kind, name, undefined);
  played.delete(name);
}

/** Gives all that is kept about a species another name, which must be free. */
export function renameCode(name: string, newName: string): void {
  const texts = CODE_KINDS.map((kind) => read(kind, name));
  const versions = played.get(name) ?? new Map();
  // Deleted first, so that there is room for it in storage that is nearly full.
  deleteCode(name);
  CODE_KINDS.forEach((kind, i) => write(kind, newName, texts[i]));
  played.set(newName, versions);
}
