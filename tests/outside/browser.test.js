import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import test, { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { bundled, tateti } from "./tateti.js";

const browser = await chromium.launch({
  executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
after(() => browser.close());

/** Opens the page that a command writes. Anything that it logs, throws or fetches fails the test. */
async function open(t, words, options = {}) {
  tateti(...words, "-o", "report.html");
  const url = pathToFileURL("report.html").href;
  const page = await browser.newPage(options);
  const trouble = [];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(url);
  return page;
}

const original = ["verify", bundled("original.txt")];

test("a witness is stepped through by mouse and keyboard", async (t) => {
  const page = await open(t, original);
  assert.ok(statSync("report.html").size < 500_000);
  const witness = page.locator(".finding.error .witness").first();
  const pieces = () => witness.locator(".piece").allTextContents();
  assert.deepEqual(await pieces(), ["X1", "X2", "X3", "O1", "O2", "O3"]);
  await witness.getByRole("button", { name: "Previous move" }).click();
  assert.equal((await pieces()).length, 5);
  await witness.press("Home");
  await witness.press("ArrowRight");
  assert.deepEqual(await pieces(), ["X1"]);
});

test("a game is played to its end, with the line that is followed", async (t) => {
  const page = await open(t, original);
  const play = page.locator(".play");
  await play.getByRole("checkbox").check();
  assert.match(await play.locator(".choices").innerText(), /loses in 4 moves/);
  await play.locator(".cell").first().click();
  assert.match(await page.locator(".listing .following").innerText(), /PONER NF2 EN H/);
  for (const cell of ["B", "G"]) await play.locator(".choices button", { hasText: new RegExp(`^${cell}`) }).click();
  assert.match(await play.getByRole("status").innerText(), /has no move/);
  await play.getByRole("button", { name: "Undo" }).click();
  await play.locator(".choices button", { hasText: /^D/ }).click();
  assert.equal(await play.getByRole("status").innerText(), "The strategy wins.");
});

test("findings, lines and branches lead to each other", async (t) => {
  const page = await open(t, original);
  await page.locator(".finding.error .meta a").first().click();
  assert.match(await page.locator(".listing :target").innerText(), /SINO SI RF3 = D[\s\S]*never reached/);
  await page.locator("#file0-line-91").click();
  assert.equal(await page.locator(".source figcaption").innerText(), "Line 91 first runs after E A");
  const branch = page.locator(".branches details details").first();
  await branch.locator("summary").click();
  await branch.locator(".branch").nth(4).waitFor();
  assert.match(await branch.innerText(), /O: B → X: C/);
});

test("an endless game goes round", async (t) => {
  writeFileSync("list.txt", "Going first:\n1. Win\n2. Block\n3. Take the centre\n4. Play anywhere\n");
  const witness = (await open(t, ["verify", "list.txt"])).locator("[data-repeats]").first();
  await witness.press("End");
  await witness.press("ArrowRight");
  assert.match(await witness.locator("[aria-current]").getAttribute("class"), /loops/);
});

test("on a phone and without JavaScript, the findings are there and nothing overflows", async (t) => {
  const page = await open(t, [...original, "--lang", "es"], { javaScriptEnabled: false, viewport: { width: 360, height: 700 } });
  assert.equal(await page.locator(".finding svg").count(), 12);
  assert.match(await page.locator(".banner").innerText(), /Veredicto/);
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= 360"));
});

test("markup in names and files stays text, in a summary of several", async (t) => {
  const name = "<img src=x onerror=console.log(1)>{{title}}.txt";
  writeFileSync(name, "PLACE NF1 ON E // </script><!-- <script>console.log(2)</script>\n<b>bold</b>\n");
  const page = await open(t, ["verify", name, bundled("first-player.csv")]);
  assert.equal(await page.locator(".plain tbody th").first().innerText(), name);
  assert.match(await page.locator(".listing").first().innerText(), /<\/script><!--/);
});

test("diff shows the two moves side by side", async (t) => {
  const page = await open(t, ["diff", bundled("by-symmetry.txt"), bundled("original.txt")]);
  assert.equal(await page.locator(".difference.error").first().locator("svg").count(), 2);
});
