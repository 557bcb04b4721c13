import { unusedName } from "../design/edits.ts";
import type { Lab } from "../state/lab.ts";
import type { Code } from "../state/saved_code.ts";
import { takenNames } from "./actions.ts";

const TEXT = `// Each animal is one instance,
// so its fields are its memory.
export default class {
  move(view) {
    // "N", "E", "S", "W" or "."
    const north = view.at(0, -1);
    return north ? "W" : ".";
  }

  attack(opponent) {
    return opponent === "stone"
      ? "paper" : "scissors";
  }
}
`;

/** A new species, in lines short enough for a phone. */
export function starterFor(lab: Lab): Code {
  return { name: unusedName("coded-wolf", takenNames(lab)), language: "javascript", text: TEXT };
}
