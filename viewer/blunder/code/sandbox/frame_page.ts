// The page of the hidden frame that pasted code runs in. It starts one worker, and passes messages
// between that and the viewer. Its policy, which the worker inherits, allows no request at all.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** The HTML of a frame whose worker has the script `source`. `about` is HTML for people to read. */
export function framePage(source: string, about = ""): string {
  // The viewer gets its port first, and so knows that the page exists while the rest is arriving.
  return `<!DOCTYPE html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
${about}
<script>
const { port1, port2 } = new MessageChannel();
parent.postMessage("port", "*", [port2]);
</script>
<script>
const source = ${JSON.stringify(source).replaceAll("<", "\\u003c")};
const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
port1.onmessage = ({ data }) => worker.postMessage(data);
worker.onmessage = ({ data }) => port1.postMessage(data);
worker.onerror = ({ message }) => port1.postMessage({ failure: message ?? "it could not start" });
</script>
`;
}
