// "Try an input": its answer, a best play, and what would explain another score.

import { ask } from "../core";
import { element, paragraph } from "../dom";
import { onSwitch } from "../words";

/** Gives the function that opens the input in the address, which says whether there is one. */
export function setUpTry(): () => boolean {
  const [dice, got] = [element<HTMLInputElement>("dice"), element<HTMLInputElement>("got")];
  const explained = element("explained");

  async function show(): Promise<void> {
    dice.value ||= dice.placeholder;
    const asked = { dice: dice.value, got: got.value.trim() };
    const answer = await ask("explain", asked);
    if ("refusal" in answer) return explained.replaceChildren(paragraph(answer.refusal, "problem"));
    explained.innerHTML = answer.html;
    history.replaceState(null, "", `#dice=${answer.digits}${asked.got && `&got=${encodeURIComponent(asked.got)}`}`);
  }

  element("asked").onsubmit = (event) => {
    event.preventDefault();
    show();
  };
  onSwitch(() => explained.hasChildNodes() && show());
  return () => {
    const address = new URLSearchParams(location.hash.slice(1));
    if (!address.has("dice")) return false;
    [dice.value, got.value] = [address.get("dice") ?? "", address.get("got") ?? ""];
    show();
    return true;
  };
}
