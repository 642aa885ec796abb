import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { store, stored } from "./stored";
import { onSwitch, word } from "./words";

const COLOURINGS: Record<string, () => Extension> = { Python: python, JavaScript: javascript };

export class Editor {
  private readonly colouring = new Compartment();
  private readonly labels = new Compartment();
  private readonly marks = new Compartment();
  private readonly view: EditorView;

  /** Tab is left to the browser, so that the keyboard can leave the editor. */
  constructor(parent: HTMLElement, onRun: () => void) {
    const labels = (): Extension => [
      placeholder(word("paste-here")),
      EditorView.contentAttributes.of({ "aria-label": word("your-code") }),
    ];
    const run = (): boolean => {
      onRun();
      return true;
    };
    const extensions = [
      lineNumbers(),
      history(),
      indentUnit.of("    "),
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
      syntaxHighlighting(classHighlighter),
      // The page opens a dropped file itself, in whatever encoding it has.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.changed()),
      this.colouring.of(cpp()),
      this.labels.of(labels()),
      this.marks.of([]),
    ];
    this.view = new EditorView({ parent, doc: stored("source") ?? "", extensions });
    onSwitch(() => this.view.dispatch({ effects: this.labels.reconfigure(labels()) }));
  }

  get source(): string {
    return this.view.state.doc.toString();
  }

  /** Undo brings back what was there. */
  set source(text: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
  }

  colourAs(language: string): void {
    this.view.dispatch({ effects: this.colouring.reconfigure((COLOURINGS[language] ?? cpp)()) });
  }

  mark(numbers: number[]): void {
    const { doc } = this.view.state;
    const starts = numbers.filter((number) => number >= 1 && number <= doc.lines).map((number) => doc.line(number).from);
    const marked = Decoration.set(starts.map((start) => Decoration.line({ class: "cm-marked" }).range(start)), true);
    const scrolls = starts.slice(0, 1).map((start) => EditorView.scrollIntoView(start, { y: "nearest", yMargin: 80 }));
    this.view.dispatch({ effects: [this.marks.reconfigure(EditorView.decorations.of(marked)), ...scrolls] });
  }

  private changed(): void {
    store("source", this.source);
    this.mark([]);
  }
}
