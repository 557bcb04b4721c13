// `crop` and `arrange` for a picture so large that a second copy of it is too much.

import type { Board } from "../board.ts";
import { type Box, copyPiece, pixelsOf, scanOf } from "./cut.ts";
import type { Picture } from "./picture.ts";

/** Crops a picture to a box, in its own memory. The picture that was given is spoilt. */
export function cropInPlace({ width, data }: Picture, box: Box): Picture {
  for (let y = 0; y < box.height; y++) {
    const from = (box.top + y) * width + box.left;
    data.copyWithin(4 * y * box.width, 4 * from, 4 * (from + box.width));
  }
  return {
    width: box.width,
    height: box.height,
    data: data.subarray(0, 4 * box.width * box.height),
  };
}

/** Moves the square pieces of a picture to where a board has them, one cycle of moves at a time. */
export function arrangeInPlace(picture: Picture, { columns, cells }: Board): void {
  const pixels = pixelsOf(picture);
  const side = picture.width / columns;
  const onBoard = (piece: number, turns = 0) => ({
    pixels,
    ...scanOf({ piece, turns }, { columns, side }),
  });
  const spare = new Int32Array(side * side);
  const aside = (turns = 0) => ({
    pixels: spare,
    ...scanOf({ piece: 0, turns }, { columns: 1, side }),
  });
  const isFilled = new Uint8Array(cells.length);
  for (let first = 0; first < cells.length; first++) {
    if (!isFilled[first]) copyPiece(onBoard(first), aside(), side);
    for (let cell = first; !isFilled[cell]; cell = cells[cell].piece) {
      const { piece, turns } = cells[cell];
      copyPiece(piece === first ? aside(turns) : onBoard(piece, turns), onBoard(cell), side);
      isFilled[cell] = 1;
    }
  }
}
