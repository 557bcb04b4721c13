// @ts-nocheck: tests carry no types.
// Survivor on Flocc, written as its guide would have it: an agent an animal, moved by a tick rule.

import { Agent, Environment, utils } from "flocc";
import { parseRoute, STEP_OFFSETS } from "../../../lib/survivor/scenario/route.ts";
import { ATTACKS } from "../../../lib/survivor/scenario/species.ts";

const BEATS = { rock: "scissors", paper: "rock", scissors: "paper" };

function loserOf(a, b) {
  const [first, second] = [a, b].map((agent) => utils.sample(ATTACKS, agent.get("kind").weights));
  if (first === second) return utils.uniform() < 0.5 ? a : b;
  return BEATS[first] === second ? b : a;
}

/** Plays a game of a scenario of routes, and returns each species' share alive at the end. */
export function playOnFlocc({ width, height, turns, species }) {
  const environment = new Environment({ width, height });
  const cells = new Map();

  function tick(agent) {
    const { route } = agent.get("kind"), [dx, dy] = route[environment.time % route.length];
    const x = (agent.get("x") + dx + width) % width, y = (agent.get("y") + dy + height) % height;
    agent.set("x", x);
    agent.set("y", y);
    const crowd = cells.get(y * width + x);
    if (crowd) crowd.push(agent);
    else cells.set(y * width + x, [agent]);
  }

  const kinds = species.map(({ count, move, attack }) => ({
    count,
    route: parseRoute(move).map((step) => STEP_OFFSETS[step]),
    weights: ATTACKS.map((each) => attack[each] ?? 0),
  }));
  for (const kind of kinds) {
    for (let i = 0; i < kind.count; i++) {
      const x = Math.floor(utils.uniform() * width), y = Math.floor(utils.uniform() * height);
      environment.addAgent(new Agent({ kind, x, y, tick }));
    }
  }

  for (let turn = 0; turn < turns; turn++) {
    cells.clear();
    environment.tick({ randomizeOrder: false });
    for (let crowd of cells.values()) {
      while (crowd.length > 1) {
        const loser = loserOf(...utils.shuffle(crowd));
        environment.removeAgent(loser);
        crowd = crowd.filter((agent) => agent !== loser);
      }
    }
  }
  const agents = environment.getAgents();
  return kinds.map((kind) =>
    agents.filter((agent) => agent.get("kind") === kind).length / kind.count
  );
}
