// The licences of everything that the site is made of, as one text.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** These packages come with no licence file, so licences/ has theirs, and those of what they hold. */
const KEPT_HERE = ["node_modules/pyodide", "node_modules/@yowasp/clang"];

function section(title: string, paths: string[]): string {
  return [`${"=".repeat(80)}\n${title}`, ...paths.map((path) => readFileSync(path, "utf8"))].join("\n\n");
}

/** What the lock file installs for the page itself, and not only for building it. */
function packages(): string[] {
  const lock: { packages: Record<string, { version: string; dev?: boolean }> } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const shipped = Object.entries(lock.packages).filter(([folder, { dev }]) => folder && !dev && !KEPT_HERE.includes(folder));
  return shipped.map(([folder, { version }]) => {
    const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
    if (files.length === 0) throw new Error(`${folder} has no licence file`);
    return section(`${folder.replace("node_modules/", "")} ${version}`, files.map((name) => join(folder, name)));
  });
}

function crates(): string {
  const flags = ["--locked", "--fail", "--manifest-path", "binding/Cargo.toml", "--target", "wasm32-unknown-unknown"];
  const words = ["about", "generate", ...flags, "--config", "../packaging/about.toml", "../packaging/about.hbs"];
  return execFileSync("cargo", words, { encoding: "utf8", stdio: [0, "pipe", 2], maxBuffer: 1 << 26 });
}

export function licences(): string {
  const kept = readdirSync("licences").map((name) => section(name.replace(".txt", ""), [join("licences", name)]));
  // The mark tells a browser that this is UTF-8, whatever the server says.
  return `\ufeff${[section("yut", ["../LICENSE"]), ...kept, ...packages(), crates()].join("\n")}`;
}
