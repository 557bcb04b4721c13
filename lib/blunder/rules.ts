/** What a solution must get right, in the order that people build it, as a checklist words it. */
export const RULES = {
  format: "Reading the map and printing moves",
  start: "Starting south from @",
  booth: "Stopping on $",
  obstacles: "Turning at # and X",
  arrows: "The arrows S, E, N and W",
  inverter: "The inverter I",
  beer: "Beer and breaker mode",
  teleport: "The teleporters T",
  loop: "Telling a loop",
  size: "Large maps and long walks",
} as const;

/** One line of the checklist. */
export type Rule = keyof typeof RULES;
