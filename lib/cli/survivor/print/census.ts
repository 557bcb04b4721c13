import { censuses, checkpoints, type History } from "../../../survivor/history.ts";
import { percent } from "../../../survivor/results/wording.ts";
import { formatCount } from "../../../text.ts";
import { pageWidth, paint } from "../../terminal/style.ts";
import { bar, barWidthBeside, nameOf, table } from "./layout.ts";
import { type Look, looksOf } from "./looks.ts";

const CHART = { columns: 60, rows: 13, rowsALabel: 3 };
const AXIS_WIDTH = 6;

/** Each species' share alive over the game, drawn in its letter. */
function chart(history: History, looks: readonly Look[]): string[] {
  const { rows, rowsALabel } = CHART, { turns, species } = history;
  const columns = Math.max(20, Math.min(CHART.columns, pageWidth() - AXIS_WIDTH));
  const played = checkpoints(turns, columns - 1), samples = [...censuses(history, played)];
  const plot = Array.from({ length: rows }, () => Array<string>(columns).fill(" "));
  for (let column = 0; column < columns; column++) {
    const census = samples[Math.round(column / (columns - 1) * (samples.length - 1))];
    const rowOf = species.map(({ count }, i) => Math.round((1 - census[i] / count) * (rows - 1)));
    for (const row of new Set(rowOf)) {
      // Lines that run together take turns, so that none is hidden.
      const sharing = looks.filter((_, i) => rowOf[i] === row);
      const { letter, colour } = sharing[column % sharing.length];
      plot[row][column] = paint(colour, letter);
    }
  }
  const lines = plot.map((marks, row) => {
    const axis = row % rowsALabel === 0 ? `${percent(1 - row / (rows - 1), 0)} ┤` : "│";
    return `${paint("dim", axis.padStart(AXIS_WIDTH))}${marks.join("")}`.trimEnd();
  });
  const scale = `      0${`turn ${formatCount(turns)}`.padStart(columns - 1)}`;
  return [...lines, paint("dim", `     └${"─".repeat(columns)}`), paint("dim", scale)];
}

/** A game as `survivor run` prints it: the population over time, and the final census. */
export function formatCensus(history: History, title: string): string {
  const looks = looksOf(history.species);
  const barWidth = barWidthBeside(history.species, 25);
  const rows = history.species.map((species, i) => {
    const { alive, count } = species, { letter, colour } = looks[i];
    const figures = [formatCount(alive), formatCount(count), percent(alive / count)];
    return [
      paint(colour, letter),
      nameOf(species),
      ...figures,
      paint(colour, bar(alive / count, barWidth)),
    ];
  });
  const [heading, ...census] = table(
    [["", "Species", "Alive", "Of", "Share", ""], ...rows],
    "llrrrl",
  );
  const lines = [paint("bold", title), "", ...chart(history, looks), "", paint("bold", heading)];
  return [...lines, ...census].join("\n");
}
