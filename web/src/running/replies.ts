// What the workers say of a program. The core turns it into a verdict.

/** `unsupported` means that the judge might take it, though this page cannot. */
export interface Built {
  end: "taken" | "rejected" | "unsupported";
  said: string;
  needs_cpp20?: boolean;
}

export type End = "exited" | "bad-address" | "abort" | "division" | "trap" | "over-time" | "over-output" | "unsupported";

export interface Ran {
  end: End;
  status: number;
  stdout: string;
  stderr: string;
  read_input: boolean;
  ms: number;
}

export function endedBy(end: End, stderr = ""): Ran {
  return { end, status: 0, stdout: "", stderr, read_input: true, ms: 0 };
}
