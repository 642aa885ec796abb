// Runs JavaScript that was written for Node.

import { Exited, Unsupported, nodeGlobals } from "./node";
import { Streams, serveRuns } from "./runner";

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;
let main: (...values: unknown[]) => Promise<void>;
let onRejection: (reason: unknown) => void = () => {};

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onRejection(event.reason);
});

/** A function's body cannot import, so the plain forms become `require`. */
function withoutImports(source: string): string {
  const statement = /^[ \t]*import\s+(?:\*\s+as\s+)?(\w+|\{[^}]*\})\s+from\s*(['"][^'"]+['"]);?/gm;
  return source.replace(statement, (_, names: string, from: string) => `const ${names.replace(/\s+as\s+/g, ": ")} = require(${from});`);
}

/** Lets every promise that can settle do so. A timer would take milliseconds. */
function settled(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

serveRuns<string>({
  async load(source) {
    const names = Object.keys(nodeGlobals(new Streams("", () => {}), () => {}));
    try {
      // An inner function, so that the program may declare the same names.
      const inner = new AsyncFunction(withoutImports(source).replace(/^#!.*/, ""));
      main = new Function(...names, `return (${inner})()`) as typeof main;
      return { end: "taken", said: "" };
    } catch (error) {
      return { end: /\b(import|export)\b/.test(String(error)) ? "unsupported" : "rejected", said: String(error) };
    }
  },

  async run(streams) {
    const before = new Set(Object.keys(globalThis));
    const [tasks, thrown]: [(() => void)[], unknown[]] = [[], []];
    onRejection = (reason) => thrown.push(reason);
    const globals = nodeGlobals(streams, (task) => tasks.push(task));
    tasks.push(() => main(...Object.values(globals)).catch(onRejection));
    while (tasks.length > 0 && thrown.length === 0) {
      try {
        tasks.shift()?.();
      } catch (reason) {
        thrown.push(reason);
      }
      // A rejection that nothing handles is told one turn later.
      await settled();
      await settled();
    }
    for (const name of Object.keys(globalThis)) if (!before.has(name)) Reflect.deleteProperty(globalThis, name);

    const [reason] = thrown;
    if (thrown.length === 0) return 0;
    if (reason instanceof Exited) return Number(reason.status) & 0xff;
    streams.complain(`${reason instanceof Unsupported ? reason.message : reason}\n`);
    return reason instanceof Unsupported || /\bBuffer is not defined/.test(String(reason)) ? "unsupported" : 1;
  },
});
