// Runs a compiled C or C++ program, in a new instance for each input.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

import type { End } from "../wire";
import { serveRuns } from "./runner";

let compiled: WebAssembly.Module;

function endOf(trap: unknown): End {
  const { message = "", stack = "" } = trap as Partial<Error>;
  if (/divi|remainder/i.test(message)) return "division";
  if (!/unreachable/i.test(message)) return "bad_address";
  return /abort/.test(stack) ? "abort" : "trap";
}

/** A probed copy logs where it was, and then exits, which throws. */
function reportCrash({ exports }: WebAssembly.Instance): void {
  try {
    (exports.yut_crashed as (() => void) | undefined)?.();
  } catch {
    return;
  }
}

serveRuns<Uint8Array<ArrayBuffer>>({
  async load(program) {
    compiled = await WebAssembly.compile(program);
    return { end: "taken", said: "" };
  },

  async run(streams) {
    const [output, errors] = [new TextDecoder(), new TextDecoder()];
    const input = new File(new TextEncoder().encode(streams.input));
    const stdin = new OpenFile(input);
    const files = [
      stdin,
      new ConsoleStdout((bytes) => streams.print(output.decode(bytes, { stream: true }))),
      new ConsoleStdout((bytes) => streams.complain(errors.decode(bytes, { stream: true }))),
      new PreopenDirectory("/dev", new Map([["stdin", input]])),
    ];
    const wasi = new WASI(["program"], [], files, { debug: false });
    const instance = await WebAssembly.instantiate(compiled, { wasi_snapshot_preview1: wasi.wasiImport });
    try {
      return wasi.start(instance as Parameters<WASI["start"]>[0]) & 0xff;
    } catch (trap) {
      reportCrash(instance);
      return endOf(trap);
    } finally {
      streams.hasRead = stdin.file_pos > 0n;
    }
  },
});
