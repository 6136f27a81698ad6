// How a text is shown: as Markdown, as indented JSON, or as it is.
import { applyEdits, format } from "jsonc-parser";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { directed, make } from "./dom.ts";

export const plainText = (text: string): HTMLElement => directed(make("div", "text plain", text));

/** The text is indented without being parsed, so that a long integer stays exact and a cut-off text still shows. */
export const jsonText = (text: string): HTMLElement =>
  make("div", "text json", applyEdits(text, format(text, undefined, { tabSize: 2, insertSpaces: true, eol: "\n" })));

function isJson(text: string): boolean {
  try {
    return /^\s*[[{]/.test(text) && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

function markdownText(text: string): HTMLElement {
  // micromark escapes raw HTML and drops `javascript:` links. What is in a template loads nothing.
  const template = make("template", "");
  template.innerHTML = micromark(text, { extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  const { content } = template;
  for (const image of content.querySelectorAll("img"))
    image.replaceWith(make("span", "soft", `[image: ${`${image.alt} ${image.getAttribute("src")}`.trim()}]`));
  for (const link of content.querySelectorAll("a")) {
    const address = link.getAttribute("href") ?? "";
    // Any other address would lead to a file beside the report, or change the page's own URL.
    if (/^(?:https?|mailto):/i.test(address))
      Object.assign(link, { target: "_blank", rel: "noreferrer", title: address });
    else link.replaceWith(...link.childNodes);
  }
  for (const block of content.querySelectorAll<HTMLElement>("p, ul, ol, blockquote, table, h1, h2, h3, h4, h5, h6"))
    directed(block);
  return make("div", "text markdown", content);
}

export const replyText = (text: string): HTMLElement => (isJson(text) ? jsonText(text.trim()) : markdownText(text));
