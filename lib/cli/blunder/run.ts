import { InputError } from "../../input_error.ts";
import { quote } from "../../text.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { addCodinGameFunctions, compileScript, isScript } from "./javascript_solution.ts";

/** `gridgames blunder run` */
export const command: Command = defineCommand({
  about: `Runs a JavaScript or TypeScript solution once, on the map on standard input, as the judge
    does. It has CodinGame's readline, print and printErr, and Node's modules.`,
  operands: { usage: "FILE", min: 1, max: 1 },
  flags: {},
  examples: ["gridgames blunder generate --seed 7 | gridgames blunder run solution.js"],
  run(_, [path]) {
    if (!isScript(path)) {
      throw new InputError(`${quote(path, 200)} is not a .js or .ts file. Run it in your shell.`);
    }
    const script = compileScript(path);
    addCodinGameFunctions();
    // As a task of its own, so that an error's stack holds only the script's lines.
    queueMicrotask(script);
    return "running";
  },
});
