import type { JSX } from "preact";
import { Segmented } from "../shared/controls/segmented.tsx";
import { createStore } from "../shared/store.ts";
import { CodeTab } from "./code/code_tab.tsx";
import type { Bench } from "./state/lab.ts";
import { ScenarioTab } from "./scenario/scenario_tab.tsx";
import { SearchTab } from "./search/search_tab.tsx";
import { SpeciesTab } from "./design/design_tab.tsx";

const TABS = { Design: SpeciesTab, Code: CodeTab, Search: SearchTab, Scenario: ScenarioTab };

const openTab = createStore("Design");

/** The ways to change who plays. All tabs stay mounted, so that a search goes on behind another. */
export function Workshop({ bench }: { bench: Bench }): JSX.Element {
  const open = openTab.use();
  return (
    <section class="panel" aria-label="Workshop">
      <Segmented
        label="Tool"
        options={Object.keys(TABS).map((name) => [name, name] as const)}
        value={open}
        onChange={openTab.set}
      />
      {Object.entries(TABS).map(([name, Tab]) => (
        <div key={name} class="stack" hidden={name !== open}>
          <Tab bench={bench} />
        </div>
      ))}
    </section>
  );
}
