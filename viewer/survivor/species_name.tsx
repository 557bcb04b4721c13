import type { JSX } from "preact";
import { INK, type Look } from "./board/looks.ts";

/** A species' drawing inside an SVG, on a square of 24. */
export function Figure({ look }: { look: Look }): JSX.Element {
  return (
    <>
      <path d={look.outline} fill={look.colour} />
      <path d={look.face} fill={INK} />
    </>
  );
}

/** A species' drawing, at the size of the text. */
export function Sprite({ look }: { look: Look }): JSX.Element {
  return (
    <svg class="lab-sprite" viewBox="0 0 24 24" aria-hidden="true">
      <Figure look={look} />
    </svg>
  );
}

/** A species' drawing and name. A long name wraps, since any part of it may be what sets it apart. */
export function SpeciesName({ name, look }: { name: string; look: Look }): JSX.Element {
  return (
    <span class="lab-name">
      <Sprite look={look} />
      <bdi>{name}</bdi>
    </span>
  );
}
