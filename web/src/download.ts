// Fetches a part of the page when it is first needed, and keeps it for later visits.

import parts from "../generated/parts.json";
import type { Wait } from "./wait";
import { word } from "./words";

export type Part = keyof typeof parts;
export type Files = Record<string, Uint8Array<ArrayBuffer>>;

/** A page on plain HTTP has no cache of its own, and relies on the browser's. */
async function openCache(): Promise<Cache | undefined> {
  const cache = await globalThis.caches?.open(`yut ${new URL(".", location.href)}`).catch(() => undefined);
  const current = Object.values(parts).flat();
  for (const kept of (await cache?.keys()) ?? []) {
    if (!current.some(({ path }) => kept.url.endsWith(path))) await cache?.delete(kept);
  }
  return cache;
}

async function fetchOne(path: string, counted: (bytes: number) => void, signal?: AbortSignal): Promise<Blob> {
  const response = await fetch(path, { signal });
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      counted(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob();
}

/** Throws once the wait is stopped. */
export async function download(part: Part, wait?: Wait): Promise<Files> {
  const cache = await openCache();
  const total = parts[part].reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  const counted = (bytes: number): void => {
    done += bytes;
    wait?.show(`${word("downloading")} ${(done / 1e6).toFixed(1)} / ${(total / 1e6).toFixed(1)} MB`, done / total);
  };
  const files = parts[part].map(async ({ name, path }) => {
    const kept = await (await cache?.match(path))?.blob();
    const packed = kept ?? (await fetchOne(path, counted, wait?.signal));
    const unpacked = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    // Only now is it known to be whole. A full disk costs no more than another download.
    if (!kept) await cache?.put(path, new Response(packed)).catch(console.warn);
    return [name, new Uint8Array(unpacked)] as const;
  });
  return Object.fromEntries(await (wait?.unlessStopped(Promise.all(files)) ?? Promise.all(files)));
}
