import assert from "node:assert/strict";
import { formatCommandLine } from "../../lib/cli/terminal/shell.ts";
import { isInstalled, permittedTest, type ScratchFolder, scratchFolder } from "./permitted.ts";

const PATIENCE_MS = 30_000;

/** A shell in a terminal. */
interface Terminal {
  readonly folder: ScratchFolder;
  /** Types a command, given as words or as shell text, and then has "exit CODE" printed. */
  run(command: string | string[]): void;
  /** Presses keys, by tmux's names: "q", "Space", "C-c". */
  press(...keys: string[]): void;
  /** The screen's text; with `colours`, its escape codes too. */
  screen(options?: { colours?: boolean }): string;
  /** Whether the normal screen and the cursor are showing. */
  isRestored(): boolean;
  /** Waits until the screen matches, and returns its text. */
  waitFor(pattern: RegExp): Promise<string>;
}

/**
 * A test in a real terminal of 100 by 30, by tmux, with `sh` running in a scratch folder.
 * Without tmux it is ignored, except in CI.
 */
export function terminalTest(name: string, body: (terminal: Terminal) => Promise<void>): void {
  permittedTest(name, async () => {
    using folder = scratchFolder();
    function tmux(...args: string[]): string {
      const socket = ["-u", "-f", "/dev/null", "-S", folder.path(".tmux")];
      const { stdout } = new Deno.Command("tmux", { args: [...socket, ...args] }).outputSync();
      return new TextDecoder().decode(stdout);
    }
    const terminal: Terminal = {
      folder,
      run(command) {
        const line = Array.isArray(command) ? formatCommandLine(command) : command;
        tmux("send-keys", "-l", `${line}; echo exit $?\n`);
      },
      press: (...keys) => tmux("send-keys", "--", ...keys),
      screen: ({ colours } = {}) => tmux("capture-pane", "-p", "-J", ...colours ? ["-e"] : []),
      isRestored: () => tmux("display", "-p", "#{alternate_on}#{cursor_flag}").trim() === "01",
      async waitFor(pattern) {
        for (const end = Date.now() + PATIENCE_MS;;) {
          const screen = terminal.screen();
          if (pattern.test(screen)) return screen;
          assert.ok(Date.now() < end, `${pattern} never appeared on:\n${screen}`);
          await new Promise((resolve) => setTimeout(resolve, 25));
        }
      },
    };
    tmux(
      "new-session",
      "-d",
      "-x",
      "100",
      "-y",
      "30",
      "-c",
      folder.root,
      "env -u NO_COLOR PS1='$ ' sh",
    );
    try {
      await terminal.waitFor(/^\$/);
      await body(terminal);
    } finally {
      tmux("kill-server");
    }
  }, { ignore: !isInstalled("tmux") });
}
