import "../../crates/yut-core/templates/stepper.js";
import { redrawBoard } from "./core";
import { element } from "./dom";
import { setUpCheck } from "./jobs/check";
import { setUpInterview } from "./jobs/interview";
import { setUpTry } from "./jobs/try";
import { setUpTabs } from "./tabs";
import { onSwitch, showLanguage, switchLanguage, word } from "./words";

showLanguage();
onSwitch(redrawBoard);
element("switch").onclick = switchLanguage;

addEventListener("unhandledrejection", ({ reason }) => {
  Object.assign(element("broken"), { hidden: false, textContent: `${word("broken")} (${reason})` });
});
for (const kind of ["click", "submit"]) addEventListener(kind, () => (element("broken").hidden = true), true);

const editor = setUpCheck();
const interview = setUpInterview(editor);
const openAddress = setUpTry();
const show = setUpTabs((tab) => tab === "interview" && interview());

show(openAddress() ? "try" : "check");
addEventListener("hashchange", () => openAddress() && show("try"));
