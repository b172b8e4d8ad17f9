// Given to `node -e`. The runner's modules come as the first line of input.
"use strict";
{
  const input = require("readline").createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  input.next().then(({ value }) => {
    /** @type {Map<string, string>} */
    const texts = new Map(JSON.parse(value));
    /** @type {Map<string, {exports: any}>} */
    const loaded = new Map();
    /** @param {string} path */
    const load = (path) => {
      const text = texts.get(path.slice("./".length));
      if (text === undefined) return require(path);
      const module = loaded.get(path) ?? { exports: {} };
      if (!loaded.has(path)) new Function("module", "require", text)(module, load);
      loaded.set(path, module);
      return module.exports;
    };
    return load("./runner").serve(input);
  });
}
