import { spawnSync } from "node:child_process";

/** Runs the program under test, which may find errors but must not fail. */
export function tateti(...words) {
  const { status, stdout, stderr } = spawnSync(process.env.TATETI, words, { encoding: "utf8" });
  if (status !== 0 && status !== 1) throw new Error(stderr);
  return stdout;
}

export const bundled = (name) => `${process.env.STRATEGIES}/${name}`;
