// Builds and runs programs for one job of the core.

import { download, type Part } from "../download";
import type { Wait } from "../wait";
import type { Built, Done, Runtime, Want } from "../wire";
import { word } from "../words";
import { Box } from "./box";
import { Pool, type Program } from "./pool";

const COMPILE_LIMIT_MS = 180_000;
const RUNNERS: Record<Runtime, Part> = { c: "wasi", cpp: "wasi", python: "python", javascript: "javascript" };

export type BuildOrder = Extract<Want, { kind: "build" }>;

export interface Compiled {
  built: Built;
  wasm?: Uint8Array;
}

/** It takes seconds to start, so it stays between jobs. */
let compiler: Box | undefined;

export class Workshop {
  private readonly pools = new Map<Part, Pool>();
  private readonly programs = new Map<number, { pool: Pool; program: Program }>();
  private compiling?: Box;

  constructor(private readonly wait: Wait) {
    wait.signal.addEventListener("abort", () => this.close());
  }

  async do(want: Want): Promise<Done> {
    const { signal } = this.wait;
    try {
      signal.throwIfAborted();
      if (want.kind === "show") return { kind: "shown" };
      if (want.kind === "build") return { kind: "built", built: await this.wait.unlessStopped(this.build(want)) };
      const { pool, program } = this.programs.get(want.program)!;
      const onSlow = (seconds: number): void => {
        const limit = Math.ceil(want.limit_ms / 1000);
        this.wait.show(`${word("slow-run")} ${seconds} / ${limit} s`, seconds / limit);
      };
      return { kind: "ran", runs: await this.wait.unlessStopped(pool.run(program, want, onSlow)) };
    } catch (failure) {
      if (signal.aborted) return { kind: "stopped" };
      throw failure;
    }
  }

  close(): void {
    this.compiling?.close();
    this.pools.forEach((pool) => pool.close());
  }

  private async build(order: BuildOrder): Promise<Built> {
    const part = RUNNERS[order.runtime];
    const compiled = part === "wasi" ? await this.compile(order) : undefined;
    if (compiled && !compiled.wasm) return compiled.built;
    if (!this.pools.has(part)) this.pools.set(part, new Pool(await download(part, this.wait)));
    const [pool, program] = [this.pools.get(part)!, { code: compiled?.wasm ?? order.source }];
    this.programs.set(order.program, { pool, program });
    this.wait.show(word("starting"));
    const loaded = await pool.load(program);
    return compiled?.built ?? loaded;
  }

  private async compile(order: BuildOrder): Promise<Compiled> {
    let files;
    if (compiler?.isClosed !== false) {
      const { script, ...rest } = await download("clang", this.wait);
      [compiler, files] = [new Box(script), rest];
    }
    this.wait.show(word("compiling"));
    this.compiling = compiler;
    const compiled = await compiler.ask<Compiled>({ files, ...order }, COMPILE_LIMIT_MS);
    if (!compiled) throw new Error("the compiler did not finish");
    this.compiling = undefined;
    return compiled;
  }
}
