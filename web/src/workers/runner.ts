// A worker that loads a program, and then runs it on input after input.

import type { RunRequest } from "../running/replies";
import type { Built, End, Ran } from "../wire";
import { serve } from "./serve";

/** The command's limit on standard error, of which only the end is kept. */
const MOST_ERRORS = 64 << 20;
const ERRORS_KEPT = 8 << 10;

/** The streams of one run. */
export class Streams {
  stdout = "";
  stderr = "";
  hasRead = false;
  readonly input: string;
  readonly started = performance.now();
  private errors = 0;
  private isCutOff = false;

  /** `onLimit` is called while the program goes on. */
  constructor(
    private readonly request: RunRequest,
    private readonly onLimit: (end: End) => void,
  ) {
    this.input = request.input;
  }

  print(text: string): void {
    if (this.isCutOff) return;
    this.stdout += text;
    if (this.stdout.length > this.request.most_output) this.cutOff("over_output");
    else if (performance.now() - this.started > this.request.limit_ms) this.cutOff("over_time");
  }

  complain(text: string): void {
    if (this.isCutOff) return;
    this.errors += text.length;
    this.stderr += text;
    if (this.stderr.length > 2 * ERRORS_KEPT) this.stderr = this.stderr.slice(-ERRORS_KEPT);
    if (this.errors > MOST_ERRORS) this.cutOff("over_output");
  }

  private cutOff(end: End): void {
    this.isCutOff = true;
    this.onLimit(end);
  }
}

export interface Runtime<Program> {
  load(program: Program): Promise<Built>;
  /** Its exit status, or what else ended it. */
  run(streams: Streams): Promise<number | End>;
}

export function serveRuns<Program>(runtime: Runtime<Program>): void {
  serve<{ program: Program } | RunRequest>(async (request, answer) => {
    if ("program" in request) return answer(await runtime.load(request.program));
    const streams: Streams = new Streams(request, (end) => answer(ran(streams, end)));
    answer(ran(streams, await runtime.run(streams)));
  });
}

function ran({ stdout, stderr, hasRead, started }: Streams, ended: number | End): Ran {
  const [end, status] = typeof ended === "number" ? (["exited", ended] as const) : [ended, 0];
  // Half of a surrogate pair is no text, and the core would refuse it.
  const whole = (text: string): string => new TextDecoder().decode(new TextEncoder().encode(text));
  return { end, status, stdout: whole(stdout), stderr: whole(stderr), read_input: hasRead, ms: performance.now() - started };
}
