// A worker that loads a program, and then runs it on input after input.

import { endedBy } from "../running/replies";
import type { Built, End, Ran } from "../wire";
import { serve } from "./serve";

/** The command's limits. Of standard error, only the end is kept. */
const MOST_OUTPUT = 1 << 20;
const MOST_ERRORS = 64 << 20;
const ERRORS_KEPT = 8 << 10;

/** The streams of one run. */
export class Streams {
  stdout = "";
  stderr = "";
  hasRead = false;
  private errors = 0;

  constructor(
    readonly input: string,
    private readonly onFlood: () => void,
  ) {}

  print(text: string): void {
    if (this.stdout.length > MOST_OUTPUT) return;
    this.stdout += text;
    if (this.stdout.length > MOST_OUTPUT) this.onFlood();
  }

  complain(text: string): void {
    if (this.errors > MOST_ERRORS) return;
    this.errors += text.length;
    this.stderr += text;
    if (this.stderr.length > 2 * ERRORS_KEPT) this.stderr = this.stderr.slice(-ERRORS_KEPT);
    if (this.errors > MOST_ERRORS) this.onFlood();
  }
}

export interface Runtime<Program> {
  load(program: Program): Promise<Built>;
  /** Its exit status, or what else ended it. */
  run(streams: Streams): Promise<number | End>;
}

export function serveRuns<Program>(runtime: Runtime<Program>): void {
  serve<{ program: Program } | { input: string }>(async (request, answer) => {
    if ("program" in request) return answer(await runtime.load(request.program));
    const streams = new Streams(request.input, () => answer(endedBy("over_output")));
    const started = performance.now();
    const ended = await runtime.run(streams);
    const [end, status] = typeof ended === "number" ? (["exited", ended] as const) : [ended, 0];
    const { stdout, stderr, hasRead } = streams;
    // Half of a surrogate pair is no text, and the core would refuse it.
    const whole = (text: string): string => new TextDecoder().decode(new TextEncoder().encode(text));
    const ran: Ran = { end, status, stdout: whole(stdout), stderr: whole(stderr), read_input: hasRead, ms: performance.now() - started };
    answer(ran);
  });
}
