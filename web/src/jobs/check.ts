// "Check my code": the editor, its buttons, and a check from start to report.

import inC from "../../../solutions/wrong_answer/jump_typo.c";
import inCpp from "../../../solutions/wrong_answer/finished_piece.cpp";
import inPython from "../../../solutions/wrong_answer/shared_40.py";
import { ask, type Step } from "../core";
import { element, paragraph } from "../dom";
import { Editor } from "../editor";
import { build } from "../running/build";
import { store, stored } from "../stored";
import { onSwitch, word } from "../words";

const EXAMPLES: Record<string, string> = { C: inC, "C++": inCpp, Python: inPython };
const LARGEST_FILE = 1 << 20;

function showStatus(status: string, share: number | null = null): void {
  element("status").textContent = status;
  if (share === null) element("share").removeAttribute("value");
  else element<HTMLProgressElement>("share").value = share;
}

function showStep({ status, share, told }: Step): void {
  showStatus(status, share);
  // A screen reader would read it out again each time.
  if (element("told").textContent !== told.join("")) element("told").replaceChildren(...told.map((it) => paragraph(it)));
}

function showDownload(done: number, total: number): void {
  const [soFar, all] = [done, total].map((bytes) => (bytes / 1e6).toFixed(1));
  showStatus(`${word("downloading")} ${soFar} / ${all} MB`, done / total);
}

function showWorking(isWorking: boolean): void {
  element("working").hidden = element("stop").hidden = !isWorking;
}

/** Says whether there is a report to show. */
async function check(source: string, language: string, editor: Editor, signal: AbortSignal): Promise<boolean> {
  const prepared = await ask("prepare", { source, language });
  if ("refusal" in prepared) {
    element("told").replaceChildren(paragraph(prepared.refusal, "problem"));
    return false;
  }
  editor.colourAs(prepared.language);
  const onCompiling = (): void => showStatus(word(prepared.language.startsWith("C") ? "compiling" : "starting"));
  const { built, pool } = await build(source, prepared.language, prepared.recipe, { signal, onProgress: showDownload, onCompiling });
  try {
    let step = await ask("start", { built, workers: pool?.size ?? 1 });
    while (pool && step.inputs) {
      showStep(step);
      const runs = await pool.run(step.inputs, prepared.limit_ms);
      step = await ask("resume", { runs, stopped: signal.aborted });
    }
  } finally {
    pool?.close();
  }
  element("told").replaceChildren();
  return true;
}

export function setUpCheck(): Editor {
  const [language, report] = [element<HTMLSelectElement>("language"), element("report")];
  const editor = new Editor(element("editor"), run);
  let stopper = new AbortController();
  let running: Promise<unknown> = Promise.resolve();

  async function showReport(): Promise<number[]> {
    const answer = await ask("report", {});
    report.innerHTML = answer?.html ?? "";
    Object.assign(report.dataset, { verdict: answer?.verdict, cause: answer?.cause ?? "" });
    return answer?.lines ?? [];
  }

  async function checkAndReport(signal: AbortSignal): Promise<void> {
    const source = editor.source;
    for (const shown of [report, element("told")]) shown.replaceChildren();
    showStatus(word("starting"));
    showWorking(true);
    try {
      if (!(await check(source, language.value, editor, signal))) return;
      const lines = await showReport();
      // Whoever has gone on typing keeps their place.
      if (source !== editor.source) return;
      editor.mark(lines);
      report.focus({ preventScroll: true });
      report.querySelector("h3")?.scrollIntoView({ block: "center" });
    } catch (failure) {
      if (!signal.aborted) throw failure;
      element("told").replaceChildren(paragraph(word("stopped")));
    } finally {
      showWorking(false);
    }
  }

  /** A check that is still going is out of date. */
  function run(): void {
    stopper.abort();
    const { signal } = (stopper = new AbortController());
    const next = running.then(() => checkAndReport(signal));
    running = Promise.allSettled([next]);
    next.then();
  }

  function choose(name: string): void {
    language.value = [...language.options].some(({ value }) => value === name) ? name : "";
    store("language", language.value);
    editor.colourAs(name);
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > LARGEST_FILE) return element("told").replaceChildren(paragraph(word("too-large"), "problem"));
    const opened = await ask("open", { name: file.name, bytes: [...new Uint8Array(await file.arrayBuffer())] });
    editor.source = opened.source;
    choose(opened.language ?? "");
  }

  const picker = element<HTMLInputElement>("file");
  choose(stored("language") ?? "");
  language.onchange = () => choose(language.value);
  element("run").onclick = run;
  element("stop").onclick = () => stopper.abort();
  element("open").onclick = () => picker.click();
  picker.onchange = () => open(picker.files?.[0]).finally(() => (picker.value = ""));
  element("example").onclick = () => {
    editor.source = EXAMPLES[language.value] ?? inPython;
    if (!(language.value in EXAMPLES)) choose("");
    run();
  };
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    element("check-tab").click();
    open(event.dataTransfer.files[0]);
  });
  onSwitch(() => report.hasChildNodes() && showReport());
  return editor;
}
