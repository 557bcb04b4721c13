import type { JSX } from "preact";
import type { PageProps } from "../shared/address.ts";

export function Page(_props: PageProps): JSX.Element {
  return <h1>blunder</h1>;
}
