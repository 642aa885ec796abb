// Asks the Rust core, which works off the page's thread.

import { element } from "./dom";
import { download } from "./download";
import type { Wait } from "./wait";
import type { Answer, Ask } from "./wire";
import { lang, word } from "./words";

type AnswerTo<Request extends Ask> = Extract<Answer, { ask: Request["ask"] }>["answer"];

let worker: Worker | undefined;

async function start(wait?: Wait): Promise<Worker> {
  const { wasm } = await download("core", wait);
  // Another request may have started it meanwhile.
  if (!worker) {
    worker = new Worker("core.js");
    worker.postMessage(wasm);
    await redrawBoard();
  }
  wait?.show(word("working"));
  return worker;
}

function send<T>(to: Worker, request: Ask): Promise<T> {
  const { port1, port2 } = new MessageChannel();
  to.postMessage(JSON.stringify({ ...request, lang }), [port2]);
  return new Promise<T>((resolve, reject) => {
    to.onerror = () => reject(new Error("core.js"));
    port1.onmessage = ({ data }) => ("failure" in data ? reject(new Error(data.failure)) : resolve(JSON.parse(data.answer).answer));
  }).catch((failure) => {
    // The next request gets a new core.
    to.terminate();
    worker = undefined;
    throw failure;
  });
}

/** All HTML in an answer comes from the core's templates, which escape what users wrote. */
export async function ask<Request extends Ask>(request: Request, wait?: Wait): Promise<AnswerTo<Request>> {
  const answer = send<AnswerTo<Request>>(worker ?? (await start(wait)), request);
  return wait ? wait.unlessStopped(answer) : answer;
}

/** The board has words on it. */
export async function redrawBoard(): Promise<void> {
  if (worker) element("definitions").innerHTML = await ask({ ask: "definitions" });
}
