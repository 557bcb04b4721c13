// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { checkDenoVersion } from "../../../../lib/cli/system/deno_version.ts";

Deno.test("checkDenoVersion() compares versions as numbers", () => {
  for (const version of ["1.46.3", "2.7.14", "2.8.1"]) {
    assert.throws(() => checkDenoVersion(version), { message: /needs Deno 2\.8\.2 or later/ });
  }
  for (const version of ["2.8.2", "2.10.0", "3.0.0-rc.1", "2.9.6+a1b2c3d"]) {
    assert.doesNotThrow(() => checkDenoVersion(version));
  }
});
