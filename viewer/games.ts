import type { ComponentType } from "preact";
import type { GameName } from "../lib/link.ts";
import { Page as BlunderPage } from "./blunder/page.tsx";
import { paintPoster as blunderPoster } from "./blunder/poster.ts";
import { Page as PuzzlePage } from "./puzzle/page.tsx";
import { paintPoster as puzzlePoster } from "./puzzle/poster.ts";
import type { PageProps } from "./shared/address.ts";
import type { Painter } from "./shared/canvas/canvas.tsx";
import { Page as SurvivorPage } from "./survivor/page.tsx";
import { paintPoster as survivorPoster } from "./survivor/poster.ts";

/** What the shell knows of a game. */
export interface GameEntry {
  readonly title: string;
  /** The title where there is little room. */
  readonly tab: string;
  readonly pitch: string;
  readonly invitation: string;
  readonly Page: ComponentType<PageProps>;
  readonly paintPoster: Painter;
}

export const GAME_ENTRIES: Readonly<Record<GameName, GameEntry>> = {
  blunder: {
    title: "Blunder",
    tab: "Blunder",
    pitch: "Nine rules walk a robot across a city. Paste your solution, and be told its mistake.",
    invitation: "Follow the robot",
    Page: BlunderPage,
    paintPoster: blunderPoster,
  },
  survivor: {
    title: "Survivor",
    tab: "Survivor",
    pitch: "Animals meet and fight at rock, paper, scissors. Design a wolf that outlives them.",
    invitation: "Design a wolf",
    Page: SurvivorPage,
    paintPoster: survivorPoster,
  },
  puzzle: {
    title: "Picture puzzle",
    tab: "Puzzle",
    pitch: "Join the pieces of any photo, or have a scrambled one restored from its pixels.",
    invitation: "Mend a picture",
    Page: PuzzlePage,
    paintPoster: puzzlePoster,
  },
};
