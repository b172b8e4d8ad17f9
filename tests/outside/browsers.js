import { execSync } from "node:child_process";
import { chromium, firefox } from "playwright-core";

/** Starts the system's "chromium" or "firefox-esr". */
export function launch(name) {
  const executablePath = execSync(`command -v ${name}`, { encoding: "utf8" }).trim();
  if (name === "firefox-esr") return firefox.launch({ executablePath, channel: "moz-firefox" });
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath, args });
}
