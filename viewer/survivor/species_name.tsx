import type { JSX } from "preact";
import { INK, type Look } from "./board/looks.ts";

/** A species' drawing, at the size of the text. */
export function Sprite({ look }: { look: Look }): JSX.Element {
  return (
    <svg class="lab-sprite" viewBox="0 0 24 24" aria-hidden="true">
      <path d={look.outline} fill={look.colour} />
      <path d={look.face} fill={INK} />
    </svg>
  );
}

/** A species' drawing and name. */
export function SpeciesName({ name, look }: { name: string; look: Look }): JSX.Element {
  return (
    <span class="lab-name" title={name}>
      <Sprite look={look} />
      <bdi>{name}</bdi>
    </span>
  );
}
