// The time until a cause is named: by the page, once it has checked something in that language, and by the command.

import { readFileSync } from "node:fs";

import { check, checkByCommand, startSite } from "./browser";

const read = (path: string): string => readFileSync(`../solutions/${path}`, "utf8");
const PROGRAMS: [string, string, string][] = [
  ["C++, with `<iostream>`", "cpp", read("wrong_answer/finished_piece.cpp")],
  ["C++, with `<bits/stdc++.h>`", "cpp", `#include <bits/stdc++.h>\n${read("wrong_answer/finished_piece.cpp")}`],
  ["C", "c", read("wrong_answer/jump_typo.c")],
  ["Python", "py", read("wrong_answer/shared_40.py")],
  ["JavaScript", "js", read("wrong_answer/finished_piece.js")],
];

async function seconds(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

const site = await startSite();
const page = await site.open();
console.log("| program | the page | the command | ratio |\n|---|--:|--:|--:|");
for (const [name, extension, source] of PROGRAMS) {
  // A comment makes each source new to the command's cache.
  const edited = (): string => `${source}${extension === "py" ? "#" : "//"} ${Date.now()}\n`;
  await check(page, edited());
  checkByCommand(edited(), extension);
  const [here, there] = [await seconds(() => check(page, edited())), await seconds(() => checkByCommand(edited(), extension))];
  console.log(`| ${name} | ${here.toFixed(1)} s | ${there.toFixed(1)} s | ${(here / there).toFixed(1)}× |`);
}
await site.close();
