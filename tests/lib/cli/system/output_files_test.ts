// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import {
  withResultFile,
  writeFile,
  writeFileSets,
} from "../../../../lib/cli/system/output_files.ts";
import { print } from "../../../../lib/cli/terminal/output.ts";
import { permittedTest, scratchFolder } from "../../../support/permitted.ts";

const ON_UNIX = { ignore: Deno.build.os === "windows" };
const force = true;

permittedTest("writeFile() replaces a link's target, and keeps its mode", () => {
  using folder = scratchFolder();
  for (const mode of [0o600, 0o666]) {
    const target = folder.write(`target-${mode}`, "old"), link = folder.path(`link-${mode}`);
    Deno.chmodSync(target, mode);
    Deno.symlinkSync(`target-${mode}`, link);
    writeFile(link, "new", { force });
    assert.ok(Deno.lstatSync(link).isSymlink);
    assert.equal(Deno.readTextFileSync(target), "new");
    assert.equal(Deno.statSync(target).mode & 0o777, mode);
  }
}, ON_UNIX);

permittedTest("writeFile() makes the target of a dangling link, and refuses a circle", () => {
  using folder = scratchFolder();
  Deno.symlinkSync("later", folder.path("link"));
  writeFile(folder.path("link"), "new");
  assert.equal(Deno.readTextFileSync(folder.path("later")), "new");
  Deno.symlinkSync("circle", folder.path("circle"));
  assert.throws(() => writeFile(folder.path("circle"), "new", { force }), /in a circle/);
}, ON_UNIX);

permittedTest("writeFileSets() replaces none of a set that it cannot write whole", async () => {
  using folder = scratchFolder();
  const set = { [folder.write("1.in", "old")]: "new", [folder.path("no/1.out")]: "new" };
  await assert.rejects(writeFileSets([set], { force }), /no such file or folder/);
  assert.deepEqual(folder.list(), ["1.in"]);
  assert.equal(Deno.readTextFileSync(folder.path("1.in")), "old");
});

permittedTest("withResultFile() writes what was printed, but only if the work ends", async () => {
  using folder = scratchFolder();
  const out = folder.path("result");
  await withResultFile({ out }, () => ["é", "b"].forEach(print));
  const failing = withResultFile({ out, force }, () => {
    print("half");
    throw new Error("failed");
  });
  await assert.rejects(failing, /failed/);
  assert.deepEqual([folder.list(), Deno.readTextFileSync(out)], [["result"], "é\nb\n"]);
});
