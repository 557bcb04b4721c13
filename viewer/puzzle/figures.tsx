import type { ComponentChildren, JSX } from "preact";
import { formatCount } from "../../lib/text.ts";

/** A row of named numbers. */
export function Figures({ of }: { of: Readonly<Record<string, ComponentChildren>> }): JSX.Element {
  return (
    <dl class="puzzle-figures">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{typeof value === "number" ? formatCount(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}
