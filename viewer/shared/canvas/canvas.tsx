import type { ComponentProps, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Theme, useTheme } from "../theme.ts";

/** What a painter draws on. Sizes are in device pixels, `scale` of them to a CSS pixel. */
export interface Surface {
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  readonly theme: Theme;
}

/** Draws on a cleared canvas. */
export type Painter = (context: CanvasRenderingContext2D, surface: Surface) => void;

type Props = Omit<ComponentProps<"canvas">, "ref"> & {
  paint: Painter;
  /** What it shows, for screen readers. Without one it is taken for decoration. */
  label?: string;
};

/** A canvas sized by CSS and crisp on any screen. It repaints on a new `paint`, size or theme. */
export function Canvas({ paint, label, ...rest }: Props): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  const [size, setSize] = useState({ width: 0, height: 0, scale: 1 });

  useLayoutEffect(() => {
    const canvas = ref.current!;
    function measure(): void {
      const scale = devicePixelRatio;
      const width = Math.round(canvas.clientWidth * scale);
      const height = Math.round(canvas.clientHeight * scale);
      setSize((old) =>
        old.width === width && old.height === height ? old : { width, height, scale }
      );
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(canvas);
    // Zooming changes the pixels behind a canvas, though not its CSS size.
    addEventListener("resize", measure);
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, []);

  useLayoutEffect(() => {
    const canvas = ref.current!;
    if (size.width === 0 || size.height === 0) return;
    if (canvas.width !== size.width) canvas.width = size.width;
    if (canvas.height !== size.height) canvas.height = size.height;
    const context = canvas.getContext("2d")!;
    context.reset();
    paint(context, { ...size, theme });
  }, [paint, size, theme]);

  return <canvas ref={ref} role={label ? "img" : undefined} aria-label={label} {...rest} />;
}
