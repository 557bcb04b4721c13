import { InputError } from "../../input_error.ts";
import { formatCount, listOf, quote } from "../../text.ts";
import type { Part } from "./part.ts";
import { isSameData } from "../../same_data.ts";
import type { ClassSummary } from "../faults/class_tournament.ts";
import { type EntryFault, joinFaults } from "../faults/entry_fault.ts";
import { summarize } from "../results/summary.ts";
import { hasRandomMoves } from "../scenario/scenario.ts";
import { entryName } from "../scenario/setup.ts";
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
  if (!isSameData(part.setup.scenario, other.setup.scenario)) return "its scenario differs";
  if (hasRandomMoves(part.setup.scenario) && part.version !== other.version) {
    return "it was made by a release that draws random moves differently";
  }
}

/** Refuses two parts of a tournament that were not played by the same entries, and names one. */
function checkEntries(a: NamedPart, b: NamedPart): void {
  for (const [own, other] of [[a, b], [b, a]]) {
    for (const program of own.part.setup.programs) {
      const name = entryName(program);
      const same = other.part.setup.programs.find(({ file }) => file === program.file);
      if (same?.source === program.source) continue;
      const fault = other.part.faults.find(({ species }) => species === name);
      let difference = `it played in ${own.name}, but is not in ${other.name}.`;
      if (same) difference = `its code differs between ${own.name} and ${other.name}.`;
      else if (fault) {
        difference = `it played in ${own.name}, but ${other.name} left it out. ${fault.message}\n` +
          `Run each shard in which it played again, with --without ${quote(name, Infinity)}.`;
      }
      throw new InputError(`The parts disagree on ${quote(name, Infinity)}: ${difference}`);
    }
  }
  if (!isSameData(a.part.setup.programs, b.part.setup.programs)) {
    throw new InputError(`${b.name} has the entries of ${a.name} in another order.`);
  }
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
export function mergeParts(parts: Iterable<NamedPart>): ClassSummary {
  const names = new Map<number, string>();
  let first: NamedPart | undefined, total: Tally | undefined;
  let faults: EntryFault[] = [];
  for (const { name, part } of parts) {
    first ??= { name, part };
    const difference = differenceOf(part, first.part), { index, count } = part.shard;
    if (difference) {
      throw new InputError(`${name} is of another tournament than ${first.name}: ${difference}.`);
    }
    checkEntries(first, { name, part });
    if (names.has(index)) {
      const both = `${names.get(index)} and ${name}`;
      throw new InputError(`Shard ${index}/${count} is repeated, in ${both}. Leave one out.`);
    }
    names.set(index, name);
    faults = joinFaults([...faults, ...part.faults]);
    total = addTallies(total, part.tally);
  }
  if (!first) throw new InputError("There are no parts to merge.");
  checkComplete(names, first.part.shard.count);
  return { ...summarize(total!, first.part.setup), faults };
}
