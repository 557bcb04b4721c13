// Pieces at rest share one canvas, so the picture has no seams. A piece that is held or moving gets a
// small canvas of its own, which the browser animates without redrawing the rest.

import type { Board, Cell, Grid } from "../../lib/puzzle/board.ts";
import type { Picture } from "../../lib/puzzle/image/picture.ts";
import { detachedCanvas } from "../shared/canvas/detached_canvas.ts";
import { prefersStillness } from "../shared/theme.ts";
import { canvasOf, type PieceDrawer, pieceDrawer } from "./draw.ts";

/** As long as a piece's transition in board.css. */
const FLIGHT_MS = 220;
/** More pieces than this, moved at once, jump. */
const MOST_IN_FLIGHT = 24;
/** A piece in hand grows to about this many CSS pixels, to show from under a finger. */
const SMALLEST_HELD = 56;

/** A point on the board, in cells from its top left corner. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** What the table shows. */
export interface Scene {
  readonly board: Board;
  /** The cell whose piece is in hand. */
  readonly held?: number;
  /** The cells shown at full strength. Unless given, all are. */
  readonly lit?: ReadonlySet<number>;
}

/** Where a piece belongs for now, and how it looks there. */
interface Pose extends Cell {
  readonly cell: number;
  readonly dim: boolean;
  readonly held: boolean;
}

interface Sprite {
  readonly canvas: HTMLCanvasElement;
  /** Quarter turns, not wrapped at four, so that it always spins the short way. */
  angle: number;
  landing?: ReturnType<typeof setTimeout>;
}

export class Table {
  readonly #canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  readonly #grid: Grid;
  readonly #draw: PieceDrawer;
  readonly #sprites = new Map<number, Sprite>();
  /** By piece. */
  readonly #poses: Pose[] = [];
  /** Device pixels along a piece's side. */
  #side = 0;
  #hand: Spot = { x: 0, y: 0 };

  constructor(canvas: HTMLCanvasElement, { picture, grid }: { picture: Picture; grid: Grid }) {
    this.#canvas = canvas;
    this.#context = canvas.getContext("2d")!;
    this.#grid = grid;
    this.#draw = pieceDrawer(canvasOf(picture), grid);
  }

  /** Matches the canvas to its size on screen. */
  fit(): void {
    const { rows, columns } = this.#grid;
    const side = Math.max(Math.round(this.#canvas.clientWidth * devicePixelRatio / columns), 1);
    if (side === this.#side) return;
    this.#side = side;
    this.#canvas.width = columns * side;
    this.#canvas.height = rows * side;
    for (const pose of this.#poses) if (!this.#sprites.has(pose.piece)) this.#paint(pose);
  }

  /** Moves each piece from where it was to where the scene has it. */
  show({ board, held, lit }: Scene): void {
    const changes = board.cells
      .map((piece, cell): Pose => ({
        ...piece,
        cell,
        dim: lit?.has(cell) === false,
        held: cell === held,
      }))
      .filter((pose) => JSON.stringify(pose) !== JSON.stringify(this.#poses[pose.piece]));
    const jump = this.#poses.length === 0 || changes.length > MOST_IN_FLIGHT || prefersStillness();
    const flies = ({ held, dim }: Pose): boolean => held || !(jump || dim);
    for (const { piece } of changes.filter(flies)) this.#lift(this.#poses[piece]);
    // Reading a size makes the browser note where the new sprites start from.
    const cellWidth = this.#canvas.clientWidth / this.#grid.columns;
    for (const pose of changes) {
      this.#poses[pose.piece] = pose;
      if (flies(pose)) this.#fly(pose, Math.max(SMALLEST_HELD / cellWidth, 1.07));
      else this.#land(pose);
    }
  }

  /** Says where the hand is. A pointer is followed `closely`; the keyboard's cursor is glided to. */
  moveHand(spot: Spot, { closely = false } = {}): void {
    this.#hand = spot;
    for (const [piece, { canvas }] of this.#sprites) {
      if (!this.#poses[piece].held) continue;
      canvas.classList.toggle("following", closely);
      canvas.style.translate = translation(spot);
    }
  }

  #centreOf(cell: number): Spot {
    const { columns } = this.#grid;
    return { x: cell % columns + 0.5, y: Math.floor(cell / columns) + 0.5 };
  }

  #squareOf(cell: number): { x: number; y: number; side: number } {
    const { x, y } = this.#centreOf(cell), side = this.#side;
    return { x: (x - 0.5) * side, y: (y - 0.5) * side, side };
  }

  #erase(cell: number): void {
    const { x, y, side } = this.#squareOf(cell);
    this.#context.clearRect(x, y, side, side);
  }

  #paint(pose: Pose): void {
    this.#erase(pose.cell);
    this.#context.globalAlpha = pose.dim ? 0.3 : 1;
    this.#draw(this.#context, pose, this.#squareOf(pose.cell));
  }

  /** Takes a piece off the shared canvas, where it lies, and gives it a sprite. */
  #lift({ piece, turns, cell }: Pose): void {
    if (this.#sprites.has(piece)) return;
    const side = Math.max(this.#side, Math.round(SMALLEST_HELD * devicePixelRatio));
    const canvas = detachedCanvas(side, side);
    this.#draw(canvas.getContext("2d")!, { piece, turns: 0 }, { x: 0, y: 0, side });
    canvas.className = "puzzle-piece";
    canvas.style.translate = translation(this.#centreOf(cell));
    canvas.style.rotate = `${turns * 90}deg`;
    this.#canvas.after(canvas);
    this.#sprites.set(piece, { canvas, angle: turns });
    this.#erase(cell);
  }

  #fly(pose: Pose, heldScale: number): void {
    const sprite = this.#sprites.get(pose.piece)!, { style, classList } = sprite.canvas;
    sprite.angle += (pose.turns - sprite.angle + 1 & 3) - 1;
    style.rotate = `${sprite.angle * 90}deg`;
    style.translate = translation(pose.held ? this.#hand : this.#centreOf(pose.cell));
    style.scale = pose.held ? String(heldScale) : "1";
    classList.toggle("held", pose.held);

    classList.remove("following");
    if (pose.held) classList.add("uppermost");
    clearTimeout(sprite.landing);
    if (!pose.held) sprite.landing = setTimeout(() => this.#land(pose), FLIGHT_MS);
  }

  #land(pose: Pose): void {
    const sprite = this.#sprites.get(pose.piece);
    clearTimeout(sprite?.landing);
    sprite?.canvas.remove();
    this.#sprites.delete(pose.piece);
    this.#paint(pose);
  }
}

/** The CSS translation that centres a sprite, one cell across, on a spot. */
function translation({ x, y }: Spot): string {
  return `${(x - 0.5) * 100}% ${(y - 0.5) * 100}%`;
}
