import { ATTACKS, type Weights } from "../scenario/species.ts";
import { DICE } from "./dice.ts";
import { integers } from "./integers.ts";
import type { Programmed } from "./programmed.ts";
import { NOBODY, type World } from "./world.ts";

const { branch, roll } = DICE;

/** Has the animals that meet in a turn fight, in the same way however they were found. */
export interface Fights {
  /** Notes that two animals are on one cell. */
  meet(cell: number, a: number, b: number): void;
  /** Fights out the meetings noted since the last call. */
  settle(turn: number): void;
}

const LOSE = 0;
const WIN = 1;
const TIE = 2;

/** How an attack (the row) does against another (the column), both in the order of `ATTACKS`. */
// deno-fmt-ignore
const OUTCOMES = new Uint8Array([
  //             rock  paper scissors give up
  /* rock     */ TIE,  LOSE, WIN,     WIN,
  /* paper    */ WIN,  TIE,  LOSE,    WIN,
  /* scissors */ LOSE, WIN,  TIE,     WIN,
  /* give up  */ LOSE, LOSE, LOSE,    TIE,
]);

/** Of the 31-bit numbers, the last that picks rock, and the last that picks rock or paper. */
function lastPicks(weights: Weights): number[] {
  const largest = Math.max(...Object.values(weights));
  const [rock, paper, scissors] = ATTACKS.map((attack) => (weights[attack] ?? 0) / largest);
  const total = rock + paper + scissors;
  return [rock, rock + paper].map((sum) => Math.round(sum / total * 2 ** 31) - 1);
}

/** Makes the fights of a world. */
export function createFights(world: World, programmed?: Programmed): Fights {
  const { speciesOf, log, kill, animals, dice: gameDice } = world;
  const { turn: turns, cell: cells, winner: winners, loser: losers } = log;
  const { species } = world.setup.scenario, firstProgrammed = species.length;
  const lastPick = integers(2 * species.length);
  lastPick.set(species.flatMap(({ attack }) => lastPicks(attack)));
  /** This turn's meetings, each a cell and two animals. */
  const meetings = integers(3 * animals), noted = integers(1);
  /** By animal, how many of them it is in. */
  const timesMet = integers(animals);
  /** A crowd is a chain: by cell, one more than its latest animal; by animal, the one before. */
  const latestAt = integers(world.width * world.height), earlier = integers(animals);
  const crowd = integers(animals);

  /** The attack that an animal picks, as an index of `ATTACKS`. */
  const attackOf = (animal: number, opponent: number, turn: number, dice: number): number => {
    const own = speciesOf[animal], pick = dice >>> 1;
    if (own >= firstProgrammed) return programmed!.attack(animal, opponent, turn);
    return (lastPick[2 * own] - pick >>> 31) + (lastPick[2 * own + 1] - pick >>> 31);
  };

  /** Each picks an attack, a tie is a coin toss, and the loser dies. Returns the winner. */
  const fight = (a: number, b: number, turn: number, cell: number, dice: number): number => {
    const attackOfA = attackOf(a, b, turn, branch(dice, 1));
    const attackOfB = attackOf(b, a, turn, branch(dice, 2));
    const outcome = OUTCOMES[4 * attackOfA + attackOfB];
    const aWins = (outcome === TIE ? dice & 1 : outcome) === WIN;
    const winner = aWins ? a : b;
    const loser = a + b - winner, entry = log.length++;
    kill(loser);
    turns[entry] = turn;
    cells[entry] = cell;
    winners[entry] = winner;
    losers[entry] = loser;
    log.winnerAttack[entry] = aWins ? attackOfA : attackOfB;
    log.loserAttack[entry] = aWins ? attackOfB : attackOfA;
    return winner;
  };

  const joinCrowd = (cell: number, animal: number): void => {
    if (timesMet[animal] === 0) return;
    timesMet[animal] = 0;
    earlier[animal] = latestAt[cell] - 1;
    latestAt[cell] = animal + 1;
  };

  /** Lines up a cell's crowd by number, so that the order of finding them does not matter. */
  const lineUp = (cell: number): number => {
    let size = 0;
    for (let animal = latestAt[cell] - 1; animal !== NOBODY; animal = earlier[animal]) {
      crowd[size++] = animal;
    }
    latestAt[cell] = 0;
    // The built-in sort takes longer to start than insertion takes on a usual crowd.
    if (size > 24) return crowd.subarray(0, size).sort().length;
    for (let i = 1; i < size; i++) {
      const animal = crowd[i];
      let j = i;
      for (; j > 0 && crowd[j - 1] > animal; j--) crowd[j] = crowd[j - 1];
      crowd[j] = animal;
    }
    return size;
  };

  /** While a cell holds several animals, two of them are drawn at random and fight. */
  const brawl = (turn: number, cell: number, cellDice: number): void => {
    for (let size = lineUp(cell); size > 1;) {
      const dice = branch(cellDice, size);
      const i = roll(dice, 3, size), a = crowd[i];
      crowd[i] = crowd[--size];
      const j = roll(dice, 4, size);
      crowd[j] = fight(a, crowd[j], turn, cell, dice);
    }
  };

  const meet = (cell: number, a: number, b: number): void => {
    // A meeting that brings in nobody new needs no room.
    const isNews = timesMet[a] === 0 || timesMet[b] === 0, i = noted[0];
    timesMet[a]++;
    timesMet[b]++;
    if (!isNews) return;
    meetings[i] = cell;
    meetings[i + 1] = a;
    meetings[i + 2] = b;
    noted[0] = i + 3;
  };

  const settle = (turn: number): void => {
    const length = noted[0];
    if (length === 0) return;
    const dice = branch(gameDice[0], turn);
    let crowds = noted[0] = 0;
    for (let i = 0; i < length; i += 3) {
      const cell = meetings[i], a = meetings[i + 1], b = meetings[i + 2];
      if (timesMet[a] === 1 && timesMet[b] === 1) {
        // Nearly every meeting is of just two, who need no draw. The lower number is the first.
        timesMet[a] = timesMet[b] = 0;
        const excess = a - b & b - a >> 31;
        fight(a - excess, b + excess, turn, cell, branch(dice, cell));
      } else {
        if (latestAt[cell] === 0) meetings[crowds++] = cell;
        joinCrowd(cell, a);
        joinCrowd(cell, b);
      }
    }
    for (let i = 0; i < crowds; i++) brawl(turn, meetings[i], branch(dice, meetings[i]));
  };

  return { meet, settle };
}
