import { spawnSync } from "node:child_process";

/** Runs the program under test, which may find errors but must not fail. Reaching a limit that was asked for is no failure. */
export function tateti(...words) {
  const { status, stdout, stderr } = spawnSync(process.env.TATETI, words, { encoding: "utf8" });
  if (![0, 1, words.includes("--limit") ? 2 : 0].includes(status)) throw new Error(stderr);
  return stdout;
}

export const bundled = (name) => `${process.env.STRATEGIES}/${name}`;
