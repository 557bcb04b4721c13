import { paintPicture, type PictureName } from "../../lib/puzzle/pictures/paint.ts";

self.onmessage = ({ data: [name, width] }: MessageEvent<[PictureName, number]>) => {
  const picture = paintPicture(name, { width });
  postMessage(picture, { transfer: [picture.data.buffer] });
};
