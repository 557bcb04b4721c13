/** The exit code that a shell gives a program ended by each signal. */
const EXIT_CODES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129, SIGBREAK: 149 } as const;

/** What a command exits with after Ctrl-C. */
export const INTERRUPTED: number = EXIT_CODES.SIGINT;

const SIGNALS = Deno.build.os === "windows"
  ? ["SIGINT", "SIGBREAK"] as const
  : ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Runs `cleanUp` once, however the scope ends: normally, by an error, by `Deno.exit` or by a signal
 * such as Ctrl-C. Declare the result with `using`. Signals are heard only between `await`s.
 */
export function atExit(cleanUp: () => void): Disposable {
  const listeners = SIGNALS.map((signal) => [signal, () => Deno.exit(EXIT_CODES[signal])] as const);
  for (const [signal, listener] of listeners) Deno.addSignalListener(signal, listener);
  addEventListener("unload", cleanUp);
  return {
    [Symbol.dispose](): void {
      for (const [signal, listener] of listeners) Deno.removeSignalListener(signal, listener);
      removeEventListener("unload", cleanUp);
      cleanUp();
    },
  };
}
