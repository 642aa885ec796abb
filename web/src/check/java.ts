// The steps for Java: take the test file, run it, and paste what it printed.

import { copy, element, problem } from "../dom";
import { word } from "../words";

export class JavaSteps {
  private readonly steps = element("java");
  private readonly block = element<HTMLTextAreaElement>("block");
  private readonly link = element<HTMLAnchorElement>("java-download");

  constructor(onBlock: (block: string) => void) {
    this.block.oninput = () => this.block.value.trim() && onBlock(this.block.value);
  }

  show(name: string, text: string): void {
    const copier = element("java-copy");
    copier.textContent = word("copy-file");
    copier.onclick = async () => ((await copy(text)) ? (copier.textContent = word("copied")) : this.link.click());
    URL.revokeObjectURL(this.link.href);
    Object.assign(this.link, { download: name, href: URL.createObjectURL(new Blob([text], { type: "text/x-java" })) });
    this.block.value = "";
    element("block-problem").replaceChildren();
    this.steps.hidden = false;
    this.steps.scrollIntoView({ block: "nearest" });
  }

  refuse(why: string): void {
    element("block-problem").replaceChildren(problem(why));
    element("block-problem").scrollIntoView({ block: "nearest" });
    // So that the next paste replaces it.
    this.block.select();
  }

  hide(): void {
    this.steps.hidden = true;
  }
}
