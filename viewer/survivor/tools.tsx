import type { JSX } from "preact";
import { Segmented } from "../shared/controls/segmented.tsx";
import { createStore } from "../shared/store.ts";
import { CodeTab } from "./code/code_tab.tsx";
import { DesignTab } from "./design/design_tab.tsx";
import { ScenarioTab } from "./scenario/scenario_tab.tsx";
import { SearchTab } from "./search/search_tab.tsx";
import { SweepTab } from "./sweep/sweep_tab.tsx";
import type { ToolProps } from "./tool_props.ts";

const TOOLS = {
  Design: DesignTab,
  Code: CodeTab,
  Search: SearchTab,
  Sweep: SweepTab,
  Scenario: ScenarioTab,
};

const openTool = createStore("Design");

/** The lab's tools, a tab each. All stay mounted, so that a search goes on behind another tab. */
export function Tools(props: ToolProps): JSX.Element {
  const open = openTool.use();
  return (
    <section class="panel lab-tools" aria-label="Tools">
      <Segmented
        label="Tool"
        options={Object.keys(TOOLS).map((name) => [name, name] as const)}
        value={open}
        onChange={openTool.set}
      />
      {Object.entries(TOOLS).map(([name, Tool]) => (
        <div key={name} class="stack" hidden={name !== open}>
          <Tool {...props} isHidden={name !== open} />
        </div>
      ))}
    </section>
  );
}
