import type { JSX } from "preact";
import type { Diagnosis } from "../../lib/blunder/explain/diagnose.ts";
import { Segmented } from "../shared/controls/segmented.tsx";
import { CodeTab } from "./code/code_tab.tsx";
import { useJudging } from "./code/judging.ts";
import { keptStore } from "./kept_store.ts";
import type { EditedMap } from "./map/edited_map.ts";
import { GenerateTab } from "./map/generate_tab.tsx";
import { MapTab } from "./map/map_tab.tsx";
import { OutputTab } from "./output/output_tab.tsx";
import type { Store } from "../shared/store.ts";
import type { WalkTask } from "./walk/walk_tasks.ts";

const TABS = [
  ["map", "Map"],
  ["code", "Your code"],
  ["output", "Your output"],
  ["generate", "Generate"],
] as const;

type Tab = typeof TABS[number][0];

export const openTab: Store<Tab> = keptStore<Tab>("blunder.tab", "map");

/** The panel beside the board. `check` is that of the pasted output, if the map has a walk. */
export function Tabs(
  { edited, check }: { edited: EditedMap; check: WalkTask<Diagnosis> | undefined },
): JSX.Element {
  const tab = openTab.use();
  // Here, so that it goes on while another tab is open.
  const judging = useJudging();
  return (
    <section class="panel blunder-tabs" aria-label="Map, code, output and generator">
      <Segmented label="Panel" options={TABS} value={tab} onChange={openTab.set} />
      {tab === "map" && <MapTab edited={edited} />}
      {tab === "code" && <CodeTab judging={judging} />}
      {tab === "output" && <OutputTab map={edited.map} check={check} />}
      {tab === "generate" && <GenerateTab />}
    </section>
  );
}
