import { pick, type Prng, randomBelow } from "../../../random.ts";
import { withMoved, withTile } from "../../map/edit.ts";
import type { CityMap, Tile } from "../../map/map.ts";
import { Robot } from "../../walk/robot.ts";
import type { Solved } from "../../walk/walk.ts";
import { solveIfLegal } from "./legal.ts";

const MUTATIONS = [..."    #XXXSENWBBII"] as Tile[];

function mutate(prng: Prng, map: CityMap): CityMap {
  const row = 1 + randomBelow(prng, map.rows - 2);
  const column = 1 + randomBelow(prng, map.columns - 2);
  const index = row * map.columns + column;
  if ("@$T".includes(map.tiles[index])) return map;
  if (prng() < 0.1) return withMoved(map, index, prng() < 0.7 ? "$" : "@");
  return withTile(map, index, pick(prng, MUTATIONS));
}

/**
 * Searches for a longer walk with the same outcome, one changed tile at a time. On a small map it
 * can only grow by crossing itself in another heading, mode or priority, or after breaking an `X`,
 * which is just where a wrong loop test gives way.
 */
export function lengthenWalk(
  start: Solved,
  { prng, tries, longest }: { prng: Prng; tries: number; longest: number },
): Solved {
  const robot = new Robot(start.map);
  let best = start;
  for (let i = 0; i < tries; i++) {
    const map = mutate(prng, best.map);
    const next = map.tiles === best.map.tiles ? undefined : solveIfLegal(map, longest, robot);
    if (next?.ending.outcome !== best.ending.outcome) continue;
    if (next.ending.length >= best.ending.length) best = next;
  }
  return best;
}
