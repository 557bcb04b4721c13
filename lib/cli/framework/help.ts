import type { Command } from "./command.ts";
import { COMMANDS } from "../commands.ts";
import { paint } from "../terminal/style.ts";
import { wrap } from "../terminal/wrap.ts";

/** As in `deno.json`, which a packed copy does not carry. */
export const VERSION = "0.2.0";

const EXAMPLES = [
  "gridgames viewer",
  "gridgames blunder generate --seed 7 | gridgames blunder solve --explain",
  "gridgames blunder judge solution.py",
  "gridgames survivor run --watch",
  "gridgames survivor tournament wild --games 10000",
  "gridgames survivor tournament contest --species hand-ins --report class.html",
  "gridgames puzzle scramble --out scrambled.png",
  "gridgames puzzle solve scrambled.png --out restored.png",
];

function section(title: string, lines: readonly string[]): string {
  return [paint("bold", title), ...lines.map((line) => `  ${line}`)].join("\n");
}

function columns(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length)) + 2;
  return rows.map(([name, text]) =>
    paint("cyan", name.padEnd(width)) + wrap(text, { indent: width + 2 })
  );
}

/** The list of commands: one game's, or all. */
export function overview(game: string | undefined): string {
  const prefix = game ? `${game} ` : "";
  const commands = COMMANDS.filter(({ name }) => name.startsWith(prefix));
  return [
    "gridgames: play, study and test three small grid games.",
    section("Commands", columns(commands.map(({ name, summary }) => [name, summary]))),
    section("Examples", EXAMPLES.filter((example) => example.startsWith(`gridgames ${prefix}`))),
    wrap(`Add --help to any command for its flags; --version prints the version.
      In a checkout, "gridgames" stands for "deno run -A cli.ts".`),
  ].join("\n\n");
}

/** One command's `--help`. */
export function commandHelp(name: string, command: Command): string {
  const flags = Object.entries(command.flags).map(([key, { placeholder, help }]) =>
    [placeholder ? `--${key} ${placeholder}` : `--${key}`, help] as const
  );
  return [
    section("Usage", [`gridgames ${name} [FLAGS] ${command.operands?.usage ?? ""}`.trimEnd()]),
    ...command.about.split(/\n\s*\n/).map((paragraph) => wrap(paragraph)),
    section("Flags", columns([...flags, ["--help", "Show this help"]])),
    section("Examples", command.examples),
  ].join("\n\n");
}
