// The page's wording for scripts: the catalogue `scripts`, in the reader's language.

const words = JSON.parse(document.getElementById("words").textContent);

export const speaking = (entries) => (key, values = {}) => entries[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

export const t = speaking(words);

export const locale = navigator.languages.find((one) => one.startsWith(document.documentElement.lang))
  ?? document.documentElement.lang;

const pointsFormat = new Intl.NumberFormat(locale, { maximumFractionDigits: 2, useGrouping: false });

export const showPoints = (points) => pointsFormat.format(points);

/** As the gateway reads them: 7.5, 7,5 or 15/2. Anything else counts as 0. */
export function readPoints(text) {
  const [above, below = 1] = text.replace(",", ".").split("/");
  return above / below || 0;
}
