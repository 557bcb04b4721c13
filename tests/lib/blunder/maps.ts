// @ts-nocheck: tests carry no types.
import { bordered } from "../../../lib/blunder/map/edit.ts";
import { fromRows } from "../../../lib/blunder/map/map.ts";
import { fc } from "../../support/property.ts";

/** The map with these rows inside a border, given as one text with "|" between the rows. */
export function city(rows) {
  return bordered(rows.split("|"));
}

/** Any valid map of up to 7 by 7: with or without a border, with several booths, stuck or not. */
export const anyMap = fc.record({
  rows: fc.integer({ min: 2, max: 7 }),
  columns: fc.integer({ min: 2, max: 7 }),
  border: fc.boolean(),
  teleports: fc.boolean(),
}).chain(({ rows, columns, border, teleports }) => {
  const length = rows * columns, pieces = teleports ? "@$TT" : "@$";
  const tile = fc.constantFrom(..."        ##XXXSENWBBII", ...length > 40 ? "$" : "");
  const place = fc.integer({ min: 0, max: length - 1 });
  return fc.tuple(
    fc.array(tile, { minLength: length, maxLength: length }),
    fc.uniqueArray(place, { minLength: pieces.length, maxLength: pieces.length }),
  ).map(([tiles, places]) => {
    const text = places.reduce((all, at, i) => all.with(at, pieces[i]), tiles).join("");
    const lines = text.match(new RegExp(`.{${columns}}`, "g"));
    return border ? bordered(lines) : fromRows(lines);
  });
});

/** A map in the puzzle's format, written without the project's formatter. */
export function plainText({ rows, columns, tiles }) {
  return `${rows} ${columns}\n${tiles.match(new RegExp(`.{${columns}}`, "g")).join("\n")}\n`;
}

/** Checks what the puzzle demands of a map's text. */
export function isLegal(text) {
  const [header, ...rows] = text.trimEnd().split("\n");
  const count = (tile) => text.split(tile).length - 1;
  const width = rows[0].length;
  return header === `${rows.length} ${width}` &&
    [rows.length, width].every((side) => side >= 4 && side <= 100) &&
    rows.every((row) => row.length === width && /^#[ #X@$SENWIBT]*#$/.test(row)) &&
    /^#+$/.test(rows[0] + rows.at(-1)) &&
    count("@") === 1 && count("$") === 1 && [0, 2].includes(count("T"));
}
