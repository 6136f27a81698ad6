import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";

/** GitHub Flavored Markdown as HTML. Raw HTML is let through, so that a test sees whatever got in. */
export function renderMarkdown(markdown: string): string {
  return micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
}

/** The name of each element that the HTML opens or closes, in order. */
export function tagsIn(html: string): string[] {
  return [...html.matchAll(/<(\/?[a-z][a-z\d]*|[!?])/gi)].map(([, name]) => name);
}

const NAMED: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"' };

/** What a reader sees. */
export function textIn(html: string): string {
  return html
    .replaceAll("<br>", "\n")
    .replace(/<\/?[a-z!][^>]*>/gi, "")
    .replace(/&(?:#(\d+)|(lt|gt|amp|quot));/g, (_, code, name) => NAMED[name] ?? String.fromCodePoint(Number(code)));
}
