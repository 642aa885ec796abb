// The interview and the single input, in both languages.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { startSite, yut } from "../scripts/browser";

let site;
before(async () => (site = await startSite()));
after(() => site.close());

const WORDS = {
  "en-GB": { likely: "Likely, but not confirmed", scores: "scores 190", mistyped: "correct it" },
  "ko-KR": { likely: "유력한 원인", scores: "190점", mistyped: "고쳐 주세요" },
};

async function submit(page) {
  await page.keyboard.press("Enter");
  await page.locator("#standing[aria-busy=false]").waitFor({ state: "attached" });
}

/** Answers each open question, and says how many there were. */
async function answer(page, printed) {
  const open = await page.locator("#questions input").evaluateAll((boxes) => boxes.filter((box) => !box.value).map((box) => box.name));
  for (const dice of open) await page.fill(`input[name="${dice}"]`, printed(dice));
  if (open.length > 0) await submit(page);
  return open.length;
}

async function interview(locale) {
  const page = await site.open({ locale });
  await page.click("#interview-tab");
  await page.locator("#questions input").first().waitFor();
  return page;
}

for (const [locale, words] of Object.entries(WORDS)) {
  test(`an interview reaches the cause in ${locale}, and survives a reload`, async () => {
    const page = await interview(locale);
    let asked = 0;
    for (let more = 1; more > 0 && asked <= 12; asked += more) more = await answer(page, (dice) => yut(["solve", dice, "--fault", "twin-24"]).trim());
    assert.ok(asked <= 12);
    await page.reload();
    await page.click("#interview-tab");
    assert.match(await page.locator("#standing .standing").innerText(), new RegExp(`${words.likely}.*twin-24`));
  });

  test(`a mistyped reply is pointed out in ${locale}, and can be corrected`, async () => {
    const page = await interview(locale);
    const first = page.locator("#questions input").first();
    const dice = await first.getAttribute("name");
    await answer(page, (asked) => (asked === dice ? "19" : yut(["solve", asked]).trim()));
    assert.match(await page.locator("#standing").innerText(), new RegExp(words.mistyped));
    assert.equal(await first.getAttribute("aria-invalid"), "true");
    await first.fill(yut(["solve", dice]).trim());
    await submit(page);
    assert.equal(await page.locator("[aria-invalid=true]").count(), 0);
  });

  test(`an address opens on its input in ${locale}, and a score gets its explanations`, async () => {
    const page = await site.open({ locale, viewport: { width: 390, height: 800 } }, "#dice=1234123412");
    await page.locator("#explained", { hasText: words.scores }).waitFor();
    await page.fill("#dice", "5 5 1 1 1 1 1 4 4 3");
    await page.fill("#got", "192");
    await page.keyboard.press("Enter");
    assert.match(await page.locator(".candidates li").first().innerText(), /finished-piece-moves/);
    assert.ok(page.url().endsWith("#dice=5511111443&got=192"));

    const before = await page.locator(".stepper").getAttribute("data-turn");
    await page.locator(".stepper").press("ArrowLeft");
    assert.equal(Number(await page.locator(".stepper").getAttribute("data-turn")), before - 1);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
}
