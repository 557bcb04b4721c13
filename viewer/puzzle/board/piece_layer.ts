// Draws the board's pieces on a canvas the size of its window, so they are crisp at any zoom. Only
// the cells that have changed are drawn again, and a piece that has moved glides to its new cell.

import type { Board, Cell } from "../../../lib/puzzle/board.ts";
import type { Group } from "../../../lib/puzzle/game/groups.ts";
import type { Hand } from "../../../lib/puzzle/game/hand.ts";
import { landingSpot } from "../../../lib/puzzle/game/move.ts";
import type { Camera, Extent, Point } from "../../shared/canvas/camera.ts";
import { prefersStillness } from "../../shared/theme.ts";
import { ALL_EDGES, drawTile, type Pieces, type Tile, tileOn } from "./tiles.ts";

const GLIDE_MS = 170;
/** More pieces than this, moved at once, jump. */
const MOST_GLIDING = 400;
const FAINT = 0.33;

/** What the board shows. */
export interface Scene {
  readonly board: Board;
  /** The group of each cell. Without them, nothing is joined. */
  readonly groups?: readonly Group[];
  /** What is lifted off the board. */
  readonly hand?: Hand;
  /** By cell, the pieces that a drop would send to the cells that the hand has left. */
  readonly displaced?: ReadonlyMap<number, Cell>;
  /** The cells shown at full strength. Unless given, all are. */
  readonly lit?: ReadonlySet<number>;
}

/** How the board is seen. */
export interface View {
  readonly pieces: Pieces;
  readonly camera: Camera;
  readonly window: Extent;
}

/** Where a piece's corner is, in cells, and how it is turned. */
interface Pose extends Point {
  readonly turns: number;
}

export class PieceLayer {
  /** Where the held piece's middle is, in cells. Pieces that are let go glide from there. */
  handAt: Point = { x: 0, y: 0 };

  readonly #context: CanvasRenderingContext2D;
  #scene: Scene;
  #view: View | undefined;
  /** By cell, a summary of what the canvas has there. */
  #drawn: (string | undefined)[] = [];
  /** By cell, where the piece that is gliding to it set out from, and when. */
  readonly #glides = new Map<number, Pose & { start: number }>();
  #frame = 0;

  constructor(canvas: HTMLCanvasElement, scene: Scene) {
    this.#context = canvas.getContext("2d")!;
    this.#scene = scene;
  }

  /** Draws a scene, or the same one in another view. */
  show(scene: Scene, view: View): void {
    if (scene.board !== this.#scene.board || scene.hand !== this.#scene.hand) {
      this.#startGlides(scene);
    }
    if (view !== this.#view) this.#clear(view);
    this.#scene = scene;
    this.#view = view;
    this.#paint();
  }

  #clear({ window }: View): void {
    const { canvas } = this.#context;
    const width = Math.round(window.width * devicePixelRatio);
    const height = Math.round(window.height * devicePixelRatio);
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    this.#context.clearRect(0, 0, width, height);
    this.#drawn = [];
  }

  #restingPose({ columns, cells }: Board, cell: number): Pose {
    return { x: cell % columns, y: Math.floor(cell / columns), turns: cells[cell].turns };
  }

  /** By piece, where the present scene has it. */
  #poses(): Pose[] {
    const { board, hand } = this.#scene;
    const poses: Pose[] = [];
    board.cells.forEach(({ piece }, cell) => poses[piece] = this.#restingPose(board, cell));
    for (const cell of hand?.cells ?? []) {
      const turns = hand!.cells.length > 1 ? hand!.turns & 3 : 0;
      const { row, column } = landingSpot(board, cell, { from: hand!.from, to: 0, turns });
      poses[board.cells[cell].piece] = {
        x: this.handAt.x - 0.5 + column,
        y: this.handAt.y - 0.5 + row,
        turns: board.cells[cell].turns + turns,
      };
    }
    return poses;
  }

  #startGlides({ board, hand, lit }: Scene): void {
    const before = this.#poses();
    const start = performance.now();
    board.cells.forEach(({ piece }, cell) => {
      const from = before[piece];
      const to = this.#restingPose(board, cell);
      const hasMoved = from.x !== to.x || from.y !== to.y || from.turns !== to.turns;
      if (hasMoved && lit?.has(cell) !== false) this.#glides.set(cell, { ...from, start });
    });
    for (const cell of hand?.cells ?? []) this.#glides.delete(cell);
    if (this.#glides.size > MOST_GLIDING || prefersStillness()) this.#glides.clear();
  }

  /** The whole pixels of the canvas that a piece takes, with its corner at a point in cells. */
  #boxAt({ x, y }: Point, { width, height }: Extent = { width: 1, height: 1 }): Point & Extent {
    const { camera, pieces } = this.#view!;
    const rowHeight = camera.scale * pieces.height / pieces.width;
    const across = (x: number): number =>
      Math.round((camera.x + x * camera.scale) * devicePixelRatio);
    const down = (y: number): number => Math.round((camera.y + y * rowHeight) * devicePixelRatio);
    return {
      x: across(x),
      y: down(y),
      width: across(x + width) - across(x),
      height: down(y + height) - down(y),
    };
  }

  #tileOn(cell: number, held: ReadonlySet<number>): Tile {
    const { board, groups } = this.#scene;
    const isJoinedTo = (other: number): boolean =>
      groups !== undefined && groups[other] === groups[cell] && !held.has(other);
    return tileOn(board, cell, isJoinedTo);
  }

  #paint(): void {
    const now = performance.now();
    const held = new Set(this.#scene.hand?.cells);
    for (const [cell, { start }] of this.#glides) {
      if (now - start >= GLIDE_MS) this.#glides.delete(cell);
    }
    this.#scene.board.cells.forEach((_, cell) => this.#paintCell(cell, held));
    cancelAnimationFrame(this.#frame);
    if (this.#glides.size === 0) return;
    this.#paintGlides(now, held);
    this.#frame = requestAnimationFrame(() => this.#paint());
  }

  #paintCell(cell: number, held: ReadonlySet<number>): void {
    const { board, displaced, lit } = this.#scene;
    const context = this.#context;
    const box = this.#boxAt(this.#restingPose(board, cell));
    const isInView = box.x < context.canvas.width && box.x + box.width > 0 &&
      box.y < context.canvas.height && box.y + box.height > 0;
    if (!isInView) return;

    const arriving = displaced?.get(cell);
    const isAway = held.has(cell) || this.#glides.has(cell);
    const tile = isAway ? arriving && { ...arriving, edges: ALL_EDGES } : this.#tileOn(cell, held);
    const alpha = isAway || lit?.has(cell) === false ? FAINT : 1;
    const summary = tile ? `${tile.piece} ${tile.turns} ${tile.edges} ${alpha}` : "";
    if (summary === this.#drawn[cell]) return;
    this.#drawn[cell] = summary;
    context.clearRect(box.x, box.y, box.width, box.height);
    context.globalAlpha = alpha;
    if (tile) drawTile(context, { tile, pieces: this.#view!.pieces }, box);
    context.globalAlpha = 1;
  }

  #paintGlides(now: number, held: ReadonlySet<number>): void {
    const { board } = this.#scene;
    const context = this.#context;
    // Only cells are drawn again, so nothing may be left beside them.
    const whole = this.#boxAt({ x: 0, y: 0 }, { width: board.columns, height: board.rows });
    context.save();
    context.beginPath();
    context.rect(whole.x, whole.y, whole.width, whole.height);
    context.clip();
    for (const [cell, from] of this.#glides) {
      const to = this.#restingPose(board, cell);
      const left = (1 - (now - from.start) / GLIDE_MS) ** 3;
      const at = { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
      const shortestTurn = ((from.turns - to.turns + 2) & 3) - 2;
      const { x, y, width, height } = this.#boxAt(at);
      context.setTransform(1, 0, 0, 1, x + width / 2, y + height / 2);
      context.rotate(shortestTurn * left * Math.PI / 2);
      const tile = this.#tileOn(cell, held);
      const box = { x: -width / 2, y: -height / 2, width, height };
      drawTile(context, { tile, pieces: this.#view!.pieces }, box);
      this.#forgetAround(at);
    }
    context.restore();
  }

  /** Has the cells that a gliding piece may cover drawn again. */
  #forgetAround({ x, y }: Point): void {
    const { rows, columns } = this.#scene.board;
    const { width, height } = this.#view!.pieces;
    const diagonal = Math.hypot(width, height);
    const span = (corner: number, reach: number, count: number): number[] => [
      Math.max(Math.floor(corner + 0.5 - reach), 0),
      Math.min(Math.ceil(corner + 0.5 + reach), count),
    ];
    const [top, bottom] = span(y, diagonal / height / 2, rows);
    const [left, right] = span(x, diagonal / width / 2, columns);
    for (let row = top; row < bottom && left < right; row++) {
      this.#drawn.fill(undefined, row * columns + left, row * columns + right);
    }
  }
}
