import type { Game } from "../../../survivor/game.ts";
import { boardOf, type Setup } from "../../../survivor/scenario/setup.ts";
import { formatCount } from "../../../text.ts";
import { hasColour, paint, type Style } from "../../terminal/style.ts";
import type { Animation } from "../../terminal/watch.ts";
import { nameOf, widthOf } from "./layout.ts";
import { type Colour, type Look, looksOf } from "./looks.ts";

const EMPTY = -1, FIGHT = -2;
/** How many turns a fight stays in view. */
const FLASH_TURNS = 3;

/** The character for two dots, one above the other. Each is a species, `EMPTY` or `FIGHT`. */
function glyph(dots: readonly [number, number], looks: readonly Look[]): string {
  const [upper, lower] = dots;
  if (upper === EMPTY && lower === EMPTY) return " ";
  if (!hasColour()) return dots.includes(FIGHT) ? "*" : looks[Math.max(upper, lower)].letter;
  const colourOf = (dot: number): Colour | "redBright" =>
    dot === FIGHT ? "redBright" : looks[dot].colour;
  if (upper === EMPTY) return paint(colourOf(lower), "▄");
  if (lower === EMPTY) return paint(colourOf(upper), "▀");
  const background = colourOf(lower).replace(/^./, (letter) => `bg${letter.toUpperCase()}`);
  return paint([colourOf(upper), background] as Style, "▀");
}

/** Joins entries into lines of at most `columns`. */
function flow(entries: readonly string[], columns: number): string[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const longer = `${lines.at(-1)}   ${entry}`;
    if (lines.length > 0 && widthOf(longer) <= columns) lines[lines.length - 1] = longer;
    else lines.push(entry);
  }
  return lines;
}

/** A game as `--watch` shows it: the board, two cells to a character, above a legend. */
export function animate(game: Game, setup: Setup): Animation {
  const { width, height } = boardOf(setup);
  const { turns } = setup.scenario;
  const looks = looksOf(game.roster), glyphs = new Map<number, string>();
  const recentFights: number[][] = [];

  /** The legend's entries keep their width as counts fall, so the board never jumps. */
  function legend(columns: number): string[] {
    const entries = game.census.map((alive, i) => {
      const { letter, colour } = looks[i], species = game.roster[i];
      const count = formatCount(alive).padEnd(formatCount(species.count).length);
      return `${paint(colour, hasColour() ? "█" : letter)} ${nameOf(species)} ${count}`;
    });
    return flow(entries, columns);
  }

  function board(across: number, down: number): string[] {
    const dots = new Int16Array(across * (down + 1)).fill(EMPTY);
    const put = (cell: number, dot: number): void => {
      const x = Math.floor(cell % width * across / width);
      dots[Math.floor(Math.floor(cell / width) * down / height) * across + x] = dot;
    };
    game.forEachAnimal(put);
    for (const cell of recentFights.flat()) put(cell, FIGHT);
    const side = paint("dim", "│"), edge = "─".repeat(across);
    const lines = Array.from({ length: Math.ceil(down / 2) }, (_, row) => {
      let line = "";
      for (let i = 2 * row * across; i < (2 * row + 1) * across; i++) {
        const key = dots[i] * 256 + dots[i + across];
        if (!glyphs.has(key)) glyphs.set(key, glyph([dots[i], dots[i + across]], looks));
        line += glyphs.get(key);
      }
      return side + line + side;
    });
    return [paint("dim", `┌${edge}┐`), ...lines, paint("dim", `└${edge}┘`)];
  }

  return {
    unit: "turns",
    speed: 30,
    step(): boolean {
      if (!game.step()) return false;
      if (recentFights.push(game.fights.map(({ cell }) => cell)) > FLASH_TURNS) {
        recentFights.shift();
      }
      return true;
    },
    draw({ columns, rows }): string[] {
      const lines = legend(columns), room = Math.max(2, Math.ceil(rows / 4));
      const key = lines.length > room
        ? [...lines.slice(0, room - 1), paint("dim", "and more")]
        : lines;
      const scale = Math.min(1, (columns - 2) / width, 2 * (rows - key.length - 3) / height);
      const [across, down] = [width, height].map((side) => Math.max(1, Math.floor(side * scale)));
      const title = `Turn ${formatCount(game.turn)} of ${formatCount(turns)}`;
      const note = scale < 1 ? ` · ${width} by ${height}, scaled down to fit` : "";
      return [paint("bold", title) + paint("dim", note), ...board(across, down), ...key];
    },
  };
}
