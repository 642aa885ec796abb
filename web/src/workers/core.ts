// The Rust core. Its first message is its own code, and each later one a request.

import init, { Core } from "../../generated/core.js";

let core: Promise<Core> | undefined;

onmessage = async ({ data, ports: [port] }: MessageEvent) => {
  if (!core) {
    core = init({ module_or_path: data }).then(() => new Core());
    return;
  }
  try {
    port.postMessage({ answer: (await core).answer(data) });
  } catch (failure) {
    port.postMessage({ failure: String(failure) });
  }
};
