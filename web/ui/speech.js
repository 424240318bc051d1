// The browser's own voice, in this page's language.

import { language, locale } from "../lib/words.js";

const LONGEST = 20_000; // milliseconds

export const canSpeak = "speechSynthesis" in window;

/**
 * After whatever is being said. It is over when the promise is kept.
 * @param {string} text
 */
export function speak(text) {
  const said = new SpeechSynthesisUtterance(text);
  said.lang = locale;
  // Any other voice would send the words to its maker, and need the internet.
  const own = speechSynthesis.getVoices().find((it) => it.localService && it.lang.startsWith(language));
  if (own) said.voice = own;
  speechSynthesis.speak(said);
  return new Promise((over) => {
    said.onend = said.onerror = over;
    setTimeout(over, LONGEST); // a browser does not always say so
  });
}

export const hush = () => speechSynthesis.cancel();
