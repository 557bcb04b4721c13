import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon.tsx";

const ICONS = { info: "info", success: "check", error: "warning" } as const;

/** A message that stays in place for as long as it holds. */
export function Notice(
  { tone = "info", children }: { tone?: keyof typeof ICONS; children: ComponentChildren },
): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === "error" ? "alert" : "status"}>
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}
