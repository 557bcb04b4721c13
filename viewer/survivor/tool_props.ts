import type { Lab } from "./state/lab.ts";
import type { Tournament } from "./tournament/tournament.ts";

/** What each of the lab's tools is given. */
export interface ToolProps {
  readonly lab: Lab;
  readonly tournament: Tournament;
  /** Whether another tool is on show in its place. */
  readonly isHidden?: boolean;
}
