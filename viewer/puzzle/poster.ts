import type { Painter } from "../shared/canvas.tsx";

export const paintPoster: Painter = () => {};
