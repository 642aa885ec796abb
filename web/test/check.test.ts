// "Check my code" gives the command's verdicts and causes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { check, checkByCommand, outcome, paste, startSite } from "../scripts/browser";

let site, page;
before(async () => {
  site = await startSite();
  page = await site.open();
});
after(() => site.close());

const read = (path) => readFileSync(`../solutions/${path}`, "utf8");

async function sameAsCommand(source, extension, verdict) {
  const { lines, ...byCommand } = checkByCommand(source, extension);
  assert.equal(byCommand.verdict, verdict);
  assert.deepEqual(await check(page, source), byCommand, await page.locator("#report").innerText());
  return lines;
}

for (const path of ["accepted/routes.cpp", "accepted/positions.py", "accepted/stdin.js"]) {
  test(`${path} is accepted`, () => sameAsCommand(read(path), path.split(".").pop(), "AC"));
}

for (const name of ["finished_piece.cpp", "jump_typo.c", "shared_40.py", "finished_piece.js"]) {
  test(`${name} gets its cause and its lines, in both languages`, async () => {
    const lines = await sameAsCommand(read(`wrong_answer/${name}`), name.split(".").pop(), "WA");
    assert.deepEqual((await page.locator("#report .line span").allTextContents()).map(Number), lines);
    assert.equal(await page.locator("#report .plays figure").count(), 2);
    assert.match(await page.locator("#report").innerText(), /Cause: /);
    await page.click("#switch");
    await page.locator("#report", { hasText: "원인: " }).waitFor();
    await page.click("#switch");
  });
}

const BROKEN = [
  ["CE", "cpp", "#include <cstdio>\nint main() { puts(\"\") }"],
  ["CE", "cpp", "#include <cstdio>\nint main() { int a; scanf_s(\"%d\", &a); }"],
  ["RE", "cpp", "#include <cstdio>\nint f(int a) { printf(\"%d\", a); }\nint main() { f(1); }"],
  ["WA", "cpp", "#include <cstdio>\nint main() { int a = 0; freopen(\"in.txt\", \"r\", stdin); scanf(\"%d\", &a); printf(\"%d\", a); }"],
  ["WA", "cpp", "#include <cstdio>\nmain() { puts(\"190 190\"); }"],
  ["OLE", "cpp", "#include <cstdio>\nint main() { for (;;) puts(\"here\"); }"],
  ["TLE", "cpp", "#include <cstdio>\nint main() { for (volatile int a = 0;;) a = 1; }"],
  ["CE", "py", "def solve(:\n    print(1)"],
  ["RE", "py", "import sys\nprint([][len(open(0).read())])"],
  ["CE", "js", "console.log(1 +);"],
  ["RE", "js", "require('readline').createInterface({ input: process.stdin }).on('line', (line) => line.a.b);"],
];
for (const [verdict, extension, source] of BROKEN) {
  test(`${verdict} for ${JSON.stringify(source)}`, () => sameAsCommand(source, extension, verdict));
}

const READS = {
  js: [
    "console.log(require('fs').readFileSync(0).toString().trim().length);",
    "import fs from 'node:fs';\nconsole.log(fs.readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'in.txt', 'utf8').trim().length);",
    "let all = ''; process.stdin.on('data', (part) => (all += part)).on('end', () => console.log(all.trim().length));",
    "(async () => { for await (const line of require('readline').createInterface({ input: process.stdin })) console.log(line.length); })();",
  ],
  py: [
    "import sys\nprint(len(sys.stdin.buffer.readline().strip()))",
    "import os\nprint(len(os.read(0, os.fstat(0).st_size).strip()))",
    "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(len(open('/dev/stdin').read().strip()))).start()",
  ],
};
test("the usual ways of reading the input work", async () => {
  for (const source of Object.values(READS).flat()) {
    assert.equal((await check(page, source)).verdict, "WA", source);
    assert.equal(await page.locator("#report dd code").last().innerText(), "19", source);
  }
});

test("what the browser lacks is not held against the program", async () => {
  for (const source of ["#include <cstdio>\nint main() { try { throw 1; } catch (int) {} }", "console.log(require('crypto').randomInt(9));"]) {
    assert.equal((await check(page, source)).verdict, "IE", source);
  }
});

test("an endless loop can be stopped, and the next check works", async () => {
  await paste(page, "for (;;) {}\nconsole.log(1);");
  await page.click("#run");
  await page.locator("#status", { hasText: "0/" }).waitFor();
  await page.click("#stop");
  assert.equal((await outcome(page)).verdict, "IE");
  assert.equal((await check(page, read("wrong_answer/finished_piece.js"))).cause, "finished-piece-moves");
});

test("the failing input shows before the cause, and the example takes one click", async () => {
  const korean = await site.open({ locale: "ko-KR" });
  await korean.getByRole("button", { name: "예제로 해 보기" }).click();
  await korean.locator("#told", { hasText: /(\d ){9}\d/ }).waitFor();
  assert.equal(await korean.locator("#report h3").count(), 0);
  assert.equal((await outcome(korean)).cause, "shared-40");
  await korean.context().close();
});
