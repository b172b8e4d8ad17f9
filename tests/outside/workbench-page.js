// What the workbench's tests and its benchmark do to the page.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { downloadsPath } from "./browsers.js";

export const isFirefox = process.env.BROWSER === "firefox-esr";
export const url = pathToFileURL(process.env.PAGE).href;

/** Waits until all that is shown is of the text as it is now. */
export function settled(page) {
  return page.waitForFunction(() => !document.querySelector("[aria-busy=true], .notice.working"));
}

export function newContext(browser, options = {}) {
  return browser.newContext({ locale: "en-GB", viewport: { width: 1366, height: 768 }, ...options });
}

export async function newTab(context) {
  const page = await context.newPage();
  await page.goto(url);
  await settled(page);
  return page;
}

/** Chooses files in the Open dialog. The page is marked as working until it has read them and says so itself. */
export async function openFiles(page, ...paths) {
  await page.evaluate(() => (document.querySelector("#notices .notice").className = "notice working"));
  await page.locator("#files").setInputFiles(paths);
  await settled(page);
}

/** Clicks, and returns the file that it brings. */
export async function downloaded(page, locator) {
  if (!isFirefox) {
    const [download] = await Promise.all([page.waitForEvent("download"), locator.click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
  // Firefox does not report a download that the page itself made, but it saves it.
  await locator.click();
  for (let tries = 0; tries < 600; ++tries) {
    await page.waitForTimeout(50);
    const [name, ...others] = readdirSync(downloadsPath);
    if (!name || name.endsWith(".part") || others.length > 0) continue;
    const bytes = readFileSync(`${downloadsPath}/${name}`);
    if (bytes.length === 0) continue;
    rmSync(`${downloadsPath}/${name}`);
    return { name, bytes };
  }
  throw new Error("Nothing was downloaded");
}

export async function fromMenu(page, name) {
  await page.locator("#download summary").click();
  return downloaded(page, page.locator("#download").getByRole("button", { name, exact: true }));
}

/** Puts the cursor at the end of a line, by keyboard. */
export async function goToLine(page, number) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+Home");
  while (Number(await page.locator(".cm-lineNumbers .cm-activeLineGutter").textContent()) < number)
    await page.keyboard.press("ArrowDown");
  await page.keyboard.press("End");
}

export async function type(page, text) {
  await page.keyboard.type(text);
  await settled(page);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settled(page);
}

export async function choose(page, list, value) {
  await page.locator(`#${list}`).selectOption(value);
  await settled(page);
}

export async function chooseLastDraft(page) {
  await choose(page, "strategy", { index: (await page.locator("#strategy option").count()) - 1 });
}

export async function click(page, name) {
  await page.getByRole("button", { name, exact: true }).first().click();
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}
