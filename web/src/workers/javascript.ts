// Runs JavaScript that was written for Node.

import { parse } from "acorn";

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

/** Browsers do not say where a syntax error is, and this parser does. */
function placeOfError(code: string): string {
  try {
    parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true });
    return "";
  } catch (error) {
    return `main.js:${(error as { loc: { line: number } }).loc.line}\n`;
  }
}

/** What was thrown, and where in the program. */
function described(reason: unknown): string {
  const place = /main\.js:\d+/.exec((reason as Error | null)?.stack ?? "");
  return place ? `${reason}\n    at ${place}` : String(reason);
}

serveRuns<string>({
  async load(source) {
    const names = Object.keys(nodeGlobals(new Streams({ input: "", limit_ms: 0, most_output: 0 }, () => {}), () => {}));
    const code = withoutImports(source).replace(/^#!.*/, "");
    try {
      new AsyncFunction(code);
    } catch (error) {
      if (/^\s*(import|export)\b/m.test(code)) return { end: "unsupported", said: String(error) };
      return { end: "rejected", said: `${placeOfError(code)}${error}` };
    }
    // An inner function, so that the program may declare the same names. Its lines keep their numbers.
    main = (0, eval)(`(${names}) => (async function () {${code}\n})()\n//# sourceURL=main.js`);
    return { end: "taken", said: "" };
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
    const { exitCode } = globals.process as { exitCode: unknown };
    if (thrown.length === 0) return Number(exitCode) & 0xff;
    if (reason instanceof Exited) return Number(reason.status ?? exitCode) & 0xff;
    streams.complain(`${reason instanceof Unsupported ? reason.message : described(reason)}\n`);
    return reason instanceof Unsupported || /ReferenceError.*\bBuffer\b/.test(String(reason)) ? "unsupported" : 1;
  },
});
