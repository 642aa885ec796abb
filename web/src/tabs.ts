import { element } from "./dom";
import { store, stored } from "./stored";

const NAMES = ["check", "interview", "try"] as const;
export type Tab = (typeof NAMES)[number];

/** `last` is the tab that was open before a reload. */
export function setUpTabs(onShow: (tab: Tab) => void): { show: (tab: Tab) => void; last: Tab } {
  const show = (shown: Tab): void => {
    for (const name of NAMES) {
      element(name).hidden = name !== shown;
      element(`${name}-tab`).setAttribute("aria-selected", String(name === shown));
      element(`${name}-tab`).tabIndex = name === shown ? 0 : -1;
    }
    store("tab", shown, "sessionStorage");
    onShow(shown);
  };
  NAMES.forEach((name, nth) => {
    element(`${name}-tab`).onclick = () => show(name);
    element(`${name}-tab`).onkeydown = (event) => {
      const by = { ArrowLeft: NAMES.length - 1, ArrowRight: 1 }[event.key];
      if (!by || event.altKey) return;
      event.preventDefault();
      const next = NAMES[(nth + by) % NAMES.length];
      show(next);
      element(`${next}-tab`).focus();
    };
  });
  return { show, last: NAMES.find((name) => name === stored("tab", "sessionStorage")) ?? "check" };
}
