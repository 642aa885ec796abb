// From a source to a pool of workers that can run it.

import type { Language, Recipe } from "../core";
import { download, type OnProgress, type Part } from "../download";
import { Box } from "./box";
import { Pool } from "./pool";
import type { Built } from "./replies";

const COMPILE_LIMIT_MS = 180_000;

export interface Watch {
  signal: AbortSignal;
  onProgress: OnProgress;
  onCompiling: () => void;
}

export interface Compiled {
  built: Built;
  wasm?: Uint8Array;
}

/** It takes seconds to start, so it stays between checks. */
let compiler: Box | undefined;

async function compile(source: string, language: Language, recipe: Recipe, watch: Watch): Promise<Compiled> {
  let files;
  if (compiler?.isClosed !== false) {
    const { script, ...rest } = await download("clang", watch.onProgress, watch.signal);
    watch.signal.throwIfAborted();
    [compiler, files] = [new Box(script), rest];
  }
  watch.onCompiling();
  const box = compiler;
  const close = (): void => box.close();
  watch.signal.addEventListener("abort", close);
  const compiled = await box.ask<Compiled>({ files, source, language, recipe }, COMPILE_LIMIT_MS).catch((failure) => {
    close();
    throw failure;
  });
  watch.signal.removeEventListener("abort", close);
  if (!compiled) throw new Error("the compiler did not finish");
  return compiled;
}

async function startPool(part: Part, program: string | Uint8Array, watch: Watch): Promise<{ built: Built; pool: Pool }> {
  const pool = new Pool(await download(part, part === "python" ? watch.onProgress : undefined, watch.signal), program);
  watch.signal.throwIfAborted();
  watch.signal.addEventListener("abort", () => pool.close());
  watch.onCompiling();
  const built = await pool.start();
  if (!built) throw new Error("a worker did not start");
  return { built, pool };
}

/** Throws once the signal has stopped it. */
export async function build(source: string, language: Language, recipe: Recipe, watch: Watch): Promise<{ built: Built; pool?: Pool }> {
  if (language === "Python") return startPool("python", source, watch);
  if (language === "JavaScript") return startPool("javascript", source, watch);
  const { built, wasm } = await compile(source, language, recipe, watch);
  return { built, pool: wasm && (await startPool("wasi", wasm, watch)).pool };
}
