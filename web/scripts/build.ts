// Builds dist/.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { buildSync, type BuildOptions } from "esbuild";

import { buildCore, writeWords } from "./core";
import { licences } from "./licences";

const TEXT = { ".py": "text", ".c": "text", ".h": "text" } as const;
const OPTIONS: BuildOptions = { bundle: true, minify: true, target: "es2022", loader: TEXT, logLevel: "error" };

/** A worker's script. Its libraries take their files from us, whatever address they ask for. */
function worker(name: string): Uint8Array {
  const { outputFiles } = buildSync({
    ...OPTIONS,
    entryPoints: [`src/workers/${name}.ts`],
    external: ["node:*", "ws", "fs", "fs/promises", "path", "url"],
    define: { "import.meta.url": '"file:///"' },
    write: false,
  });
  return outputFiles[0].contents;
}

function packaged(folder: string, names: string[]): Record<string, Uint8Array> {
  return Object.fromEntries(names.map((name) => [name, readFileSync(`node_modules/${folder}/${name}`)]));
}

/** Compressed here, since a plain file server compresses nothing, and named by content, to be cached. */
function publish(files: Record<string, Uint8Array>): { name: string; path: string; bytes: number }[] {
  return Object.entries(files).map(([name, contents]) => {
    const path = `parts/${createHash("sha256").update(contents).digest("hex").slice(0, 16)}.bin`;
    if (!existsSync(`generated/${path}`)) writeFileSync(`generated/${path}`, gzipSync(contents));
    cpSync(`generated/${path}`, `dist/${path}`);
    return { name, path, bytes: statSync(`dist/${path}`).size };
  });
}

buildCore();
await writeWords();
rmSync("dist", { recursive: true, force: true });
mkdirSync("generated/parts", { recursive: true });
cpSync("static", "dist", { recursive: true });
writeFileSync("dist/licences.txt", licences());

const llvm = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm", "llvm-resources.tar"];
const pyodide = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const parts = {
  core: publish({ wasm: readFileSync("generated/core_bg.wasm") }),
  clang: publish({ script: worker("clang"), ...packaged("@yowasp/clang/gen", llvm) }),
  wasi: publish({ script: worker("wasi") }),
  python: publish({ script: worker("python"), ...packaged("pyodide", pyodide) }),
  javascript: publish({ script: worker("javascript") }),
};
writeFileSync("generated/parts.json", JSON.stringify(parts));
writeFileSync("dist/core.js", worker("core"));
buildSync({ ...OPTIONS, entryPoints: { page: "src/main.ts", style: "src/style.css" }, outdir: "dist" });
