// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { PYTHON_FILE } from "../../../lib/blunder/python_file.ts";
import { browserTests } from "../../support/browser.ts";
import { assertRefused, projectPath, runCli } from "../../support/cli.ts";
import { permittedTest, scratchFolder } from "../../support/permitted.ts";

const test = browserTests();
const built = (name = "index.html") => Deno.readTextFileSync(projectPath(`dist/${name}`));
const onLinux = { ignore: Deno.build.os !== "linux" };

permittedTest("viewer --out writes the viewer whole, and replaces only with --force", async () => {
  using folder = scratchFolder();
  const file = folder.write("my games.html", "mine");
  assertRefused(await runCli(["viewer", "--out", file]), /exists\. Add --force/);
  assert.equal(Deno.readTextFileSync(file), "mine");

  const { stdout } = await runCli(["viewer", "puzzle", "--out", file, "--force"]);
  assert.equal(stdout, `${pathToFileURL(file)}#puzzle\n`);
  assert.equal(Deno.readTextFileSync(file), built());
  assert.deepEqual(folder.list(), ["my games.html"]);
});

permittedTest("viewer --out --python writes both files, or neither", async () => {
  using folder = scratchFolder();
  const args = ["viewer", "--out", folder.path("games.html"), "--python"];
  const python = folder.write(PYTHON_FILE, "mine");
  assertRefused(await runCli(args), /exists\. Add --force/);
  assert.deepEqual(folder.list(), [PYTHON_FILE]);

  await runCli([...args, "--force"]);
  assert.equal(Deno.readTextFileSync(folder.path("games.html")), built());
  assert.ok(Deno.readTextFileSync(python) === built(PYTHON_FILE));
  assert.match(built(PYTHON_FILE).slice(0, 1000), /Pyodide.*Mozilla Public License/s);
});

permittedTest("viewer names what stops it from writing", async () => {
  using folder = scratchFolder();
  const write = (path, options) => runCli(["viewer", "--out", path], options);
  assertRefused(await write(folder.root), /it is a folder/);
  assertRefused(await write(folder.path("no/such.html")), /no such file or folder/);
  assertRefused(
    await write(folder.path("a.html"), { allow: [] }),
    /Add --allow-read --allow-write/,
  );
});

permittedTest("viewer refuses a link that its page would refuse", async () => {
  const refusals = [
    ["puzle", /Did you mean "puzzle"\?/],
    ["blunder?map=1.4x4.h5a_h2", /damaged or cut off/],
    ["survivor?scenario=wilde", /Did you mean "wild"\?/],
    ["puzzle?grid=30x30", /at most 400/],
  ];
  for (const [link, message] of refusals) assertRefused(await runCli(["viewer", link]), message);
});

permittedTest("viewer prints its address where there is no desktop", async () => {
  using folder = scratchFolder();
  const env = { XDG_CACHE_HOME: folder.root, DISPLAY: "", WAYLAND_DISPLAY: "" };
  const { code, stdout, stderr } = await runCli(["viewer"], { env });
  assert.equal(code, 0);
  assert.equal(Deno.readTextFileSync(new URL(stdout)), built());
  assert.ok(Deno.readTextFileSync(new URL(PYTHON_FILE, stdout)) === built(PYTHON_FILE));
  assert.match(stderr, /Open that address/);
}, onLinux);

permittedTest("viewer keeps its copy where a browser that is a snap can read it", async () => {
  using folder = scratchFolder();
  Deno.chmodSync(folder.write("xdg-mime", "#!/bin/sh\necho firefox_firefox.desktop"), 0o755);
  const env = {
    HOME: folder.root,
    DENO_DIR: folder.path("deno"),
    PATH: folder.root,
    XDG_DATA_DIRS: "/usr/share:/var/lib/snapd/desktop",
  };
  const { stdout } = await runCli(["viewer"], { env });
  assert.equal(stdout, `file://${folder.root}/snap/firefox/common/gridgames/index.html\n`);
}, onLinux);

if (!onLinux.ignore) {
  test("viewer hands the desktop a page that arrives at the fragment", async ({ page }) => {
    using folder = scratchFolder();
    const opener = folder.write(
      "xdg-open",
      `#!/bin/sh\nprintf %s "$1" > "${folder.path("opened")}"`,
    );
    Deno.chmodSync(opener, 0o755);
    const env = { XDG_CACHE_HOME: folder.root, DISPLAY: ":0", PATH: folder.root };
    const { stdout } = await runCli(["viewer", "survivor?scenario=wild&seed=7"], { env });

    await page.goto(pathToFileURL(Deno.readTextFileSync(folder.path("opened"))).href);
    await page.waitForURL(stdout.trim());
    await page.getByRole("heading", { level: 1, name: /survivor/i }).waitFor();
  });
}
