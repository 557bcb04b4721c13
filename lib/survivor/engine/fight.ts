// The fight: each of two animals picks rock, paper or scissors, a tie is a coin toss, and the loser
// dies.

import { ATTACKS, type Weights } from "../scenario/species.ts";
import { BRANCHLESS } from "./branchless.ts";
import { DRAWS } from "./draws.ts";
import type { Programmed } from "./programmed/programmed.ts";
import type { World } from "./world.ts";

const { isAbove, select } = BRANCHLESS;
const { drawWord } = DRAWS;

const LOSE = 0;
const WIN = 1;
const TIE = 2;

/** How an attack (the row) does against another (the column). */
// deno-fmt-ignore
const OUTCOMES = [
  //              rock  paper scissors give up
  /* rock     */ [TIE,  LOSE, WIN,     WIN],
  /* paper    */ [WIN,  TIE,  LOSE,    WIN],
  /* scissors */ [LOSE, WIN,  TIE,     WIN],
  /* give up  */ [LOSE, LOSE, LOSE,    TIE],
];

/** At `8 * attack + 2 * against + coin`, the outcome once a coin of 0 or 1 has settled any tie. */
const WINS = new Int32Array(32);
WINS.set(OUTCOMES.flat().flatMap((outcome) => outcome === TIE ? [LOSE, WIN] : [outcome, outcome]));

/** Has two animals fight with the draws of `key`, and returns the winner. */
export type Fight = (a: number, b: number, turn: number, cell: number, key: number) => number;

/** Of the 31-bit numbers, the last that picks rock, and the last that picks rock or paper. */
function lastPicks(weights: Weights): number[] {
  const largest = Math.max(...Object.values(weights));
  const [rock, paper, scissors] = ATTACKS.map((attack) => (weights[attack] ?? 0) / largest);
  const total = rock + paper + scissors;
  return [rock, rock + paper].map((sum) => Math.round(sum / total * 2 ** 31) - 1);
}

/** Makes the fight of a world. */
export function createFight(world: World, programmed: Programmed | undefined): Fight {
  const { speciesOf, log, kill } = world;
  const { turn: turns, cell: cells, winner: winners, loser: losers } = log;
  const { winnerAttack, loserAttack } = log;
  const { species } = world.setup.scenario;
  const firstProgrammed = species.length;
  const lastPick = new Int32Array(2 * species.length);
  lastPick.set(species.flatMap(({ attack }) => lastPicks(attack)));

  const attackOf = (animal: number, opponent: number, turn: number, word: number): number => {
    const own = speciesOf[animal];
    if (own >= firstProgrammed) return programmed!.attack(animal, opponent, turn);
    const pick = word >>> 1;
    return isAbove(pick, lastPick[2 * own]) + isAbove(pick, lastPick[2 * own + 1]);
  };

  const record = (turn: number, cell: number, winner: number, loser: number): number => {
    const entry = log.length++;
    turns[entry] = turn;
    cells[entry] = cell;
    winners[entry] = winner;
    losers[entry] = loser;
    return entry;
  };

  return (a, b, turn, cell, key) => {
    const attackOfA = attackOf(a, b, turn, drawWord(key, 1));
    const attackOfB = attackOf(b, a, turn, drawWord(key, 2));
    const coin = key & 1;
    const aWins = WINS[8 * attackOfA + 2 * attackOfB + coin];
    const winner = select(aWins, a, b);
    const loser = a + b - winner;
    kill(loser);
    const entry = record(turn, cell, winner, loser);
    if (log.keepsAttacks) {
      winnerAttack[entry] = aWins ? attackOfA : attackOfB;
      loserAttack[entry] = aWins ? attackOfB : attackOfA;
    }
    return winner;
  };
}
