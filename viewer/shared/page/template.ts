/** The ids of the elements of `index.html` that the build fills. */
export const STYLES_ID = "viewer-styles", SCRIPT_ID = "viewer-script";

/** The HTML of a plain viewer, from the text of `index.html`. */
export function fillTemplate(
  template: string,
  { styles, script }: { styles: string; script: string },
): string {
  return template
    .replace(`<style id="${STYLES_ID}">`, (tag) => tag + styles)
    .replace(`<script id="${SCRIPT_ID}">`, (tag) => tag + script);
}
