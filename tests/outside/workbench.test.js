// The workbench, used as people do, from an empty start. $BROWSER says in which.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, resolve } from "node:path";
import { spawnSync } from "node:child_process";
import test, { after } from "node:test";
import { launch } from "./browsers.js";
import { bundled, tateti } from "./tateti.js";
import {
  choose,
  chooseLastDraft,
  click,
  downloaded,
  fromMenu,
  goToLine,
  isFirefox,
  newContext,
  newTab,
  openFiles,
  press,
  reload,
  settled,
  type,
  url,
} from "./workbench-page.js";

const { unzipSync, zipSync, strToU8 } = createRequire(new URL("../../report/workbench/", import.meta.url))("fflate");
const chromiumOnly = { skip: isFirefox && "Chromium is enough for this" };
const browser = await launch(process.env.BROWSER);
after(() => browser.close());

/** A first visit. Any error that a tab logs or throws, and anything that it fetches, fails the test. */
async function visit(t, options = {}, script = undefined) {
  const context = await newContext(browser, options);
  const trouble = [];
  context.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  context.on("weberror", (error) => trouble.push(error.error().message));
  context.on("request", (one) => one.url() === url || /^(blob|data):/.test(one.url()) || trouble.push(one.url()));
  context.on("dialog", (dialog) => dialog.accept());
  t.after(async () => {
    await context.close();
    assert.deepEqual(trouble, []);
  });
  if (script) await context.addInitScript(script);
  return newTab(context);
}

const says = (page, tile) => page.locator(`#${tile} .says`).textContent();
const editorText = async (page) => (await fromMenu(page, "The strategy")).bytes.toString();
const original = readFileSync(bundled("original.txt"), "utf8");

function written(name, bytes) {
  writeFileSync(name, bytes);
  return name;
}

test("it opens on the original, checked, in the browser's language", async (t) => {
  assert.ok(statSync(process.env.PAGE).size <= 5_000_000);
  const page = await visit(t, { locale: "es-AR" });
  assert.equal(await page.locator("#file-name").textContent(), "original.txt");
  assert.match(await page.locator("#first").innerText(), /84 partidas: 83 ganadas/);
  await choose(page, "language", "en");
  assert.equal(await says(page, "first"), "Faulty: unfinished");
  assert.match(await page.locator("#findings").innerText(), /It has 6 errors, 5 warnings and 1 note/);
  await choose(page, "strategy", "never-loses.txt");
  assert.equal(await says(page, "second"), "Sound: never loses");
  await choose(page, "game", "tateti");
  assert.match(await says(page, "second"), /^Faulty/);
});

test("a proved fix takes one click, and one key takes it back", async (t) => {
  const page = await visit(t);
  await page.getByRole("link", { name: "line 99" }).first().click();
  assert.equal(await page.locator(".cm-lintRange-error").first().textContent(), "D");
  await page.locator(".finding").first().getByRole("button", { name: "Apply the fix" }).click();
  await settled(page);
  assert.equal(await says(page, "first"), "Sound: always wins");
  assert.equal(await says(page, "edits"), "1 change for the better");
  await press(page, "Control+z");
  assert.equal(await says(page, "edits"), "No edits yet");
  await click(page, "Apply all the safe fixes");
  tateti("fix", bundled("original.txt"), "-o", "fixed.txt");
  assert.equal(await editorText(page), readFileSync("fixed.txt", "utf8"));
});

test("a list is read as it is typed, and the board follows the cursor", async (t) => {
  const page = await visit(t);
  await choose(page, "strategy", "");
  assert.equal(await says(page, "first"), "Not checked");
  await page.locator(".cm-content").focus();
  await type(page, "My strategy:\n1. Win\n2. Block\n3. Take the middle\n4. Any corner\n5. Any side");
  assert.deepEqual(await page.locator(".set-aside").allTextContents(), ["My strategy:"]);
  await click(page, "Check it as tic-tac-toe");
  assert.equal(await says(page, "second"), "Faulty: loses by mistakes");
  assert.match(await editorText(page), /^Rules: tic-tac-toe\nMy strategy:/);
  assert.match(await page.locator(".cm-line").nth(4).locator(".reading").textContent(), /PLAY THE CENTRE/);
  await goToLine(page, 5);
  assert.equal(await page.locator("#cursor .next").textContent(), "E");
  await goToLine(page, 3);
  assert.ok((await page.locator("#cursor .piece").count()) >= 4);
});

test("an edit that breaks a game is told at once, against the opened or the pinned text", async (t) => {
  const page = await visit(t);
  await choose(page, "strategy", "never-loses.txt");
  await goToLine(page, 7);
  await press(page, "Control+Shift+K");
  assert.match(await says(page, "edits"), /for the worse/);
  await page.locator("#edits .says").click();
  const game = page.locator("#changes .difference.error .witness").first();
  await game.press("End");
  assert.ok((await game.locator(".won").count()) > 0);
  await click(page, "Pin");
  assert.match(await page.locator("#edits").textContent(), /Since it was pinned\s*No edits yet/);
  await reload(page);
  await press(page, "Control+z");
  assert.match(await says(page, "edits"), /for the better/);
});

test("a failing game, the branches and a game against it work as in the report", async (t) => {
  const page = await visit(t);
  const witness = page.locator(".finding .witness").first();
  await witness.getByRole("button", { name: "Previous move" }).click();
  assert.equal(await witness.locator(".piece").count(), 5);
  await page.getByRole("tab", { name: "Branches" }).click();
  const branch = page.locator(".branches details details").first();
  await branch.locator("summary").click({ position: { x: 5, y: 10 } });
  await branch.getByText("O: B → X: C").waitFor();
  await page.getByRole("tab", { name: "Play" }).click();
  for (const cell of ["A", "B", "G"]) await page.locator(".choices").getByRole("button", { name: cell }).click();
  assert.match(await page.locator(".following-line").innerText(), /SINO SI RF3 = D/);
  await page.locator("#play").getByRole("link", { name: "Likely typo, line 99" }).click();
  assert.ok(await page.locator(".finding").first().isVisible());
  assert.equal(page.url(), url);
});

test("completing, shortening, the report and the card give what the command line does", async (t) => {
  const page = await visit(t);
  copyFileSync(bundled("original.txt"), "original.txt");
  assert.equal(
    (await fromMenu(page, "The report")).bytes.toString(),
    tateti("verify", "original.txt", "--format", "html"),
  );
  await click(page, "Complete");
  assert.equal(await editorText(page), tateti("complete", "original.txt"));
  assert.match(await says(page, "second"), /^Sound/);

  await choose(page, "strategy", "common-list.txt");
  await click(page, "Shorten");
  const short = tateti("complete", "--short", bundled("common-list.txt"));
  assert.equal(await editorText(page), short);
  const card = await fromMenu(page, "A card to print");
  assert.equal(card.bytes.toString(), tateti("export", written("common-list.txt", short), "--to", "card"));
});

async function assertSameJson(page, paths) {
  for (const path of paths) {
    const command = ["verify", basename(path), "--format", "json"];
    const { stdout } = spawnSync(process.env.TATETI, command, {
      cwd: dirname(path),
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
    if (stdout === "") continue;
    await openFiles(page, path);
    assert.equal((await fromMenu(page, "The report as JSON")).bytes.toString(), stdout, path);
  }
}

const strategiesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.(txt|md|csv|tsv|json|docx|odt|xlsx|ods)$/.test(name) && name !== "baseline.json")
    .map((name) => `${folder}/${name}`);

test("the JSON is the command line's for every bundled strategy", async (t) => {
  const paths = strategiesIn(process.env.STRATEGIES);
  assert.ok(paths.length >= 7);
  for (const path of paths) assert.ok(tateti("verify", path, "--format", "json").startsWith("{"));
  await assertSameJson(await visit(t), paths);
});

const noShared = !existsSync(process.env.SHARED) && "SKIPPED: the shared files are not here";
test("and for the shared ones", { skip: noShared || chromiumOnly.skip }, async (t) => {
  await assertSameJson(await visit(t), strategiesIn(`${process.env.SHARED}/strategies`));
});

test("a file is saved in its own encoding and line ends, also after a reload", async (t) => {
  const page = await visit(t);
  const text = "Reglas: tic-tac-toe\r\n// año\r\n1. Ganar";
  for (const [encoding, mark] of [
    ["latin1", ""],
    ["utf16le", "\uFEFF"],
  ]) {
    await openFiles(page, written("mía.txt", Buffer.from(mark + text, encoding)));
    await goToLine(page, 3);
    await type(page, "\n2. Bloquear");
    await reload(page);
    const { name, bytes } = await fromMenu(page, "The strategy");
    assert.equal(name, "mía.txt");
    assert.deepEqual(bytes, Buffer.from(`${mark}${text}\r\n2. Bloquear`, encoding));
  }
});

test("a document is opened and edited, and a table's question is answered in the options", async (t) => {
  const page = await visit(t);
  const paragraphs = ["Rules: tic-tac-toe", "1. Win", "2. Block"].map((line) => `<text:p>${line}</text:p>`).join("");
  const spaces = ["office", "text"].map((name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`);
  const body = `<office:body><office:text>${paragraphs}</office:text></office:body>`;
  const content = `<office:document-content ${spaces.join(" ")}>${body}</office:document-content>`;
  const parts = { mimetype: strToU8("application/vnd.oasis.opendocument.text"), "content.xml": strToU8(content) };
  await openFiles(page, written("list.odt", zipSync(parts)));
  await goToLine(page, 3);
  await type(page, "\n3. Play anywhere");
  assert.equal(await says(page, "second"), "Faulty: loses by mistakes");
  assert.equal((await fromMenu(page, "The strategy")).name, "list.txt");
  await click(page, "Complete");
  assert.match(await says(page, "edits"), /for the better/);
  assert.match(await page.locator("#strategy").textContent(), /list\.txt.*list\.odt/);

  const rows = readFileSync(bundled("first-player.csv"), "utf8").replace(/,([^,\n]+)$/gm, ",$1,$1");
  await openFiles(page, written("t.csv", rows.replace("move,move", "mine,yours").replace("E,E", "E,A")));
  assert.match(await page.locator("#findings").innerText(), /--column/);
  await click(page, "Options");
  await page.getByLabel("--column").fill("mine");
  await click(page, "Done");
  assert.equal(await says(page, "first"), "Sound: always wins");
});

test("a dropped class gives the summary, the grade sheet and each report", async (t) => {
  const page = await visit(t);
  mkdirSync("class");
  const texts = {
    "ana.txt": original,
    "bot.py": "print(1)",
    "leo.txt": readFileSync(bundled("never-loses.txt"), "utf8"),
  };
  for (const [name, text] of Object.entries(texts)) written(`class/${name}`, text);
  const drop = (files) =>
    page.evaluate((given) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of given) dataTransfer.items.add(new File([text], name));
      const event = new Event("drop", { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { dataTransfer }));
    }, files);
  await click(page, "Options");
  await page.getByLabel("--side").selectOption("first");
  await click(page, "Done");
  await drop(Object.entries(texts));
  await page.locator("#roster tbody tr").first().waitFor();
  assert.deepEqual(await page.locator("#roster .result").allTextContents(), ["✗ faulty", "? not checked", "✓ sound"]);
  assert.match(await page.locator("#roster").innerText(), /tateti verify --program bot\.py/);

  const sheet = await downloaded(page, page.getByRole("button", { name: "Download the grade sheet" }));
  const known = tateti("verify", "class/ana.txt", "class/leo.txt", "--format", "csv").split("\r\n");
  assert.deepEqual(sheet.bytes.toString().split("\r\n").toSpliced(2, 1), known);
  const all = unzipSync((await downloaded(page, page.getByRole("button", { name: "Download all the reports" }))).bytes);
  assert.deepEqual(Object.keys(all), ["index.html", "ana.txt.html", "bot.py.html", "leo.txt.html"]);
  const one = await downloaded(page, page.getByRole("button", { name: "Download the report on leo.txt" }));
  assert.deepEqual(one.bytes, Buffer.from(all["leo.txt.html"]));

  await page.getByRole("link", { name: "leo.txt" }).click();
  await page.locator("#file-name", { hasText: "leo.txt" }).waitFor();
  await choose(page, "game", "achi");
  await click(page, "The class");
  assert.equal(await page.locator("#game").inputValue(), "");
  assert.equal(await page.locator("#roster .result").last().textContent(), "✓ sound");
  await drop(Array.from({ length: 201 }, (_, number) => [`${number}.txt`, "1. Win"]));
  await page.locator("#notices", { hasText: "up to 200 files" }).waitFor();
});

test("a dropped folder is a class", chromiumOnly, async (t) => {
  const page = await visit(t);
  for (const student of ["ana", "leo"]) mkdirSync(`handed-in/${student}`, { recursive: true });
  for (const name of ["ana/mine.txt", "leo/mine.txt", ".DS_Store"]) written(`handed-in/${name}`, original);
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [resolve("handed-in")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: 200, y: 400, data });
  await page.locator("#roster table").waitFor();
  assert.deepEqual(await page.locator("#roster tbody th").allTextContents(), ["ana/mine.txt", "leo/mine.txt"]);
});

const wideGame =
  'name = "wide"\nboard = ["A B C D", "E F G H", "I J K L", "M N O P"]\npieces = 3\nwins = 3\nmoves = "king"\n';

test("a rules file works, and programs and large games point to the command line", async (t) => {
  const page = await visit(t);
  await choose(page, "strategy", "never-loses.txt");
  await openFiles(page, written("mine.toml", tateti("rules", "achi", "--toml").replace('"achi"', '"mine"')));
  await reload(page);
  assert.equal(await page.locator("#game-name").textContent(), "mine");
  await openFiles(page, written("bad.toml", "name = oops"));
  assert.match(await page.locator("#notices .fail").innerText(), /^bad\.toml:1:/);
  await choose(page, "game", "teeko");
  assert.match(await page.locator("#findings").innerText(), /too large a game for this page. The command line/);
  await openFiles(page, bundled("example-bot.py"));
  assert.match(await page.locator("#notices").innerText(), /tateti verify --program example-bot\.py/);
  assert.equal(await page.locator("#file-name").textContent(), "never-loses.txt");
});

test("a slow check shows no verdict, freezes nothing, and is cancelled by the next edit", async (t) => {
  const page = await visit(t);
  await choose(page, "strategy", "never-loses.txt");
  await page.evaluate(() => {
    window.ended = 0;
    const { terminate } = Worker.prototype;
    Worker.prototype.terminate = function () {
      ++window.ended;
      terminate.call(this);
    };
  });
  await page.locator("#files").setInputFiles(written("wide.toml", wideGame));
  await page.locator("#first").getByText("Checking…").waitFor();
  await page.locator("#first .says").waitFor({ state: "hidden" });
  await goToLine(page, 3);
  await page.keyboard.type("// slow");
  await page.waitForFunction(() => window.ended > 0);
  assert.equal(await page.locator(".cm-line").nth(2).textContent(), "// slow");
  await choose(page, "game", "");
  assert.equal(await says(page, "first"), "Sound: never loses");
});

test("nothing typed is lost on a reload, to an example, or in a second tab", async (t) => {
  const one = await visit(t);
  await goToLine(one, 3);
  await one.keyboard.type("// first");
  await reload(one);
  assert.match(await editorText(one), /\/\/ first/);

  const two = await newTab(one.context());
  await goToLine(two, 3);
  await press(two, "Shift+Home");
  await type(two, "// second");
  await reload(two);
  await one.bringToFront();
  await reload(one);
  assert.match(await editorText(one), /\/\/ first/);
  await choose(one, "strategy", "short.txt");
  await two.close();

  const found = [];
  const drafts = one.locator("#strategy optgroup[label='Your drafts'] option");
  for (const id of await drafts.evaluateAll((all) => all.map((option) => option.value))) {
    await choose(one, "strategy", id);
    found.push((await editorText(one)).split("\n")[2]);
  }
  assert.deepEqual(found.sort(), ["// first", "// second"]);
  await click(one, "Discard");
  assert.equal(await drafts.count(), 1);
});

test("nor when another tab discards the draft that this one is writing", async (t) => {
  const one = await visit(t);
  await one.locator(".cm-content").focus();
  await type(one, "// mine");
  await reload(one);
  await click(await newTab(one.context()), "Discard");
  await one.bringToFront();
  await choose(one, "strategy", "short.txt");
  await chooseLastDraft(one);
  assert.match(await editorText(one), /^\/\/ mine/);
});

test("nor when storage is refused", async (t) => {
  const refuse = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  const page = await visit(t, {}, refuse);
  await goToLine(page, 3);
  await type(page, "// kept");
  await page.getByRole("alert").getByText("will not store your draft").waitFor();
  await choose(page, "strategy", "short.txt");
  await reload(page);
  await chooseLastDraft(page);
  assert.match(await editorText(page), /\/\/ kept/);
});

test("nor when a check fails", async (t) => {
  const page = await visit(t);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = postMessage;
      setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
    };
  });
  await goToLine(page, 3);
  await type(page, "#");
  assert.equal(await says(page, "first"), "Not checked");
  assert.match(await page.locator("#findings").innerText(), /Your text is safe/);
  await type(page, "!");
  assert.equal(await says(page, "edits"), "It plays the same");
});

test("users' text stays text", async (t) => {
  const page = await visit(t);
  const markup = "<img src=x onerror=alert(1)><u>";
  const name = `${markup}.txt`;
  await openFiles(page, written(name, `1. Win\n2. Take ${markup}\n3. Block\n4. Play anywhere`));
  await goToLine(page, 2);
  await type(page, "!");
  assert.equal(await page.locator("#file-name").textContent(), name);
  assert.ok((await page.locator("#findings").innerText()).includes(markup));
  await openFiles(page, name, written("b.txt", `Rules: ${markup}\n1. Win`));
  assert.ok((await page.locator("#roster").innerText()).includes(markup));
  assert.equal(await page.locator("img:not(.cm-widgetBuffer), u").count(), 0);
});

test("the keyboard alone reaches every part, and every control has a name", async (t) => {
  const page = await visit(t);
  const reached = [];
  while (!reached.includes("findings-tab")) {
    await page.keyboard.press("Tab");
    reached.push(await page.evaluate(() => document.activeElement.id || document.activeElement.ariaLabel));
    assert.ok(reached.length < 30);
    if (reached.at(-1) !== "The text of the strategy") continue;
    while (!(await page.locator("#cursor .primary").count())) await page.keyboard.press("F8");
    await press(page, "Tab", "Tab", "Enter");
    assert.equal(await says(page, "first"), "Sound: always wins");
  }
  await press(page, "ArrowLeft");
  assert.ok(await page.locator("#play .status").isVisible());
  assert.doesNotMatch(
    await page.locator("body").ariaSnapshot(),
    /- (button|combobox|textbox|tab|link|checkbox)(:| \[|$)/m,
  );
});

test("on a phone, light or dark, nothing is too wide and the verdict stays in view", chromiumOnly, async (t) => {
  const papers = [];
  for (const colorScheme of ["light", "dark"]) {
    const page = await visit(t, { viewport: { width: 340, height: 640 }, colorScheme, locale: "es" });
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
    }
    await page.evaluate(() => scrollTo(0, 1e6));
    assert.equal((await page.locator("#verdicts").boundingBox()).y, 0);
    await page.getByRole("tab").first().click();
    await page.getByRole("link", { name: "línea 99" }).first().click();
    await page.waitForFunction(() => {
      const { x, y } = document.querySelector(".cm-lintRange-error")?.getBoundingClientRect() ?? { x: 0, y: 0 };
      return document.elementFromPoint(x + 2, y + 2)?.matches(".cm-lintRange-error");
    });
    papers.push(await page.locator(".cm-gutters").evaluate((gutter) => getComputedStyle(gutter).backgroundColor));
  }
  assert.notEqual(papers[0], papers[1]);
});
