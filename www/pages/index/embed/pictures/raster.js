import { asSvg } from "./trace.js";

/**
 * Paints a tracing on a new canvas.
 * @param {import("./trace.js").Tracing} tracing
 * @param {number} scale
 */
export async function rasterise(tracing, scale) {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error("this page may not load data: images"));
    image.src = `data:image/svg+xml,${encodeURIComponent(asSvg(tracing))}`;
  });
  const [width, height] = [tracing.width, tracing.height].map((it) => Math.round(it * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, width, height);
  return canvas;
}
