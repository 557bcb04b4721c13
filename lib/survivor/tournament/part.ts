// A part is the tally of one shard of a tournament, with all that identifies the tournament.

import { InputError } from "../../input_error.ts";
import { codeDigest, digest } from "../digest.ts";
import { type EntryFault, FAULT_KINDS } from "../faults/entry_fault.ts";
import { formatCount, printableJson } from "../../text.ts";
import { checkWholeNumber } from "../../whole_number.ts";
import { isObject, parseJson } from "../scenario/json.ts";
import { hasRandomMoves } from "../scenario/scenario.ts";
import { checkGames, checkSetup, entryName, rosterOf, type Setup } from "../scenario/setup.ts";
import { mapSums, sumLengths, type Tally } from "./tally.ts";

/** What every part gives as its "format". */
export const PART_FORMAT = "gridgames-survivor-part";
/**
 * Version 2 draws random moves differently, and may list faults. A part with neither is written as
 * version 1, since its games are the same in every release.
 */
const LATEST_VERSION = 2;

/** The most shards that a tournament may be cut into. */
export const MOST_SHARDS = 1_000_000;

/** Shard `index` of `count`, counted from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** One shard's results. */
export interface Part {
  readonly version: number;
  /** The tournament's setup, with a digest in place of each program's source. */
  readonly setup: Required<Setup>;
  /** The games of the whole tournament. */
  readonly games: number;
  readonly shard: Shard;
  /** Its forfeits are among `faults`, and not here. */
  readonly tally: Tally;
  readonly faults: readonly EntryFault[];
}

/** The games of a shard: an even share of the tournament's, in one run. */
export function gamesOf({ index, count }: Shard, games: number): { first: number; games: number } {
  const before = (shards: number): number => Number(BigInt(games) * BigInt(shards) / BigInt(count));
  return { first: before(index - 1) + 1, games: before(index) - before(index - 1) };
}

/** Makes the part for a shard's tally. It holds no code, and compares no path. */
export function makePart(
  setup: Setup,
  { games, shard, tally, faults = [] }: Pick<Part, "games" | "shard" | "tally"> & Partial<Part>,
): Part {
  const { programs, ...rest } = checkSetup(setup);
  const digests = programs.map((program) => ({
    file: `${entryName(program)}.js`,
    source: codeDigest(program.source),
  }));
  return {
    version: hasRandomMoves(rest.scenario) || faults.length > 0 ? LATEST_VERSION : 1,
    setup: { ...rest, programs: digests },
    games,
    shard,
    tally: { ...tally, forfeits: [] },
    faults: faults.map((fault) => ({ ...fault, printed: undefined })),
  };
}

function contentOf({ version, setup, games, shard, tally, faults }: Part): object {
  const { seed, scenario, programs } = setup;
  return {
    format: PART_FORMAT,
    version,
    shard: shard.index,
    shards: shard.count,
    seed,
    games,
    scenario,
    programs: programs.map(({ file, source }) => ({ file, digest: source })),
    // As text, since a sum may be too large for a JSON number to hold exactly.
    sums: mapSums((key) => tally[key].join(" ")),
    ...faults.length > 0 && { faults },
  };
}

function checksumOf(part: Part): string {
  return digest(JSON.stringify(contentOf(part)));
}

/** Writes a part as one line of JSON. */
export function formatPart(part: Part): string {
  return printableJson({ ...contentOf(part), checksum: checksumOf(part) });
}

function readFaults(value: unknown = []): EntryFault[] {
  const isFault = (each: EntryFault): boolean =>
    FAULT_KINDS.includes(each?.kind) && Number.isSafeInteger(each.games) &&
    [each.species, each.message, each.replay ?? ""].every((text) => typeof text === "string");
  if (Array.isArray(value) && value.every(isFault)) return value;
  throw new InputError("Its faults are damaged. Run that shard again.");
}

function readContent(data: Record<string, unknown>, version: number): Part {
  const programs = Array.isArray(data.programs)
    ? data.programs.map((each) => ({ file: each?.file, source: each?.digest }))
    : data.programs;
  const setup = checkSetup({ scenario: data.scenario, seed: data.seed, programs } as Setup);
  const games = checkGames(data.games, '"games"');
  const count = checkWholeNumber(data.shards, { name: '"shards"', min: 1, max: MOST_SHARDS });
  const shard = {
    index: checkWholeNumber(data.shard, { name: '"shard"', min: 1, max: count }),
    count,
  };
  const lengths = sumLengths(rosterOf(setup).length, 0);
  const sums = mapSums((key) => {
    const text = isObject(data.sums) ? data.sums[key] : undefined;
    const numbers = typeof text === "string" ? text.match(/\d{1,30}/g) ?? [] : undefined;
    if (numbers?.length === lengths[key]) return numbers.map(BigInt);
    throw new InputError(`Its sums of "${key}" are damaged. Run that shard again.`);
  });
  return {
    version,
    faults: readFaults(data.faults),
    setup,
    games,
    shard,
    tally: { games: gamesOf(shard, games).games, forfeits: [], ...sums },
  };
}

/** Reads a part, and refuses one that is cut off, changed or of another version. */
export function parsePart(text: string): Part {
  const data = parseJson(text);
  if (!isObject(data) || data.format !== PART_FORMAT) {
    throw new InputError('It is not a part. Make parts with "survivor tournament --shard I/N".');
  }
  const version = checkWholeNumber(data.version, { name: '"version"', min: 1, max: 1_000_000 });
  if (version > LATEST_VERSION) {
    throw new InputError(
      `It is a part of version ${formatCount(version)}. Merge it with the release that made it.`,
    );
  }
  const part = readContent(data, version);
  if (data.checksum === checksumOf(part)) return part;
  throw new InputError("It has changed since it was written. Run that shard again.");
}
