import { InputError } from "../../input_error.ts";
import { formatCount, listOf } from "../../text.ts";
import type { Part } from "./part.ts";
import { summarize, type Summary } from "../results/summary.ts";
import { addTallies, type Tally } from "./tally.ts";

/** A part, and what refusals call it, such as its file. */
export interface NamedPart {
  readonly name: string;
  readonly part: Part;
}

const MISSING_SHOWN = 10;

/** How a part's tournament differs from that of `other`, if it does. */
function differenceOf(part: Part, other: Part): string | undefined {
  const numbers = [
    ["its seed is", part.setup.seed, other.setup.seed],
    ["its number of games is", part.games, other.games],
    ["its number of shards is", part.shard.count, other.shard.count],
  ] as const;
  for (const [what, own, others] of numbers) {
    if (own !== others) return `${what} ${own}, not ${others}`;
  }
  const differs = (key: "scenario" | "programs"): boolean =>
    JSON.stringify(part.setup[key]) !== JSON.stringify(other.setup[key]);
  if (differs("scenario")) return "its scenario differs";
  if (differs("programs")) return "its programmed species differ";
}

function checkComplete(names: ReadonlyMap<number, string>, count: number): void {
  const missing = count - names.size, shown: string[] = [];
  if (missing === 0) return;
  for (let index = 1; shown.length < Math.min(missing, MISSING_SHOWN); index++) {
    if (!names.has(index)) shown.push(`${index}/${count}`);
  }
  if (missing > shown.length) shown.push(`${formatCount(missing - shown.length)} more`);
  throw new InputError(
    missing === 1
      ? `Shard ${shown[0]} is missing. Run it, and name its part too.`
      : `Shards ${listOf(shown, "and")} are missing. Run them, and name their parts too.`,
  );
}

/** Joins all the parts of a tournament, in any order, into the results of the unsplit run. */
export function mergeParts(parts: Iterable<NamedPart>): Summary {
  const names = new Map<number, string>();
  let first: NamedPart | undefined, total: Tally | undefined;
  for (const { name, part } of parts) {
    first ??= { name, part };
    const difference = differenceOf(part, first.part), { index, count } = part.shard;
    if (difference) {
      throw new InputError(`${name} is of another tournament than ${first.name}: ${difference}.`);
    }
    if (names.has(index)) {
      const both = `${names.get(index)} and ${name}`;
      throw new InputError(`Shard ${index}/${count} is repeated, in ${both}. Leave one out.`);
    }
    names.set(index, name);
    total = addTallies(total, part.tally);
  }
  if (!first) throw new InputError("There are no parts to merge.");
  checkComplete(names, first.part.shard.count);
  return summarize(total!, first.part.setup);
}
