// Compiles C and C++ to WebAssembly, as near to the judge's settings as clang allows.

import { serve } from "./serve";

import { Exit, commands, type Tree } from "@yowasp/clang";

import type { Recipe } from "../core";
import type { Compiled } from "../running/build";
import { usualHeader, wholeHeader } from "./headers";

/** What WebAssembly needs, beyond the flags of the recipe. */
const COMMON = [
  ...["-isystem", ".", "-fno-color-diagnostics", "-o", "program"],
  // The stack comes first, so that running off it traps.
  "-Wl,--stack-first,-zstack-size=16777216,--max-memory=553648128",
];
const CPP = ["-fno-exceptions", "-fsanitize=return", "-fsanitize-trap=return", "-Wno-error=register"];

/** Tried in turn. By default libc++ declares more names than GCC's library does, which can clash with a program's. */
const CPP_WAYS = [
  { standard: 0, flags: [], header: usualHeader },
  { standard: 0, flags: ["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"], header: wholeHeader },
  { standard: 1, flags: [], header: wholeHeader },
];

/** What the judge has and this toolchain lacks. */
const LACKED =
  /with exceptions disabled|undefined symbol: (__cxa_|clock|pthread|system)|'(ext|bits|sys|tr1|[ixe]?mmintrin|x86intrin)\b[^']*' file not found|__int128|variable-sized object may not be init/;

async function attempt(command: "clang" | "clang++", words: string[], files: Tree): Promise<{ said: string; wasm?: Uint8Array }> {
  const decoder = new TextDecoder();
  let said = "";
  const stderr = (bytes: Uint8Array | null): void => void (said += decoder.decode(bytes ?? undefined, { stream: true }));
  try {
    const made = await commands[command]([...words, ...COMMON], files, { stderr, decodeASCII: false, fetchProgress: () => {} });
    return { said, wasm: made?.program as Uint8Array };
  } catch (failure) {
    if (failure instanceof Exit) return { said };
    throw failure;
  }
}

function refused(said: string): Compiled {
  return { built: { end: LACKED.test(said) ? "unsupported" : "rejected", said } };
}

async function compileC(source: string, recipe: Recipe): Promise<Compiled> {
  const { said, wasm } = await attempt("clang", [`-std=${recipe.standards[0]}`, ...recipe.flags, "main.c"], { "main.c": source });
  return wasm ? { built: { end: "taken", said }, wasm } : refused(said);
}

async function compileCpp(source: string, recipe: Recipe): Promise<Compiled> {
  const refusals: string[] = [];
  for (const { standard, flags, header } of CPP_WAYS) {
    const files = { "main.cpp": source, bits: { "stdc++.h": header } };
    const words = [`-std=${recipe.standards[standard]}`, ...recipe.flags, ...flags, ...CPP, "main.cpp"];
    const { said, wasm } = await attempt("clang++", words, files);
    if (wasm) return { built: { end: "taken", said, needs_cpp20: standard > 0 }, wasm };
    // GCC takes a `main` with no type.
    const typed = source.replace(/^([ \t]*)main\s*\(/m, "$1int main(");
    if (typed !== source && said.includes("a type specifier is required")) return compileCpp(typed, recipe);
    refusals.push(said);
    // No other way mends a slip of syntax.
    if (/^[^\n]*error: expected '[;)}]'/.test(said) || /file not found/.test(said)) break;
  }
  const errors = (said: string): number => said.split("error:").length;
  return refused(refusals.sort((a, b) => errors(a) - errors(b))[0]);
}

serve<{ source: string; language: string; recipe: Recipe }>(async ({ source, language, recipe }, answer) => {
  answer(await (language === "C" ? compileC(source, recipe) : compileCpp(source, recipe)));
});
