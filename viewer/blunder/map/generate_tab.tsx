import type { JSX } from "preact";
import {
  DEFAULT_SIZE,
  generateMap,
  type GenerateOptions,
} from "../../../lib/blunder/map/generate.ts";
import { freshSeed } from "../../../lib/seed.ts";
import { Button } from "../../shared/controls/button.tsx";
import { NumberField } from "../../shared/controls/number_field.tsx";
import { Segmented } from "../../shared/controls/segmented.tsx";
import { openMap } from "../address.tsx";
import { keptStore } from "../kept_store.ts";
import { SIDES } from "./edited_map.ts";

type Settings = GenerateOptions & { seed: number; rows: number; columns: number };

const OUTCOMES = [[undefined, "Any ending"], ["booth", "Booth"], ["loop", "Loop"]] as const;

const settings = keptStore<Settings>("blunder.generator", { seed: 1, ...DEFAULT_SIZE });

function generate(change: Partial<Settings>): void {
  const chosen = { ...settings.get(), ...change };
  settings.set(chosen);
  openMap(generateMap(chosen));
}

/** Opens the map of a fresh seed. */
export function generateFresh(): void {
  generate({ seed: freshSeed() });
}

/** The generator's settings. Each change makes its map. */
export function GenerateTab(): JSX.Element {
  const { seed, rows, columns, outcome } = settings.use();
  return (
    <div class="stack">
      <div class="row fields">
        <NumberField label="Rows" value={rows} {...SIDES} onChange={(rows) => generate({ rows })} />
        <NumberField
          label="Columns"
          value={columns}
          {...SIDES}
          onChange={(columns) => generate({ columns })}
        />
      </div>
      <Segmented
        label="Ending"
        options={OUTCOMES}
        value={outcome}
        onChange={(outcome) => generate({ outcome })}
      />
      <div class="row fields">
        <NumberField
          label="Seed"
          value={seed}
          min={0}
          max={Number.MAX_SAFE_INTEGER}
          onChange={(seed) => generate({ seed })}
        />
        <Button kind="primary" onClick={() => generate({})}>Generate</Button>
      </div>
      <p class="small muted">
        The same settings give the same map as <code>gridgames blunder generate</code>.
      </p>
    </div>
  );
}
