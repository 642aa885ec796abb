// Asks the Rust core, which works off the page's thread. `src/page` has the other side of these types.

import { element } from "./dom";
import { download } from "./download";
import type { Built, Ran } from "./running/replies";
import { lang } from "./words";

export type Language = "C" | "C++" | "Python" | "JavaScript";

/** How the command builds a language, from `languages.toml`. */
export interface Recipe {
  flags: string[];
  standards: string[];
}

export interface Step {
  /** The inputs to run next, or null once the report is ready. */
  inputs: string[] | null;
  status: string;
  share: number | null;
  told: string[];
}

export interface Reply {
  dice: string;
  printed: string;
}

interface Exchanges {
  definitions: [object, string];
  open: [{ name: string; bytes: number[] }, { source: string; language: string | null }];
  prepare: [{ source: string; language: string }, { language: Language; limit_ms: number; recipe: Recipe } | { refusal: string }];
  start: [{ built: Built; workers: number }, Step];
  resume: [{ runs: Ran[]; stopped: boolean }, Step];
  report: [object, { html: string; verdict: string; cause: string | null; lines: number[] } | null];
  interview: [
    { replies: Reply[]; source: string },
    { html: string; remarks: { text: string; is_doubted: boolean }[]; next: string[] },
  ];
  explain: [{ dice: string; got: string }, { html: string; digits: string } | { refusal: string }];
}

let started: Promise<Worker> | undefined;

async function start(): Promise<Worker> {
  const { wasm } = await download("core");
  const worker = new Worker("core.js");
  worker.postMessage(wasm);
  element("definitions").innerHTML = await send(worker, { ask: "definitions", lang });
  return worker;
}

function send<T>(worker: Worker, request: object): Promise<T> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(JSON.stringify(request), [port2]);
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error("core.js"));
    port1.onmessage = ({ data }) => ("failure" in data ? reject(new Error(data.failure)) : resolve(JSON.parse(data.answer)));
  });
}

/** All HTML in an answer comes from the core's templates, which escape what users wrote. */
export async function ask<K extends keyof Exchanges>(ask: K, request: Exchanges[K][0]): Promise<Exchanges[K][1]> {
  try {
    return await send(await (started ??= start()), { ask, lang, ...request });
  } catch (failure) {
    // The next request gets a new core.
    started?.then((worker) => worker.terminate(), console.warn);
    started = undefined;
    throw failure;
  }
}

/** The board has words on it. */
export async function redrawBoard(): Promise<void> {
  if (started) element("definitions").innerHTML = await ask("definitions", {});
}
