// What survives a reload. A browser may refuse storage, and the page then works without it.

type Key = "lang" | "source" | "language" | "replies";

export function stored(key: Key): string | null {
  try {
    return localStorage.getItem(`yut-${key}`);
  } catch {
    return null;
  }
}

export function store(key: Key, value: string): void {
  try {
    localStorage.setItem(`yut-${key}`, value);
  } catch (refusal) {
    console.warn(refusal);
  }
}
