// Whole sentences in the reader's language. The twin of py/aces_up/language.py.
// Call these when drawing, not on import.

/** @typedef {Record<string, string | number>} Values */

const LABELS = ["aria-label", "title", "alt", "placeholder"];

/** Null for English, which waits for nothing. */
let words = window.wordsRequest ? await window.wordsRequest : null;

/** @type {Intl.PluralRules | undefined} */
let pluralRules;

/** The tag of the reader's language. */
export const language = () => words?.tag ?? "en";

/** The tag to give to `Intl`. */
export const locale = () => words?.locale ?? "en-GB";

/** @param {string | number | undefined} value */
function written(value = "") {
  // Small whole numbers are the same in every language, and `Intl` is slow to start.
  const plain =
    typeof value === "string" || (Number.isInteger(value) && value >= 0 && value < 1000);
  return plain ? String(value) : value.toLocaleString(locale());
}

/** @param {string} text @param {Values} values */
const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => written(values[name]));

/** @param {string} message @param {Values} [values] */
export const tr = (message, values = {}) =>
  filled(words?.messages[message]?.[0] ?? message, values);

/**
 * The form that suits `count`, which fills the placeholder of that name.
 * @param {string} singular @param {string} plural @param {number} count @param {Values} [values]
 */
export function trn(singular, plural, count, values = {}) {
  const forms = words?.messages[singular];
  if (!words || !forms) return filled(count === 1 ? singular : plural, { ...values, count });
  pluralRules ??= new Intl.PluralRules(words.locale);
  const form = words.plurals[pluralRules.select(count)] ?? words.plurals.other;
  return filled(forms[form], { ...values, count });
}

/**
 * `tr`, for a word that English uses in more than one sense.
 * @param {string} context @param {string} message @param {Values} [values]
 */
export const trc = (context, message, values = {}) =>
  filled(words?.messages[`${context}\u0004${message}`]?.[0] ?? message, values);

/** Mark a message that is kept in a table, and goes through `tr` when it is shown. @param {string} message */
export const msgid = (message) => message;

/**
 * Something that the build has translated whole.
 * @template T
 * @param {string} name `opening`, or a page of the guide without its `.html`
 * @param {T} english
 */
export const prepared = (name, english) => /** @type {T} */ (words?.prepared[name] ?? english);

/** Each text and label that index.html comes with is a message. */
function pageMessages() {
  const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  /** @type {(Node | null)[]} */
  const nodes = LABELS.flatMap((name) =>
    [...document.querySelectorAll(`[${name}]`)].map((node) => node.getAttributeNode(name)),
  );
  while (texts.nextNode()) nodes.push(texts.currentNode);
  return nodes.flatMap((node) =>
    node?.nodeValue?.trim() && !node.parentElement?.matches("script, style")
      ? { node, english: node.nodeValue }
      : [],
  );
}

const inThePage = pageMessages();

/** Speak another language from now on. @param {typeof words} latest Null for English. */
export function useWords(latest) {
  [words, pluralRules] = [latest, undefined];
  document.documentElement.lang = language();
  for (const { node, english } of inThePage) {
    const [text = english.trim()] = words?.messages[english.trim().replace(/\s+/g, " ")] ?? [];
    node.nodeValue = english.replace(english.trim(), () => text);
  }
}

if (words) useWords(words);
