// Workers that run programs of one kind, on several cores.

import type { Files } from "../download";
import type { Built, Ran, Want } from "../wire";
import { Box } from "./box";
import { endedBy, type RunRequest } from "./replies";

/** Each holds a whole interpreter, so more than four would cost a phone its memory. */
export const WORKERS = Math.min(navigator.hardwareConcurrency || 2, 4);
const START_LIMIT_MS = 120_000;
/** A shorter run needs no clock on the page. */
const SLOW_SECONDS = 2;

/** A program that is still printing at its limit hands over its output in this time. */
const GRACE_MS = 250;

type RunOrder = Extract<Want, { kind: "run" }>;

export interface Program {
  code: string | Uint8Array;
}

export class Pool {
  private readonly workers: { box: Box; program: Program; built: Built | null }[] = [];
  private isClosed = false;

  constructor(private readonly files: Files) {}

  /** What the first worker makes of it. The others start when there is work for them. */
  async load(program: Program): Promise<Built> {
    await this.boxFor(program, 0);
    return this.workers[0].built!;
  }

  /** The runs of the first inputs: of all, unless one passed the time limit. */
  async run(program: Program, { inputs, limit_ms, most_output }: RunOrder, onSlow: (seconds: number) => void): Promise<Ran[]> {
    const runs: Ran[] = [];
    let [next, end] = [0, inputs.length];
    const work = async (nth: number): Promise<void> => {
      while (next < end) {
        const at = next++;
        runs[at] = await runOne(await this.boxFor(program, nth), { input: inputs[at], limit_ms, most_output }, onSlow);
        if (runs[at].end === "over_time") end = Math.min(end, at + 1);
      }
    };
    await Promise.all(Array.from({ length: WORKERS }, (_, nth) => work(nth)));
    return runs.slice(0, end);
  }

  close(): void {
    this.isClosed = true;
    this.workers.forEach(({ box }) => box.close());
  }

  private async boxFor(program: Program, nth: number): Promise<Box> {
    if (this.isClosed) throw new Error("the pool is closed");
    const { script, ...files } = this.files;
    const old = this.workers[nth]?.box.isClosed === false ? this.workers[nth] : undefined;
    if (old?.program === program) return old.box;
    const box = old?.box ?? new Box(script);
    this.workers[nth] = { box, program, built: null };
    this.workers[nth].built = await box.ask<Built>({ files: old ? undefined : files, program: program.code }, START_LIMIT_MS);
    if (!this.workers[nth].built) throw new Error("a worker did not start");
    return box;
  }
}

async function runOne(box: Box, request: RunRequest, onSlow: (seconds: number) => void): Promise<Ran> {
  let seconds = 0;
  const clock = setInterval(() => ++seconds >= SLOW_SECONDS && onSlow(seconds), 1000);
  const ran = await box.ask<Ran>(request, request.limit_ms + GRACE_MS).finally(() => clearInterval(clock));
  // A flood is reported while it goes on, and a crash may have broken an interpreter.
  if (ran && ran.end !== "exited") box.close();
  return ran ?? endedBy("over_time");
}
