// A first solution in each language. It reads the map as CodinGame gives it, and makes one move.

import type { EditorLanguage } from "../../shared/editor/code_editor.tsx";

function script(rowsType: string): string {
  return `const [height, width] = readline().split(" ").map(Number);
const rows${rowsType} = [];
for (let i = 0; i < height; i++) {
  rows.push([...readline()]);
}

let row = rows.findIndex((cells) => cells.includes("@"));
let column = rows[row].indexOf("@");

// Print each move, or only LOOP.
// To debug, use console.error.
console.log("SOUTH");
`;
}

export const STARTERS: Readonly<Record<EditorLanguage, string>> = {
  javascript: script(""),
  typescript: script(": string[][]"),
  python: `import sys

height, width = map(int, input().split())
rows = [list(input()) for _ in range(height)]

row = next(i for i in range(height) if "@" in rows[i])
column = rows[row].index("@")

# Print each move, or only LOOP.
# To debug, use print(..., file=sys.stderr).
print("SOUTH")
`,
};
