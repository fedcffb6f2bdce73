// Fetches the game's texts, so that a player downloads only the language that they use.

/** The packer joins each language's files from `assets/text` into one. */
const URLS = { en: "./en.ftl", fr: "./fr.ftl", de: "./de.ftl" };
/** @type {Map<string, string>} */
const fetched = new Map();

/**
 * Fetches the texts of a language, or else the English ones if the game lacks it.
 * @param {string} language
 */
export async function fetchTranslation(language) {
  const [tag, url] = Object.entries(URLS).find(([tag]) => language.startsWith(tag)) ?? ["en", URLS.en];
  if (fetched.has(tag)) return;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  fetched.set(tag, await response.text());
}

/**
 * Returns a language's texts once they have arrived.
 * @param {string} tag
 */
export const translation = (tag) => fetched.get(tag);
