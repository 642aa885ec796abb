// Shows that the page is working, and lets the visitor stop it.

import { button, make, problem } from "./dom";
import { word } from "./words";

export class Wait {
  private readonly stopper = new AbortController();
  private readonly bar = make("progress", "");
  private readonly status = make("p", "status", word("working"));
  private readonly told = Object.assign(make("div", "told"), { role: "status" });
  readonly signal = this.stopper.signal;
  readonly view = make("div", "wait", make("div", "", this.status, this.bar), button(word("stop"), () => this.stop(), "stop"), this.told);

  stop(): void {
    this.stopper.abort();
  }

  show(status: string, share: number | null = null): void {
    this.status.textContent = this.bar.ariaLabel = status;
    if (share === null) this.bar.removeAttribute("value");
    else this.bar.value = share;
  }

  tell(sentences: string[]): void {
    // A screen reader would read them out again each time.
    if (this.told.textContent !== sentences.join("")) this.told.replaceChildren(...sentences.map((it) => make("p", "", it)));
  }

  unlessStopped<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.signal.aborted) reject(this.signal.reason);
      this.signal.addEventListener("abort", () => reject(this.signal.reason));
      work.then(resolve, reject);
    });
  }
}

/** A place on the page for one wait at a time, and for what went wrong in it. */
export class WaitingPlace {
  private wait?: Wait;
  private last: Promise<void> = Promise.resolve();

  constructor(private readonly place: HTMLElement) {}

  /** Work that is still going is out of date, and is stopped first. */
  run(work: (wait: Wait) => Promise<void>): Promise<void> {
    this.wait?.stop();
    const wait = (this.wait = new Wait());
    this.place.ariaBusy = "true";
    return (this.last = this.last.then(() => this.runNow(wait, work)));
  }

  refuse(why: string): void {
    this.place.replaceChildren(problem(why));
    this.place.scrollIntoView({ block: "nearest" });
  }

  clear(): void {
    this.place.querySelector(":scope > p")?.remove();
  }

  private async runNow(wait: Wait, work: (wait: Wait) => Promise<void>): Promise<void> {
    this.place.replaceChildren(wait.view);
    try {
      await work(wait);
    } catch (failure) {
      if (wait.signal.aborted) this.place.replaceChildren(make("p", "stopped", word("stopped")));
      else this.refuse(`${word("broken")} (${failure})`);
    } finally {
      wait.view.remove();
      this.place.ariaBusy = String(this.wait !== wait);
    }
  }
}
