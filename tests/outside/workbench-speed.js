// The benchmark of the workbench, beside the command line in the same run.
import { spawnSync } from "node:child_process";
import { launch } from "./browsers.js";
import { bundled } from "./tateti.js";
import { goToLine, newContext, settled, url } from "./workbench-page.js";

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const show = (what, value, unit) => console.log(`  ${what.padEnd(52)} ${value.toFixed(1).padStart(10)} ${unit}`);

function timeOf(command, ...words) {
  const start = performance.now();
  spawnSync(command, words, { stdio: "ignore" });
  return performance.now() - start;
}

/** In the page: notes when each part stops being busy, since the last key or else since the page was asked for. */
function watch() {
  window.since = { key: 0 };
  addEventListener("keydown", (event) => (window.since = { key: event.timeStamp }), true);
  const note = (records) => {
    for (const { target } of records)
      if (target.ariaBusy === "false") window.since[target.id] ??= performance.now() - window.since.key;
  };
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
}

for (const name of ["chromium", "firefox-esr"]) {
  if (spawnSync(name, ["--version"]).error) continue;
  const browser = await launch(name);
  const openings = [];
  let page;
  for (let round = 0; round < 5; ++round) {
    await page?.context().close();
    page = await (await newContext(browser)).newPage();
    await page.addInitScript(watch);
    await page.goto(url);
    await settled(page);
    openings.push(await page.evaluate(() => window.since));
  }
  // Line 3 is blank. Each key makes a text that has not been checked before.
  await goToLine(page, 3);
  const [keys, verify, launching] = [[], [], []];
  for (let round = 0; round < 41; ++round) {
    await page.keyboard.press("Space");
    await page.waitForTimeout(400);
    await settled(page);
    keys.push(await page.evaluate(() => window.since));
    verify.push(timeOf(process.env.TATETI, "verify", bundled("original.txt")));
    launching.push(timeOf("true"));
  }
  await browser.close();
  // Node takes a while to start any process, which is no part of `verify`.
  const commandLine = median(verify) - median(launching);
  const of = (runs, id) => median(runs.map((run) => run[id]));
  show(`${name}: from opening to the verdict`, of(openings, "first"), "ms");
  show(`${name}: from opening to all the tabs`, of(openings, "play"), "ms    at most 2000");
  show(`${name}: from a key to the verdict`, of(keys, "first"), "ms");
  show(`${name}: from a key to the regression check`, of(keys, "edits"), "ms");
  show("verify original.txt", commandLine, "ms");
  show("= a key to the verdict, over verify", of(keys, "first") / commandLine, "      at most 5");
}
