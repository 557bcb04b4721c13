// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { Compiler } from "../../../../lib/cli/processes/compiler.ts";
import { languageOf } from "../../../../lib/cli/processes/languages.ts";
import { runProgram } from "../../../support/cli.ts";
import { isInstalled, permittedTest, scratchFolder } from "../../../support/permitted.ts";

const PROGRAMS = [
  ["python3", "my wolf.PY", "print(6 * 7)"],
  [
    "gcc",
    "a.c",
    '#include <math.h>\n#include <stdio.h>\nint main(int n) { printf("%g\\n", 42 * sqrt(n)); }',
  ],
  ["g++", "-a.cpp", "#include <iostream>\nint main() { std::cout << 42 << std::endl; }"],
  [
    "javac",
    "my solution (2).java",
    `\ufeffpackage school.one;
    // public class Wrong {
    class Helper { public static class Inner {} }
    public final class Right { public static void main(String... a) { System.out.println(42); } }`,
  ],
  ["rustc", "my wolf.rs", 'fn main() { println!("42"); }'],
  ["ruby", "a.rb", "puts 42"],
  ["php", "a.php", '<?php echo 42, "\\n";'],
];

for (const [tool, name, source] of PROGRAMS) {
  permittedTest(`Compiler runs ${name}, and leaves nothing beside it`, async () => {
    using folder = scratchFolder();
    using compiler = new Compiler();
    const file = folder.write(name, source);
    const { stdout } = await runProgram(await compiler.commandFor(languageOf(file), [file]));
    assert.deepEqual([stdout.trim(), folder.list()], ["42", [name]]);
  }, { ignore: !isInstalled(tool) });
}

permittedTest("Compiler gives a compiler's errors with no local path, and cleans up", async () => {
  using folder = scratchFolder();
  const compiler = new Compiler(), own = compiler.newFolder();
  const file = folder.write("wolf.c", "int main() {\n  return x;\n}");
  await assert.rejects(compiler.commandFor(languageOf(file), [file]), ({ message }) => {
    assert.match(message, /^It does not compile\.\n[^]*^wolf\.c:2:10: error/m);
    return !message.includes(folder.root);
  });
  compiler[Symbol.dispose]();
  assert.ok(!existsSync(own));
}, { ignore: !isInstalled("gcc") });

permittedTest("Compiler names a compiler or an interpreter that is missing", async () => {
  using compiler = new Compiler();
  const command = () => ["no-such-tool"];
  for (const language of [{ compile: command }, { run: command }]) {
    await assert.rejects(compiler.commandFor({ name: "Forth", ...language }, ["a.fs"]), {
      message: 'Forth needs "no-such-tool", which is not installed or not on the path.',
    });
  }
});

permittedTest("languageOf() takes a file for an executable by its mode and its first bytes", () => {
  using folder = scratchFolder();
  const nameOf = (text, mode) => {
    Deno.chmodSync(folder.write("file", text), mode);
    return languageOf(folder.path("file"))?.name;
  };
  assert.equal(nameOf("#!/bin/sh", 0o755), "an executable");
  assert.equal(nameOf("#!/bin/sh", 0o644), undefined);
  assert.equal(nameOf("My notes", 0o777), undefined);
}, { ignore: Deno.build.os === "windows" });
