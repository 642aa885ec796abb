// What differs between browsers: the sandbox, each runtime, and the words for a crash.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { check, startSite } from "../scripts/browser";

let site, page;
before(async () => {
  site = await startSite("firefox");
  page = await site.open();
});
after(() => site.close());

for (const [source, verdict, words] of [
  ['#include <stdio.h>\nint main() { printf("%d", 9 / (getchar() - 49)); }', "RE", /SIGFPE/],
  ["import sys\nprint([][1])", "RE", /IndexError/],
  ["require('fs');\nnull.a;", "RE", /main\.js:2/],
  ["console.log(Buffer.alloc(1));", "IE", /browser lacks/],
]) {
  test(`Firefox gives ${verdict} for ${JSON.stringify(source)}`, async () => {
    assert.equal((await check(page, source)).verdict, verdict);
    assert.match(await page.innerText("#report"), words);
  });
}
