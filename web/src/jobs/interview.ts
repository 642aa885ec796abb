// "Any other language": the user runs each input, and types what was printed.

import { ask, type Reply } from "../core";
import { element } from "../dom";
import type { Editor } from "../editor";
import { store, stored } from "../stored";
import { onSwitch, putWords, word } from "../words";

/** Gives the function to call whenever the tab is shown. */
export function setUpInterview(editor: Editor): () => void {
  const questions = element("questions");
  const boxes = (): HTMLInputElement[] => [...questions.querySelectorAll("input")];
  const typed = (): Reply[] => boxes().map((box) => ({ dice: box.name, printed: box.value.trim() }));

  function question({ dice, printed }: Reply, remark = { text: "", is_doubted: false }): DocumentFragment {
    const row = element<HTMLTemplateElement>("question").content.cloneNode(true) as DocumentFragment;
    putWords(row);
    const [code, copy, box] = [row.querySelector("code")!, row.querySelector("button")!, row.querySelector("input")!];
    code.textContent = dice;
    row.querySelector("small")!.textContent = remark.text;
    Object.assign(box, { name: dice, value: printed, ariaInvalid: String(remark.is_doubted), ariaLabel: `${word("printed")}: ${dice}` });
    copy.onclick = async () => {
      // Plain HTTP has no clipboard, so the input is selected too.
      getSelection()?.selectAllChildren(code);
      await navigator.clipboard?.writeText(`${dice}\n`).then(() => {
        copy.textContent = word("copied");
        box.focus();
      }, console.warn);
    };
    return row;
  }

  async function goOn(all: Reply[]): Promise<void> {
    const replies = all.filter(({ printed }) => printed);
    element("replies").inert = true;
    element("standing").ariaBusy = "true";
    try {
      const { html, remarks, next } = await ask("interview", { replies, source: editor.source });
      const answered = replies.map((reply, nth) => question(reply, remarks[nth]));
      questions.replaceChildren(...answered, ...next.map((dice) => question({ dice, printed: "" })));
      element("standing").innerHTML = html;
      store("replies", JSON.stringify(replies));
    } finally {
      element("replies").inert = false;
      element("standing").ariaBusy = "false";
    }
  }

  async function goOnAndFocus(replies: Reply[]): Promise<void> {
    await goOn(replies);
    (boxes().find((box) => !box.value) ?? element("standing")).focus();
  }

  element("replies").onsubmit = (event) => {
    event.preventDefault();
    goOnAndFocus(typed());
  };
  questions.oninput = () => store("replies", JSON.stringify(typed()));
  element("restart").onclick = () => goOnAndFocus([]);
  onSwitch(() => questions.hasChildNodes() && goOn(typed()));
  return () => goOn(questions.hasChildNodes() ? typed() : JSON.parse(stored("replies") ?? "[]"));
}
