// Reading the project's Markdown.
import { readFileSync } from 'node:fs';

/** The fragment that GitHub gives a heading. */
export const anchorOf = (title) =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-');

/** A page without its fenced code. */
export const proseOf = (url) => readFileSync(url, 'utf8').replace(/^(`{3,})[^]*?^\1$/gm, '');

/** The prose from each heading to the next, by the heading's `#fragment`. */
export const sectionsOf = (url) =>
  new Map(
    proseOf(url)
      .split(/^#+ /m)
      .slice(1)
      .map((text) => [`#${anchorOf(text.split('\n', 1)[0])}`, text]),
  );

/** The relative links and images of a page. */
export const linksIn = (page) =>
  [...proseOf(page).matchAll(/\[([^\]]*)\]\((?!https?:)([^)\s]+)(?: "([^"]*)")?\)/g)].map(
    ([written, text, target, title = '']) => {
      const url = new URL(target, page);
      return { written, text, title, url, fragment: decodeURIComponent(url.hash) };
    },
  );
