// A worker cannot be interrupted, and ending one takes a browser seconds, in which an endless loop
// may fill the memory. So each loop of a solution is made to ask whether it should go on.

/** The global function that every loop calls. It throws once the run is over. */
export const LOOP_CHECK = "$checkLoop";

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//;
/** All that comes before a loop's condition. Other loops are left to the sandbox's own timer. */
const LOOP_HEAD = /(?<![\w$.])(?:while\s*\(|for\s*\([^;()"'`/]*;)/;

const PATTERN = new RegExp(
  `${STRING.source}|${COMMENT.source}|(${LOOP_HEAD.source})(?=(\\s*;)?)`,
  "g",
);

/** The code with a check before each loop's condition, and every line where it was. */
export function withLoopChecks(code: string): string {
  return code.replace(PATTERN, (text, isLoop, hasNoCondition) => {
    if (!isLoop) return text;
    return `${text}${LOOP_CHECK}(),${hasNoCondition ? "true" : ""}`;
  });
}
