import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Report } from "../../../lib/survivor/report/report.ts";
import { plural } from "../../../lib/text.ts";
import type { Ranked } from "../ranking/ranked.ts";
import { Card, type CardProps, LeftOutCard } from "./card.tsx";
import type { Entries } from "./entries.ts";

/** The mean of the entries' survival curves. */
function averageCurve({ curves }: Report, played: readonly Ranked[]): number[] {
  return curves.turns.map((_, point) =>
    played.reduce((sum, { index }) => sum + curves.survival[index][point], 0) / played.length
  );
}

function explainCards({ alone, extraGames }: Report): string {
  const sentences = [
    "Survival is the share of an entry's animals that are alive at the end, with its 95% interval.",
    "Ranks count the wild animals too. The dashed curve is the entries' average.",
  ];
  if (alone.length > 0) {
    sentences.push(
      "Alone is the survival against only stones, lions and bears.",
      `That, and how it dies, are from ${plural(extraGames, "game")}.`,
    );
  }
  return sentences.join(" ");
}

/** A card for each entry. */
export function Cards({ entries, ...props }: CardProps & { entries: Entries }): JSX.Element | null {
  const { report } = props;
  const { played, leftOut } = entries;
  const average = useMemo(() => averageCurve(report, played), [report, played]);
  if (played.length + leftOut.length === 0) return null;
  return (
    <section class="stack report-entries">
      <h2>The entries</h2>
      <p class="small muted">{explainCards(report)}</p>
      <div class="report-cards">
        {played.map((standing) => (
          <Card key={standing.name} {...props} standing={standing} average={average} />
        ))}
      </div>
      <div class="report-cards">
        {leftOut.map((fault) => (
          <LeftOutCard key={fault.species} fault={fault} games={report.games} />
        ))}
      </div>
    </section>
  );
}
