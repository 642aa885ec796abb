// Runs Python on Pyodide. One interpreter serves every input, and harness.py puts it back in between.

import { serveRuns, type Streams } from "./runner";

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

import harness from "./harness.py";

let python: PyodideAPI;
let current: Streams;

function writer(say: (text: string) => void): { write: (bytes: Uint8Array) => number } {
  const decoder = new TextDecoder();
  const write = (bytes: Uint8Array): number => {
    say(decoder.decode(bytes, { stream: true }));
    return bytes.length;
  };
  return { write };
}

serveRuns<string>({
  async load(source) {
    if (!python) {
      python = await loadPyodide({ indexURL: "file:///", createPyodideModule });
      python.setStdout(writer((text) => current?.print(text)));
      python.setStderr(writer((text) => current?.complain(text)));
      python.runPython(harness);
    }
    const said: string = python.globals.get("load")(source);
    return { end: said ? "rejected" : "taken", said };
  },

  async run(streams) {
    current = streams;
    try {
      const status: number = python.globals.get("run")(streams.input);
      streams.hasRead = python.globals.get("has_read")();
      return status;
    } catch (failure) {
      // The browser's own stack is far smaller than the judge's.
      streams.complain(String(failure));
      return "unsupported";
    }
  },
});
