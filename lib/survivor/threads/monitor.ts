// Watches programmed species from inside the thread that plays them: it times their calls, holds
// them to their limits, passes on what they print, and reports often enough to show it is not stuck.

import { CALL_SECONDS, CAUSES, engineBytes, gameSeconds, SPECIES_BYTES } from "../faults/limits.ts";
import type { Call, Callee, Host } from "../programs/program.ts";
import { limitPassed } from "../programs/program_error.ts";
import { type Heap, largestHolder, liveBytes } from "./heap.ts";
import type { Report, TimeUsed, WatchedInput } from "./messages.ts";
import { type Clocks, Stopwatch } from "./stopwatch.ts";

/** What a platform gives a playing thread. */
export interface Sandbox extends Clocks, Pick<Host, "evaluate" | "controllerOf"> {
  readonly heap?: Heap;
}

const REPORT_SECONDS = 0.04;
/** Timing every call would slow a quick game by a fifth, so there one turn in so many is timed. */
const SAMPLED_TURNS = 32;
/** A game that has lasted this long is not quick. */
const QUICK_GAME_SECONDS = 0.5;
/** Garbage that may gather before a nearly full heap is collected again. */
const GARBAGE_BYTES = 2 ** 27;

/** The watcher of one thread. */
export class Monitor {
  /** The host for the thread's jobs. */
  readonly host: Host;
  readonly #sandbox: Sandbox;
  readonly #stopwatch: Stopwatch;
  #watched!: WatchedInput;
  #report!: (report: Report) => void;
  #reportedAt = 0;
  #allowances: number[] = [];
  #prints = 0;
  #games = 0;
  #gameSeconds = 0;
  #mostBytes = 0;
  #collectAtBytes = 0;
  /** By program, its seconds in this job, which for quick games are estimated from samples. */
  #jobSeconds: number[] = [];
  /** By program, the seconds of its timed calls in this game. */
  #timedSeconds: number[] = [];
  #callees: Callee[] = [];
  #game = 0;
  #turn = 0;
  #gameStartedAt = 0;
  /** How many calls each call of this turn stands for, or 0 if the turn is not timed. */
  #weight = 0;
  #isTraced = false;

  constructor(sandbox: Sandbox) {
    const hasSeveralEntries = (): boolean => this.#watched.hasSeveralEntries;
    this.#sandbox = sandbox;
    this.#stopwatch = new Stopwatch(sandbox);
    this.host = {
      evaluate: sandbox.evaluate,
      controllerOf: sandbox.controllerOf,
      get hasSeveralEntries(): boolean {
        return hasSeveralEntries();
      },
      enter: (callee) => {
        if (callee.turn !== this.#turn || callee.game !== this.#game) this.#startTurn(callee);
        if (this.#weight > 0) this.#startTiming(callee);
      },
      leave: (callee) => {
        if (this.#weight > 0) this.#stopTiming(callee);
      },
      print: (text, call) => this.#print(text, call),
    };
  }

  startJob(watched: WatchedInput, report: (report: Report) => void): void {
    const { setup } = watched.input;
    this.#watched = watched;
    this.#report = report;
    this.#allowances = [...watched.allowances];
    this.#jobSeconds = watched.allowances.map(() => 0);
    this.#prints = this.#games = this.#game = 0;
    this.#isTraced = false;
    if (!setup.programs?.length) return;
    this.#gameSeconds = gameSeconds(setup);
    this.#mostBytes = this.#collectAtBytes = SPECIES_BYTES + engineBytes(setup);
    this.#reportedAt = this.#sandbox.now();
    report({ reached: { game: 0, turn: -1 } });
  }

  timeUsed(): TimeUsed {
    return { seconds: this.#jobSeconds, games: this.#games };
  }

  #startTurn({ game, turn }: Call): void {
    const { timesEveryCall, traceFrom } = this.#watched;
    const now = this.#sandbox.now();
    if (game !== this.#game) {
      this.#games++;
      this.#gameStartedAt = now;
      this.#timedSeconds = this.#jobSeconds.map(() => 0);
      this.#callees = [];
    }
    this.#game = game;
    this.#turn = turn;
    if (traceFrom) this.#isTraced = (game - traceFrom.game || turn - traceFrom.turn) >= 0;
    const isSlow = now - this.#gameStartedAt > QUICK_GAME_SECONDS;
    if (timesEveryCall || isSlow || turn < 0) this.#weight = 1;
    else this.#weight = (game + turn) % SAMPLED_TURNS === 0 ? SAMPLED_TURNS : 0;
    this.#reportIfDue(now);
  }

  /** A species in another language runs in a process of its own, which has its own limits. */
  #startTiming(callee: Callee): void {
    const { entry, program, game, turn } = callee;
    if (entry.foreignId !== undefined) return;
    this.#callees[program] = callee;
    if (this.#isTraced) this.#report({ inside: { program, game, turn } });
    this.#stopwatch.start();
  }

  #stopTiming(callee: Callee): void {
    const { entry, program } = callee;
    if (entry.foreignId !== undefined) return;
    const seconds = this.#stopwatch.stop();
    if (this.#isTraced) this.#report({ inside: undefined });
    this.#jobSeconds[program] += seconds * this.#weight;
    this.#timedSeconds[program] += seconds;
    if (seconds > CALL_SECONDS) throw limitPassed(entry, callee, CAUSES.hang());
    if (this.#timedSeconds[program] > this.#gameSeconds) {
      throw limitPassed(entry, callee, CAUSES.slow(this.#gameSeconds));
    }
    if (seconds > REPORT_SECONDS) this.#reportIfDue(this.#sandbox.now());
  }

  #reportIfDue(now: number): void {
    if (now - this.#reportedAt < REPORT_SECONDS) return;
    this.#reportedAt = now;
    this.#report({ reached: { game: this.#game, turn: this.#turn } });
    this.#stopwatch.readCpuClock();
    if (this.#sandbox.heap) this.#checkMemory(this.#sandbox.heap);
  }

  #checkMemory(heap: Heap): void {
    if (heap.usedBytes() <= this.#collectAtBytes) return;
    const bytes = liveBytes(heap);
    this.#collectAtBytes = Math.max(this.#mostBytes, bytes + GARBAGE_BYTES);
    // Filling memory takes time, so the busiest species are the likeliest.
    const seconds = this.#timedSeconds;
    const suspects = this.#callees.flat().sort((a, b) => seconds[b.program] - seconds[a.program]);
    if (bytes <= this.#mostBytes || suspects.length === 0) return;
    const holder = largestHolder(heap, suspects);
    throw limitPassed(holder.entry, holder, CAUSES.memory);
  }

  #print(text: string, call: Call): void {
    const allowance = this.#allowances[call.program];
    if (allowance <= 0) return;
    this.#allowances[call.program] -= text.length;
    this.#report({ printed: text, call, serial: ++this.#prints });
  }
}
