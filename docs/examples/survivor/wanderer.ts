// Memory and chance: each animal keeps a heading of its own, and now and then picks another.

import type { survivor } from "@gridgames/gridgames";

const HEADINGS = ["N", "E", "S", "W"] as const;

export default class implements survivor.Animal {
  random: () => number;
  heading: survivor.Step = ".";

  constructor({ random }: survivor.Birth) {
    this.random = random;
  }

  move(): survivor.Step {
    if (this.random() < 0.1) this.heading = HEADINGS[Math.floor(this.random() * 4)];
    return this.heading;
  }

  attack(opponent: string): survivor.Attack {
    return opponent === "stone" ? "paper" : "scissors";
  }
}
