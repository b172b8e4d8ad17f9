import { execSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
// From version 1.65 on, Playwright asks Firefox for more than Debian's can do.
import { chromium, firefox } from "playwright-core";

export const downloadsPath = resolve("downloads");

/** Starts the system's "chromium" or "firefox-esr". */
export function launch(name) {
  const executablePath = execSync(`command -v ${name}`, { encoding: "utf8" }).trim();
  mkdirSync(downloadsPath, { recursive: true });
  if (name === "firefox-esr") return firefox.launch({ executablePath, channel: "moz-firefox", downloadsPath });
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath, args });
}
