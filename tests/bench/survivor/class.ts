// @ts-nocheck: tests carry no types.
// A class of 30 programmed wolves, with stone, lion and bear on 120 by 120.

export const CLASS_SCENARIO = { width: 120, height: 120, species: ["stone", "lion", "bear"] };

/** Each looks at two cells, keeps nothing, and steps now and then. */
function plainWolf(k) {
  return `export default class {
  move(view) {
    if (view.at(1, 0)) return "W";
    if (view.at(0, 1)) return "N";
    return (view.turn + ${k}) % ${k + 2} === 0 ? "NESW"[${k % 4}] : ".";
  }
  attack(opponent) {
    return opponent === "stone" ? "paper" : ["rock", "paper", "scissors"][Math.random() * 3 | 0];
  }
}`;
}

/** Each has fields, a helper method and a table, as students' wolves do. */
function mindfulWolf(k) {
  return `const AWAY = [[1, 0, "W"], [0, 1, "N"]];
export default class {
  calm = 0;
  heading = "NESW"[${k % 4}];
  escape(view) {
    for (const [dx, dy, step] of AWAY) if (view.at(dx, dy)) return step;
  }
  move(view) {
    const step = this.escape(view);
    this.calm = step ? 0 : this.calm + 1;
    return step ?? (this.calm % ${k + 2} === 0 ? this.heading : ".");
  }
  attack(opponent) {
    return opponent === "stone" ? "paper" : "scissors";
  }
}`;
}

const classOf = (sourceOf) =>
  Array.from({ length: 30 }, (_, i) => ({ file: `w${101 + i}.js`, source: sourceOf(i + 1) }));

export const CLASSES = {
  plain: classOf(plainWolf),
  mindful: classOf(mindfulWolf),
  // A file that calls something as it loads is loaded afresh for each game.
  reloaded: classOf((k) => `const seen = new Map();\n${plainWolf(k)}`),
};
