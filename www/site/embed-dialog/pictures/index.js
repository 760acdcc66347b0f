// Picture files: a figure's present as SVG or PNG, or a range of its steps as a GIF.

/** @import { Scene } from "../../../figure/drawing/scene.js" */
/** @import { Figure } from "../../../figure/element/figure.js" */
/** @import { EmbedWords } from "../../../locales/en/embed.js" */
/** @import { Design, Sizes } from "./sheet.js" */
import { nextTask } from "../../../figure/common/next-task.js";
import { sceneOf } from "../scene.js";
import { framesOf } from "./frames.js";
import { Gif } from "./gif.js";
import { asElement } from "./shapes.js";
import { blocksOf, sheet } from "./sheet.js";

/** @typedef {"svg" | "png" | "gif"} Format */

/**
 * @typedef {object} Job
 * @property {Design} design
 * @property {import("./frames.js").Pace} pace
 * @property {AbortSignal} signal
 * @property {(done: number, total: number) => void} onProgress
 * @property {EmbedWords} say
 */

/** Pixels for each pixel of the picture. A GIF has fewer, to stay small enough to upload. */
const SCALE = { png: 2, gif: 1.15 };
/** In milliseconds. Browsers slow down a GIF that asks for less than the shortest. */
const DELAY = { shortest: 20, atTheEnd: 1500 };

/** @type {(scene: Scene, design: Design, sizes?: Sizes) => SVGElement} */
export const pictureOf = (scene, design, sizes) =>
  asElement(sheet(scene, design, sizes), design.theme);

const sourceOf = (/** @type {SVGElement} */ svg) => new XMLSerializer().serializeToString(svg);

/**
 * Uses a figure's present, once all that this asks about it has been worked out.
 * @type {<T>(figure: Figure, job: Job, use: (scene: Scene) => T) => Promise<T>}
 */
async function withWhole(figure, { signal }, use) {
  for (;;) {
    await nextTask();
    signal.throwIfAborted();
    let isWhole = true;
    const { scene, faults } = sceneOf(figure, () => {
      isWhole = false;
    });
    if (!scene || faults.length) throw new Error(faults[0]);
    const { journey } = scene.playback;
    if (journey) await figure.seek(journey.target ?? scene.playback.position);
    else {
      const result = use(scene);
      if (isWhole) return result;
    }
  }
}

/** @type {(svg: SVGElement, scale: number) => Promise<HTMLCanvasElement>} */
async function rasterise(svg, scale) {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error("this page may not load data: images"));
    image.src = `data:image/svg+xml,${encodeURIComponent(sourceOf(svg))}`;
  });
  const [width, height] = ["width", "height"].map((it) =>
    Math.round(Number(svg.getAttribute(it)) * scale),
  );
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, width, height);
  return canvas;
}

/** @type {(format: "svg" | "png", figure: Figure, job: Job) => Promise<Blob>} */
export async function makeStill(format, figure, job) {
  await figure.ready;
  const svg = await withWhole(figure, job, (scene) => pictureOf(scene, job.design));
  if (format === "svg") return new Blob([sourceOf(svg)], { type: "image/svg+xml" });
  const canvas = await rasterise(svg, SCALE.png);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no PNG encoder")))),
  );
}

/**
 * @param {Figure} figure one that is in no page, and that this may move
 * @param {{ position: number, until: number | null }} moment
 * @param {Job} job
 */
export async function makeGif(figure, moment, job) {
  const { design, signal, onProgress } = job;
  signal.addEventListener("abort", () => figure.pause());
  /** @type {<T>(step: number, use: (scene: Scene) => T) => Promise<T>} */
  const at = async (step, use) => {
    await figure.seek(step);
    return withWhole(figure, job, use);
  };

  const steps = await framesOf(figure, moment, job);
  /** @type {Sizes} */
  const sizes = {};
  for (const step of steps) {
    for (const [name, block] of Object.entries(await at(step, (it) => blocksOf(it, design)))) {
      const { width = 0, height = 0 } = sizes[name] ?? {};
      sizes[name] = { width: Math.max(width, block.width), height: Math.max(height, block.height) };
    }
  }
  const delay = Math.max(1000 / Reflect.get(figure, "speed") || 0, DELAY.shortest);
  const gif = new Gif();
  for (const [index, step] of steps.entries()) {
    signal.throwIfAborted();
    onProgress(index, steps.length);
    const svg = await at(step, (scene) => pictureOf(scene, design, sizes));
    gif.add(
      await rasterise(svg, SCALE.gif),
      step === steps.at(-1) ? delay + DELAY.atTheEnd : delay,
    );
  }
  return gif.finish();
}
