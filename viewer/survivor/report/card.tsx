import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PublicFault } from "../../../lib/survivor/report/public_fault.ts";
import type { Report } from "../../../lib/survivor/report/report.ts";
import { percent } from "../../../lib/survivor/results/wording.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Chart } from "../board/chart.tsx";
import { WaysToDie } from "../deaths/ways_to_die.tsx";
import { survivalPlot } from "../ranking/curves.tsx";
import { Killers } from "../ranking/kills.tsx";
import type { Ranked } from "../ranking/ranked.ts";
import { SpeciesName } from "../species_name.tsx";
import { describeCause, describeEffect } from "./fault_table.tsx";

/** What every card is given. */
export interface CardProps {
  report: Report;
  ranked: readonly Ranked[];
  /** Asked to show a species' deaths in a replay. */
  onWatch: (species: number) => void;
}

function cardId({ index }: Ranked): string {
  return `card-${index}`;
}

/** Goes to an entry's card. */
export function showCard(standing: Ranked): void {
  document.getElementById(cardId(standing))!.focus();
}

function formatTime(seconds: number): string {
  if (seconds >= 1) return `${seconds.toFixed(1)} s`;
  return `${(1000 * seconds).toFixed(seconds < 0.01 ? 1 : 0)} ms`;
}

function Fact({ name, value, note }: Record<"name" | "value" | "note", string>): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <b>{value}</b> {note}
      </dd>
    </div>
  );
}

function Facts({ report, standing }: { report: Report; standing: Ranked }): JSX.Element {
  const { name, index, rank, tier, survival, margin } = standing;
  const alone = report.alone.find(({ species }) => species === name);
  const seconds = report.seconds[index];
  return (
    <dl>
      <Fact name="Rank" value={`${rank} of ${report.species.length}`} note={`tier ${tier}`} />
      <Fact name="Survival" value={percent(survival)} note={`± ${percent(margin)}`} />
      {alone && (
        <Fact name="Alone" value={percent(alone.survival)} note={`± ${percent(alone.margin)}`} />
      )}
      {seconds !== null && <Fact name="Time used" value={formatTime(seconds)} note="a game" />}
    </dl>
  );
}

function FaultLine({ fault, games }: { fault: PublicFault; games: number }): JSX.Element {
  return (
    <p class="small">
      <b class="problem">{describeEffect(fault, games)}.</b> {describeCause(fault)}
    </p>
  );
}

/** The card of an entry that played. `average` is the curve to compare its own with. */
export function Card(
  { report, ranked, standing, average, onWatch }: CardProps & {
    standing: Ranked;
    average: readonly number[];
  },
): JSX.Element {
  const { name, look, index } = standing;
  const fault = report.faults.find(({ species }) => species === name);
  const ways = report.waysToDie.at(index);
  const plot = useMemo(
    () => ({ ...survivalPlot(report.curves, [standing]), reference: average }),
    [standing, average],
  );
  return (
    <article id={cardId(standing)} class="panel report-card" tabIndex={-1} aria-label={name}>
      <h3>
        <SpeciesName name={name} look={look} />
      </h3>
      <Facts report={report} standing={standing} />
      {fault && <FaultLine fault={fault} games={report.games} />}
      <Chart plot={plot} label="Its share alive over the turns, beside the entries' average" />
      <h4>Who killed it</h4>
      <Killers victim={standing} ranked={ranked} />
      {ways && <h4>How it dies</h4>}
      {ways && <WaysToDie ways={ways} look={look} species={ranked} />}
      {report.replays.length > 0 && (
        <Button
          class="screen-only"
          icon="eye"
          onClick={() => onWatch(index)}
        >
          See it die
        </Button>
      )}
    </article>
  );
}

/** The card of an entry that was left out. */
export function LeftOutCard({ fault, games }: { fault: PublicFault; games: number }): JSX.Element {
  return (
    <article class="panel report-card" aria-label={fault.species}>
      <h3>
        <bdi>{fault.species}</bdi>
      </h3>
      <FaultLine fault={fault} games={games} />
    </article>
  );
}
