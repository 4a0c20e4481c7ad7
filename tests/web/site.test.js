import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { SITE } from "./harness.js";

test("the whole site is at most 3.5 MB gzipped", (t) => {
  const files = readdirSync(SITE, { recursive: true, encoding: "utf8" })
    .map((name) => path.join(SITE, name))
    .filter((file) => statSync(file).isFile());
  assert(files.includes(path.join(SITE, "splatank.wasm")));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert(bytes <= 3_500_000);
});
