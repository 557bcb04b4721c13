// Each species runs in a V8 context of its own, which holds nothing of Deno's or of another
// species'. A context alone is no security boundary, so the process also gives up every permission
// before any species runs.

import vm from "node:vm";
import { SCRIPT_NAME } from "../../survivor/programs/runtime.ts";
import type { Host } from "../../survivor/programs/program.ts";
import { disarm, freeze } from "../../survivor/programs/realm.ts";

const PERMISSIONS = ["read", "write", "net", "env", "run", "sys", "ffi", "import"] as const;

/** Gives up every permission, for the whole process and for good. */
export function dropPermissions(): void {
  for (const name of PERMISSIONS) Deno.permissions.revokeSync({ name });
}

const BUILT_IN =
  "(?:Object|Function|Array|Number|String|Symbol|Math|JSON|Date|RegExp|Map|Set|Error)";

/**
 * Signs that code may change a built-in or leave promises waiting. A wrong guess is safe: it costs
 * speed, or an error that says the built-in is read-only.
 */
const MAY_LEAVE_TRACES = new RegExp([
  String.raw`\b(?:prototype|__proto__|getPrototypeOf|globalThis|Promise|async)\b`,
  // A built-in's member is assigned to, or the built-in itself is handed on.
  String.raw`\b${BUILT_IN}[\s)]*(?:\.\w+|\[[^\]]{0,80}\])\s*(?:[-+|?]*=(?!=)|\+\+|--)`,
  String.raw`[(=]\s*${BUILT_IN}\s*[,;)]|\+\+${BUILT_IN}\.`,
].join("|"));

/**
 * Makes a host's `compile`. Nothing may carry from game to game, so a context is either frozen and
 * kept, or made anew for each game. The first is some three times as fast, as V8 keeps its compiled
 * code. The second lets a species treat the built-ins as it likes.
 */
export function contextCompiler(): Host["compile"] {
  // Reporting a species' rejected promise would hand it objects from outside its context.
  addEventListener("unhandledrejection", (event) => event.preventDefault());
  const disarming = new vm.Script(`(${disarm})()`), freezing = new vm.Script(`(${freeze})()`);

  function evaluate(script: vm.Script, preparations: readonly vm.Script[]): unknown {
    const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
      codeGeneration: { strings: false, wasm: false },
      // Its promises wait in a queue that runs only after a script, and no script follows.
      microtaskMode: "afterEvaluate",
    });
    for (const preparation of preparations) preparation.runInContext(context);
    return script.runInContext(context);
  }

  return (text, source) => {
    const script = new vm.Script(text, { filename: SCRIPT_NAME });
    if (MAY_LEAVE_TRACES.test(source)) return () => evaluate(script, [disarming]);
    const start = evaluate(script, [disarming, freezing]);
    return () => start;
  };
}
