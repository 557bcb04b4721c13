import type { Picture } from "./picture.ts";

const PAPER = [255, 255, 255];
const SLATE = [38, 42, 54];

/** The picture as it is played: where it is transparent it lies on white or, if it is pale, on slate. */
export function withBackdrop(picture: Picture): Picture {
  const { width, height, data } = picture;
  let alpha = 3;
  while (data[alpha] === 255) alpha += 4;
  if (alpha > data.length) return picture;

  let cover = 0;
  let light = 0;
  for (let i = 0; i < data.length; i += 4) {
    cover += data[i + 3];
    light += data[i + 3] * (data[i] + 2 * data[i + 1] + data[i + 2]) / 4;
  }

  const backdrop = light > 200 * cover ? SLATE : PAPER;
  const flat = new Uint8ClampedArray(data.length).fill(255);
  for (let i = 0; i < data.length; i += 4) {
    for (let channel = 0; channel < 3; channel++) {
      const behind = backdrop[channel];
      flat[i + channel] = behind + (data[i + channel] - behind) * data[i + 3] / 255;
    }
  }
  return { width, height, data: flat };
}
