// Usage: node bundle.js GLUE.js OUTPUT NOTICE... Packs the module, the scripts and the styles into one page.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { startCore } from "./browser/core.js";

/** Small enough to mail. */
const mostBytes = 5_000_000;
/** The page opens on the first. Each has a label in the catalogue. */
const exampleNames = [
  "original.txt",
  "common-list.txt",
  "never-loses.txt",
  "short.txt",
  "by-symmetry.txt",
  "first-player.csv",
];

const [gluePath, output, ...noticePaths] = process.argv.slice(2);
const here = dirname(fileURLToPath(import.meta.url));
const read = (/** @type {string} */ path) => readFileSync(join(here, path), "utf8");

/** The folders of the npm packages that went into the page. */
const packages = new Set();

/**
 * @param {string} entry
 * @param {Record<string, string>} modules The text of each that is imported as `built:NAME`.
 */
async function bundled(entry, modules) {
  /** @type {import("esbuild").Plugin} */
  const supply = {
    name: "built",
    setup(hooks) {
      hooks.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
      hooks.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({ contents: modules[path] }));
    },
  };
  const { outputFiles, metafile } = await build({
    absWorkingDir: here,
    entryPoints: [entry],
    plugins: [supply],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) packages.add(input.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
  return outputFiles[0].text;
}

function notices() {
  const folders = [...packages]
    .filter(Boolean)
    .sort()
    .map((folder) => join(here, folder));
  const licences = folders.flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (/^licen[cs]e/i.test(name) ? join(folder, name) : [])),
  );
  return [...noticePaths, ...licences]
    .map((path) => `${basename(dirname(path))}\n\n${readFileSync(path, "utf8")}`)
    .join("\n\n--------\n\n");
}

const wasm = readFileSync(gluePath.replace(/\.js$/, ".wasm"));
const ask = await startCore(createRequire(here)(gluePath), new WebAssembly.Module(wasm), () => {});
const about = /** @type {import("./browser/messages.js").About} */ (ask({ job: "about" }));
const examples = exampleNames.map((name) => ({ name, text: read(`../../scripted/strategies/${name}`) }));
const workerScript = await bundled("browser/worker.js", { "built:glue": readFileSync(gluePath, "utf8") });
const data = Object.entries({ about, examples, workerScript })
  .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
  .join("\n");
const script = await bundled("browser/main.js", { "built:data": data });

/** @type {Record<string, string>} */
const blanks = {
  version: about.version,
  style: read("../page/style.css") + read("browser/workbench.css"),
  core: gzipSync(wasm, { level: 9 }).toString("base64"),
  script,
  // No other script may run, even if markup were ever to get into the page.
  hash: `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  notices: notices(),
};
const page = read("browser/index.html").replace(/\{\{(\w+)\}\}/g, (_, name) => blanks[name]);
if (Buffer.byteLength(page) > mostBytes) throw new Error(`The page is over its ${mostBytes} bytes`);
writeFileSync(output, page);
