// Compiles the Rust core to WebAssembly, into generated/.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const TARGET_DIR = resolve("../target/web");

function cargo(words: string[], more: NodeJS.ProcessEnv = {}): string {
  const env = { ...process.env, CARGO_TARGET_DIR: TARGET_DIR, ...more };
  return execFileSync("cargo", words, { cwd: "binding", env, encoding: "utf8", stdio: [0, "pipe", 2], maxBuffer: 1 << 26 });
}

/** The grammars are in C, and need the few headers that tree-sitter brings for this target. */
function parserHeaders(): string {
  const listed = cargo(["metadata", "--locked", "--format-version", "1", "--filter-platform", TARGET]);
  const packages: { name: string; manifest_path: string }[] = JSON.parse(listed).packages;
  const language = packages.find(({ name }) => name === "tree-sitter-language")!;
  return `${dirname(language.manifest_path)}/wasm/include`;
}

export function buildCore(): void {
  cargo(["build", "--locked", "--lib", "--release", "--target", TARGET], {
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-C target-feature=+simd128 -C link-arg=-zstack-size=4194304",
    CFLAGS_wasm32_unknown_unknown: `-I"${parserHeaders()}" -include wchar.h -Dstatic_assert=_Static_assert`,
    CC_SHELL_ESCAPED_FLAGS: "1",
  });
  cargo(["run", "--locked", "--example", "glue", `${TARGET_DIR}/${TARGET}/release/yut_web.wasm`, resolve("generated")]);
}

/** The page's own labels are taken out now, so that the first screen need not load the core. */
export async function writeWords(): Promise<void> {
  const { initSync, Core } = await import("../generated/core.js");
  initSync({ module: readFileSync("generated/core_bg.wasm") });
  const core = new Core();
  const wordsIn = (lang: string): unknown => JSON.parse(core.answer(JSON.stringify({ ask: "words", lang }))).answer;
  writeFileSync("generated/words.json", JSON.stringify({ en: wordsIn("en"), ko: wordsIn("ko") }));
}
