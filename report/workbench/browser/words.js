// The page's language, and its sentences as elements.
import { about } from "built:data";
import { findAll, make } from "../../page/board.js";
import { say, useLabels } from "../../page/data.js";

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * What is in backticks becomes code. All of it stays text.
 * @param {string} sentence
 */
export function prose(sentence) {
  const parts = sentence.split("`");
  return parts.length % 2 === 0 ? [sentence] : parts.map((part, at) => (at % 2 ? make("code", {}, part) : part));
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export function button(label, onclick) {
  return make("button", { type: "button", onclick }, label);
}

export function browserLanguage() {
  return navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in about.labels) ?? "en";
}

/** @param {string} language */
export function speak(language) {
  document.documentElement.lang = language;
  useLabels(about.labels[language]);
  for (const element of findAll(document, "[data-say]")) element.textContent = say(element.dataset.say ?? "");
  for (const element of findAll(document, "[data-label]")) element.ariaLabel = say(element.dataset.label ?? "");
  for (const element of findAll(document, "[data-title]")) element.title = say(element.dataset.title ?? "");
}
