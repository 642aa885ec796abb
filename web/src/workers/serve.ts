// What every worker in a box does: it answers the page's requests, and serves its own files to itself.

import type { Files } from "../download";

let files: Files = {};

// Pyodide and clang fetch their parts. This is set before either is loaded.
globalThis.fetch = async (address) => {
  const name = String(address).split("/").pop() ?? "";
  if (!(name in files)) throw new TypeError("there is no network here");
  return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
};

/** `answer` may be called before the work is over. */
export function serve<Request>(handle: (request: Request, answer: (reply: object) => void) => Promise<void>): void {
  onmessage = ({ ports: [port] }: MessageEvent) => {
    port.onmessage = ({ data }) => {
      files = data.files ?? files;
      handle(data, (answer) => port.postMessage({ answer })).catch((failure) => port.postMessage({ failure: String(failure) }));
    };
  };
}
