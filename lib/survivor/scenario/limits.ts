/** The most that a scenario may ask for. Programmed species count toward species and animals. */
export const LIMITS = {
  megabytes: 1,
  side: 4096,
  species: 200,
  animals: 1_000_000,
  turns: 10_000_000,
  routeSteps: 100_000,
  variants: 1000,
  /** Games times species, in a tournament that keeps each game's outcome. */
  outcomes: 10_000_000,
  games: 1_000_000_000_000,
} as const;
