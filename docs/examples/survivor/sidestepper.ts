// In `wild` only a lion can beat a wolf that knows its opponent, so this one keeps out of their way.

import type { survivor } from "@gridgames/gridgames";

export default class implements survivor.Animal {
  move(view: survivor.View): survivor.Step {
    // Lions go south on even turns and east on odd ones. Stepping into one swaps places with it.
    if (view.turn % 2 === 0) return view.at(0, -1) === "lion" ? "N" : ".";
    return view.at(-1, 0) === "lion" ? "W" : ".";
  }

  attack(opponent: string): survivor.Attack {
    return opponent === "stone" ? "paper" : "scissors";
  }
}
