// Compiles C and C++ to WebAssembly, with the flags that the core gives.

import { serve } from "./serve";

import { Exit, commands } from "@yowasp/clang";

import type { BuildOrder, Compiled } from "../running/workshop";
import { bigHeader } from "./headers";
import stoppable from "./stoppable.h";

const FOR_WEBASSEMBLY = [
  ...["-isystem", ".", "-fno-color-diagnostics", "-o", "program"],
  // Otherwise a large array is written out as zeros, which takes this compiler minutes.
  "-flto",
  // The stack comes first, so that running off it traps.
  "-Wl,--stack-first,-zstack-size=16777216,--max-memory=553648128",
];

/**
 * WebKit can end a worker only when it calls JavaScript, so there every block of a program counts
 * towards such a call. That is slower, and other browsers do without. Only WebKit's errors have a `line`.
 */
const FOR_WEBKIT = "line" in new Error() ? ["-fsanitize-coverage=bb,no-prune,trace-pc", "-include", "stoppable.h"] : [];

async function compile({ runtime, source, flags }: BuildOrder): Promise<Compiled> {
  const [command, name] = runtime === "c" ? (["clang", "main.c"] as const) : (["clang++", "main.cpp"] as const);
  const files = { [name]: source, "stoppable.h": stoppable, bits: { "stdc++.h": bigHeader } };
  const decoder = new TextDecoder();
  let said = "";
  const stderr = (bytes: Uint8Array | null): void => void (said += decoder.decode(bytes ?? undefined, { stream: true }));
  try {
    const made = await commands[command]([...flags, ...FOR_WEBKIT, name, ...FOR_WEBASSEMBLY], files, { stderr, decodeASCII: false, fetchProgress: () => {} });
    return { built: { end: "taken", said }, wasm: made?.program as Uint8Array };
  } catch (failure) {
    if (failure instanceof Exit) return { built: { end: "rejected", said } };
    throw failure;
  }
}

serve<BuildOrder>(async (order, answer) => answer(await compile(order)));
