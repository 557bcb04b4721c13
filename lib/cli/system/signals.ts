// Signals such as Ctrl-C are heard only between `await`s, so they are listened for only while a
// scope needs it. At all other times they end the process at once.

/** The exit code that a shell gives a program ended by each signal. */
const EXIT_CODES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129, SIGBREAK: 149 } as const;

/** What a command exits with after Ctrl-C. */
export const INTERRUPTED: number = EXIT_CODES.SIGINT;

const SIGNALS = Deno.build.os === "windows"
  ? ["SIGINT", "SIGBREAK"] as const
  : ["SIGINT", "SIGTERM", "SIGHUP"] as const;

let scopes = 0;
let interruption: AbortController | undefined;

const LISTENERS = SIGNALS.map((signal) => ({
  signal,
  listener(): void {
    if (signal === "SIGINT" && interruption?.signal.aborted === false) interruption.abort();
    else Deno.exit(EXIT_CODES[signal]);
  },
}));

/**
 * Runs `cleanUp` once, however the scope ends: normally, by an error, by `Deno.exit` or by a signal.
 * Declare the result with `using`.
 */
export function atExit(cleanUp: () => void): Disposable {
  if (scopes++ === 0) {
    for (const { signal, listener } of LISTENERS) Deno.addSignalListener(signal, listener);
  }
  addEventListener("unload", cleanUp);
  return {
    [Symbol.dispose](): void {
      removeEventListener("unload", cleanUp);
      cleanUp();
      if (--scopes > 0) return;
      for (const { signal, listener } of LISTENERS) Deno.removeSignalListener(signal, listener);
    },
  };
}

/** Within its scope, the first Ctrl-C only aborts `signal`, so that work can end in good order. */
export function catchInterrupt(): { readonly signal: AbortSignal } & Disposable {
  interruption = new AbortController();
  return { signal: interruption.signal, ...atExit(() => interruption = undefined) };
}
