// A fault's message may quote the entry: a compiler cites a line of source, an error names a path,
// a wrong answer is whatever was printed. No filter could find all that. So a report says only which
// of a fixed list of causes the message tells of.

import type { EntryFault } from "../faults/entry_fault.ts";

/** A fault that is safe to publish. */
export interface PublicFault
  extends Pick<EntryFault, "species" | "kind" | "games" | "game" | "turn" | "line"> {
  /** A sentence, without the entry's own words. */
  readonly cause: string;
}

/** The kinds of error that are named. Any other name could be the entry's own. */
const ERROR_NAME = new RegExp(
  "\\b(?:(?:Type|Range|Reference|Syntax|Indentation|Name|Index|Key|Value|Attribute|ZeroDivision|" +
    "Recursion|ModuleNotFound|FileNotFound|Assertion|NoMethod|StackOverflow)Error|" +
    "(?:NullPointer|Arithmetic|(?:Array|String)?IndexOutOfBounds)Exception)\\b",
);

/** How a message goes, and what is published. `$&` stands for the words that were found. */
const CAUSES: readonly (readonly [found: RegExp, published: string])[] = [
  [/(move\(\)|attack\(\)|The constructor|Loading the file) threw/, "$& an error"],
  [/(move|attack)\(\) must return/, "$1() returned an invalid answer"],
  [/The answer to .* must be/, "It gave an invalid answer"],
  [/It exited (without answering|with code \d{1,3})/, "$&"],
  [/It was ended by (a segmentation fault|a division by zero)/, "$&"],
  [/It was ended by/, "It crashed"],
  [/It gave no answer in \d{1,6} seconds/, "$&"],
  [/It took over \d{1,6} seconds for one game/, "$&"],
  [/It uses too much memory|It crashed the JavaScript engine/, "$&"],
  [/It does not compile|It did not compile within \d{1,3} seconds/, "$&"],
  [/SyntaxError/, "It does not compile"],
  [/It exports no class|Its default export must be a class/, "$&"],
  [/Its class has no (move\(view\)|attack\(opponent\)) method/, "$&"],
  [/A species is one file, and cannot import/, "$&"],
  [/A species must answer at once, so it cannot use "async" or "await"/, "$&"],
  [/Add --trust/, "It is not JavaScript or TypeScript, and the run did not allow other languages"],
  [/which is not installed/, "Its language is not installed where the class was run"],
  [/It holds (no program|several programs)|It is (empty|an archive)/, "$&"],
];

const UNKNOWN_CAUSE: Record<EntryFault["kind"], string> = {
  "not-entered": "It does not load",
  forfeit: "It failed",
  disqualified: "It passed a limit",
};

/** What may be published of a fault's message. */
export function publicCause({ kind, message }: Pick<EntryFault, "kind" | "message">): string {
  // Our own words come before any of the entry's.
  const [first] = CAUSES
    .filter(([found]) => found.test(message))
    .sort(([a], [b]) => message.search(a) - message.search(b));
  const cause = first ? first[0].exec(message)![0].replace(...first) : UNKNOWN_CAUSE[kind];
  const error = ERROR_NAME.exec(message);
  return error ? `${cause} (${error[0]}).` : `${cause}.`;
}

/** What may be published of a fault. */
export function publicFault(fault: EntryFault): PublicFault {
  const { species, kind, games, game, turn, line } = fault;
  return { species, kind, games, game, turn, line, cause: publicCause(fault) };
}
