// One program, run on several cores.

import type { Files } from "../download";
import { Box } from "./box";
import { endedBy, type Built, type Ran } from "./replies";

/** Each holds a whole interpreter, so more would cost a phone its memory. */
const MOST_WORKERS = 4;
const START_LIMIT_MS = 120_000;

interface Started {
  box: Box;
  built: Promise<Built | null>;
}

export class Pool {
  readonly size = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
  private readonly workers: Started[] = [];
  private isClosed = false;

  constructor(
    private readonly files: Files,
    private readonly program: string | Uint8Array,
  ) {}

  /** Starts every worker, and gives what they make of the program. Null once it is closed. */
  async start(): Promise<Built | null> {
    const all = Array.from({ length: this.size }, (_, nth) => this.worker(nth).built);
    return (await Promise.all(all))[0];
  }

  /** The runs of the first inputs: of all, unless one passed the time limit or the pool was closed. */
  async run(inputs: string[], limitMs: number): Promise<Ran[]> {
    const runs: (Ran | undefined)[] = inputs.map(() => undefined);
    let [next, end] = [0, inputs.length];
    const work = async (nth: number): Promise<void> => {
      while (next < end && !this.isClosed) {
        const at = next++;
        runs[at] = await this.runOne(this.worker(nth), inputs[at], limitMs);
        if (runs[at]?.end === "over-time") end = Math.min(end, at + 1);
      }
    };
    await Promise.all(this.workers.map((_, nth) => work(nth)));
    const whole = [...runs.slice(0, end), undefined].indexOf(undefined);
    return runs.slice(0, whole) as Ran[];
  }

  close(): void {
    this.isClosed = true;
    this.workers.forEach(({ box }) => box.close());
  }

  private worker(nth: number): Started {
    if (this.workers[nth]?.box.isClosed !== false) {
      const { script, ...files } = this.files;
      const box = new Box(script);
      this.workers[nth] = { box, built: box.ask<Built>({ files, program: this.program }, START_LIMIT_MS) };
    }
    return this.workers[nth];
  }

  private async runOne({ box, built }: Started, input: string, limitMs: number): Promise<Ran | undefined> {
    if (!(await built) && !this.isClosed) throw new Error("a worker did not start");
    const ran = await box.ask<Ran>({ input }, limitMs);
    // A flood is reported while it goes on, and a crash may have broken an interpreter.
    if (ran && ran.end !== "exited") box.close();
    return ran ?? (this.isClosed ? undefined : endedBy("over-time"));
  }
}
