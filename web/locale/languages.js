// The languages that there are tables for, and which of them serves a reader.

/** Each in its own words. All but English have a file in translations/. @type {Record<string, string>} */
export const LANGUAGES = { en: 'English', de: 'Deutsch', es: 'Español', zh: '简体中文' };

/**
 * The table for a language tag, if there is one, and the locale for its numbers.
 * @param {string} tag As people write it, so perhaps "de_AT", or not a tag at all.
 * @returns {{ language?: string, locale: string }}
 */
export function resolveTag(tag) {
  try {
    const given = new Intl.Locale(tag.trim().replaceAll('_', '-'));
    const { language, baseName } = given;
    // A table is in its language's usual script, so Traditional Chinese has none.
    const [script, usual] = [given, new Intl.Locale(language)].map((one) => one.maximize().script);
    // Intl would take the browser's own for a locale that it does not know.
    const [locale = 'en'] = Intl.NumberFormat.supportedLocalesOf(baseName);
    return Object.hasOwn(LANGUAGES, language) && script === usual
      ? { language, locale }
      : { locale };
  } catch {
    return { locale: 'en' };
  }
}
