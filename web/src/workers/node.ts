// As much of Node as contestants use to read their input and print an answer.

import type { Streams } from "./runner";

type Listener = (...values: unknown[]) => unknown;

export class Exited {
  constructor(readonly status?: number) {}
}

/** Node has it, and this page does not. */
export class Unsupported extends Error {}

class Emitter {
  private readonly listeners: [string, Listener][] = [];

  on(event: string, listener: Listener): this {
    this.listeners.push([event, listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    let isDue = true;
    return this.on(event, (...values) => isDue && ((isDue = false), listener.apply(this, values)));
  }

  protected emit(event: string, ...values: unknown[]): void {
    for (const [name, listener] of [...this.listeners]) if (name === event) listener.apply(this, values);
  }
}

/** Stands for a Buffer: bytes, which turn into their text. */
function buffer(text: string): Uint8Array {
  return Object.assign(new TextEncoder().encode(text), { toString: () => text });
}

/** Asking for anything that an object lacks is our shortcoming, not the program's mistake. */
function partial<T extends object>(name: string, has: T): T {
  const get = (target: T, key: string | symbol): unknown => {
    if (key === "default") return whole;
    if (typeof key === "symbol" || key in target || key === "then") return Reflect.get(target, key);
    throw new Unsupported(`${name}.${key}`);
  };
  const whole: T = new Proxy(has, { get });
  return whole;
}

/** The names that Node gives a program. `later` runs a task once the present one is over. */
export function nodeGlobals(streams: Streams, later: (task: () => void) => void): Record<string, unknown> {
  const read = (): string => {
    const rest = streams.hasRead ? "" : streams.input;
    streams.hasRead = true;
    return rest;
  };

  class Input extends Emitter {
    readonly fd = 0;
    private isText = false;
    private isFlowing = false;
    setEncoding = (): this => Object.assign(this, { isText: true });
    resume = (): this => this;
    pause = (): this => this;

    read(): unknown {
      const text = read();
      return text === "" ? null : this.isText ? text : buffer(text);
    }

    on(event: string, listener: Listener): this {
      if (!this.isFlowing && ["data", "readable"].includes(event)) {
        this.isFlowing = true;
        later(() => (event === "data" ? this.emit("data", this.read()) : this.emit("readable")));
        later(() => ["end", "close"].forEach((name) => this.emit(name)));
      }
      return super.on(event, listener);
    }

    async *[Symbol.asyncIterator](): AsyncGenerator<unknown> {
      yield this.read();
    }
  }

  class Lines extends Emitter {
    private readonly lines = read().split("\n").slice(0, -1);
    private isClosed = false;

    constructor() {
      super();
      later(() => this.lines.splice(0).forEach((line) => this.emit("line", line)));
      later(() => this.close());
    }

    question(prompt: string, listener?: Listener): Promise<unknown> {
      streams.print(prompt);
      return new Promise((resolve) => this.once("line", listener ?? resolve));
    }

    close(): void {
      if (this.isClosed) return;
      this.isClosed = true;
      this.emit("close");
    }

    async *[Symbol.asyncIterator](): AsyncGenerator<string> {
      yield* this.lines.splice(0);
    }
  }

  const readFileSync = (path: unknown, encoding?: unknown): unknown => {
    if (![0, "/dev/stdin", "/dev/fd/0"].includes(path as string)) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    return encoding ? read() : buffer(read());
  };
  const process = partial("process", {
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    exitCode: 0,
    stdin: new Input(),
    stdout: { write: (text: unknown) => streams.print(String(text)) },
    stderr: { write: (text: unknown) => streams.complain(String(text)) },
    nextTick: later,
    exit(status?: number): never {
      throw new Exited(status);
    },
  });
  const readline = partial("readline", { createInterface: () => new Lines() });
  const modules: Record<string, unknown> = {
    fs: partial("fs", {
      readFileSync,
      existsSync: (path: unknown) => path === "/dev/stdin",
      writeSync: (descriptor: number, text: unknown) => (descriptor === 1 ? process.stdout : process.stderr).write(text),
    }),
    path: partial("path", { join: (...parts: string[]) => parts.join("/"), resolve: (...parts: string[]) => parts.join("/") }),
    os: partial("os", { EOL: "\n", platform: () => "linux" }),
    readline,
    "readline/promises": readline,
    process,
  };
  const module = { exports: {} };
  const require = (name: string): unknown => modules[name.replace("node:", "")] ?? partial(name, {});
  const line = (values: unknown[]): string => `${values.map(shown).join(" ")}\n`;
  const log = (...values: unknown[]): void => streams.print(line(/^%[ds]$/.test(String(values[0])) ? values.slice(1) : values));
  const error = (...values: unknown[]): void => streams.complain(line(values));
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process,
    console: partial("console", { log, info: log, debug: log, table: log, error, warn: error }),
    global: globalThis,
    __dirname: ".",
    __filename: "main.js",
    setTimeout: later,
    setImmediate: later,
  };
}

/** Near enough to Node's form that only a plain number reads as a score. */
function shown(value: unknown): string {
  if (Array.isArray(value)) return `[ ${value.join(", ")} ]`;
  return typeof value === "bigint" ? `${value}n` : String(value);
}
