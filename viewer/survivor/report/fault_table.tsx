import type { JSX } from "preact";
import type { PublicFault } from "../../../lib/survivor/report/public_fault.ts";
import type { Report } from "../../../lib/survivor/report/report.ts";
import { formatCount, plural } from "../../../lib/text.ts";

/** What a fault cost its entry, in a tournament of so many `games`. */
export function describeEffect(fault: PublicFault, games: number): string {
  if (fault.kind === "not-entered") return "Not entered";
  if (fault.kind === "disqualified") return "Disqualified";
  return `Forfeited ${formatCount(fault.games)} of ${plural(games, "game")}`;
}

/** A fault's cause, and where it was first met. */
export function describeCause({ kind, cause, line, game, turn }: PublicFault): string {
  const sentences = [cause];
  if (line) sentences.push(`See line ${line}.`);
  if (game && kind !== "not-entered") {
    const when = turn === undefined
      ? ""
      : turn < 0
      ? ", at its start"
      : `, on turn ${formatCount(turn)}`;
    sentences.push(`First in game ${formatCount(game)}${when}.`);
  }
  return sentences.join(" ");
}

/** Every fault of the class. */
export function FaultTable({ report: { faults, games } }: { report: Report }): JSX.Element | null {
  if (faults.length === 0) return null;
  return (
    <section class="panel report-faults">
      <h2>Faults</h2>
      <p class="small muted">
        An entry that forfeits a game loses all its animals there. The others' results are as if the
        entries that were not entered, or were disqualified, had never been handed in.
      </p>
      <table aria-label="Faults">
        <tbody>
          {faults.map((fault, i) => (
            <tr key={i}>
              <th scope="row">
                <bdi>{fault.species}</bdi>
              </th>
              <td class="problem">{describeEffect(fault, games)}</td>
              <td>{describeCause(fault)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
