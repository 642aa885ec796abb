// The page's language. Every word comes from the core's files of sentences.

import words from "../generated/words.json";
import { store, stored } from "./stored";

type Lang = keyof typeof words;
export type Word = keyof typeof words.en;

const wished = [stored("lang") ?? "", ...navigator.languages].map((tag) => tag.slice(0, 2));
export let lang: Lang = wished.find((code) => code === "ko" || code === "en") ?? "en";
const listeners: (() => void)[] = [];

export function word(name: Word): string {
  return words[lang][name];
}

export function putWords(within: ParentNode): void {
  for (const place of within.querySelectorAll<HTMLElement>("[data-word]")) {
    place.textContent = word(place.dataset.word as Word);
  }
}

export function onSwitch(listener: () => void): void {
  listeners.push(listener);
}

export function showLanguage(): void {
  document.documentElement.lang = lang;
  document.title = word("title");
  putWords(document);
}

export function switchLanguage(): void {
  lang = lang === "ko" ? "en" : "ko";
  store("lang", lang);
  showLanguage();
  listeners.forEach((listener) => listener());
}
