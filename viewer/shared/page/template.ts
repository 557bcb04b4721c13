/** The id of the element of `index.html` that the build fills. */
export const SCRIPT_ID = "viewer-script";

/** The HTML of a plain viewer, from the text of `index.html` and the script that holds the rest. */
export function fillTemplate(template: string, script: string): string {
  return template.replace(`<script id="${SCRIPT_ID}">`, (tag) => tag + script);
}
