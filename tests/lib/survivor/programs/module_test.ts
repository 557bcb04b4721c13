// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { parseModule } from "../../../../lib/survivor/programs/module.ts";
import { checkParserIsTotal, fc } from "../../../support/property.ts";
import { wolf } from "../samples.ts";

Deno.test("parseModule() finds the default export in each of its forms", () => {
  const modules = [
    "export default class { static id = 1 }",
    "export default class extends Object { static id = 1 } [].length",
    "export default class Wolf {}\nWolf.id = 1",
    "class Wolf { static id = 1 }\nexport default Wolf",
    "export class Wolf { static id = 1 }\nexport const x = 2;\nexport {\n  x as y,\n  Wolf as default,\n}",
    "export default function Wolf() {}\nWolf.id = 1 // the end",
    '\ufeff#!/usr/bin/env deno\r\nimport {  } from "types";\r\nexport default\r\nclass { static id = 1 }',
    'const quote = /["`]/, async = { import: "import async" };\n' +
    "export default class { static id = async.import.length - 11; }",
    `// export default class Old {}
     /* import x from "y"; */ const text = \`export default \${"import('x')"}\`;
     export default class { static import = 1; static id = text.length - 25; }`,
  ];
  for (const source of modules) {
    const { body, exported } = parseModule(source);
    assert.equal(new Function(`${body}\n;return ${exported}`)().id, 1, source);
  }
});

Deno.test("parseModule() refuses imports, bad syntax, and a way out of its function", () => {
  const faults = [
    ['import fs from "node:fs"; export default class {}', /cannot import/],
    ['export default class { move() { return import /**/ ("x"); } }', /cannot import/],
    ['export default class { move() { return `${import("x")}`; } }', /cannot import/],
    ["export default class {\n  async move() {}\n}", /line 2: .*cannot use "async"/],
    ["const later = async () => 1;\nexport default class {}", /line 1: .*cannot use "async"/],
    ["export default import.meta", /cannot import/],
    ["class Wolf {}", /exports no class/],
    ["export default class {", /SyntaxError/],
    ["export default 1 }(); (function () {", /SyntaxError/],
  ];
  for (const [source, message] of faults) assert.throws(() => parseModule(source), message);
  checkParserIsTotal(parseModule, fc.constant(wolf()));
});

Deno.test("parseModule() gives the line of a syntax error", () => {
  const lines = [
    "export default class {",
    "  /* a",
    "  b */ move() {",
    "    return `",
    "`;",
    "  }",
    "}",
  ];
  const slips = [[1, " ("], [3, " ]"], [5, " @"], [5, " let a; let a;"], [7, " }"]];
  for (const [line, slip] of slips) {
    const source = lines.with(line - 1, lines[line - 1] + slip).join("\n");
    assert.throws(() => parseModule(source), { place: { line } }, source);
  }
});
