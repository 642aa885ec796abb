// Drives the built page in Chromium, for the tests and the benchmark.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium, type BrowserContextOptions, type Page } from "playwright-core";

import { serve } from "./server";

const YUT = process.env.YUT ?? "../target/release/yut";
const PATIENCE_MS = 400_000;

export interface Judged {
  verdict: string;
  cause: string;
}

export interface Site {
  address: string;
  open: (options?: BrowserContextOptions, hash?: string) => Promise<Page>;
  close: () => Promise<void>;
}

/** The page is served from a sub-path, as on GitHub Pages. */
export async function startSite(): Promise<Site> {
  const server = await serve(".", 0);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  const address = `${server.address}dist/`;
  return {
    address,
    async open(options = {}, hash = "") {
      const page = await (await browser.newContext({ locale: "en-GB", ...options })).newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      await page.goto(address + hash);
      return page;
    },
    close: () => browser.close().then(server.close),
  };
}

export async function paste(page: Page, source: string): Promise<void> {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(source);
}

export async function outcome(page: Page): Promise<Judged> {
  await page.locator("#report h3, .problem:visible").first().waitFor();
  const problems = await page.locator(".problem:visible").allTextContents();
  if (problems.length > 0) throw new Error(problems.join());
  const report = page.locator("#report");
  return { verdict: (await report.getAttribute("data-verdict")) ?? "", cause: (await report.getAttribute("data-cause")) ?? "" };
}

export async function check(page: Page, source: string): Promise<Judged> {
  await paste(page, source);
  await page.keyboard.press("Control+Enter");
  return outcome(page);
}

/** What the command prints, whatever its status. */
export function yut(words: string[]): string {
  try {
    return execFileSync(YUT, words, { encoding: "utf8", stdio: "pipe" });
  } catch (failure) {
    const { status, stdout } = failure as { status?: number; stdout: string };
    if (status !== 1) throw failure;
    return stdout;
  }
}

export function checkByCommand(source: string, extension: string): Judged & { lines: number[] } {
  const folder = mkdtempSync(join(tmpdir(), "yut-web-"));
  try {
    const file = join(folder, `main.${extension}`);
    writeFileSync(file, source);
    const [{ verdict, cause, lines }] = JSON.parse(yut(["check", file, "--seed", "1", "--format", "json"])).results;
    return { verdict, cause: cause ?? "", lines };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
