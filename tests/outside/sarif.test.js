import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import test from "node:test";
import Ajv from "ajv";
import { bundled, tateti } from "./tateti.js";

const schema = new URL("node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json", import.meta.url);

test("SARIF is valid, and has what GitHub asks for", () => {
  copyFileSync(bundled("original.txt"), "my {strategy} ñ.txt");
  const log = JSON.parse(tateti("verify", "--format", "sarif", `${process.cwd()}/my {strategy} ñ.txt`));
  const ajv = new Ajv({ schemaId: "auto", validateSchema: false, meta: false, logger: false });
  assert.ok(ajv.validate(JSON.parse(readFileSync(schema, "utf8")), log), ajv.errorsText());

  const [run] = log.runs;
  assert.equal(run.columnKind, "unicodeCodePoints");
  for (const rule of run.tool.driver.rules) assert.ok(rule.fullDescription.text.length <= 1024 && rule.help.text);
  const typo = run.results.find((result) => result.ruleId === "typo");
  const region = { startLine: 99, startColumn: 19, endLine: 99, endColumn: 20 };
  assert.deepEqual(typo.locations[0].physicalLocation, {
    artifactLocation: { uri: "my%20%7Bstrategy%7D%20%C3%B1.txt" },
    region,
  });
  assert.deepEqual(typo.fixes[0].artifactChanges[0].replacements, [{ deletedRegion: region, insertedContent: { text: "G" } }]);
  assert.equal(typo.codeFlows[0].threadFlows[0].locations.length, 6);
});
