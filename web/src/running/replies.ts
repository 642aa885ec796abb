import type { End, Ran } from "../wire";

export interface RunRequest {
  input: string;
  limit_ms: number;
  most_output: number;
}

/** A run that left nothing but the way that it ended. */
export function endedBy(end: End): Ran {
  return { end, status: 0, stdout: "", stderr: "", read_input: true, ms: 0 };
}
