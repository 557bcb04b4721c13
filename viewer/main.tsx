import { render } from "preact";
import { App } from "./app.tsx";

/** Every style sheet, put here by `build/page.ts` so that it is compressed with the script. */
declare const STYLES: string;

document.head.append(Object.assign(document.createElement("style"), { textContent: STYLES }));
render(<App />, document.getElementById("app")!);
