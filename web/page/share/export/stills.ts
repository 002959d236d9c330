import { openReadableCanvas, pngOf } from '../../ui/canvas.js';
import { openFigure, type Scene } from './figure.js';
import { paint } from './paint.js';

/** Sharp on a dense screen, and on a slide. */
const PNG_DENSITY = 3;

async function drawStill(scene: Scene): Promise<{ svg: Blob; width: number; height: number }> {
  const figure = await openFigure(scene, false);
  const svg = figure.draw({ at: scene.step });
  figure.close();
  return { svg, width: figure.width, height: figure.height };
}

export async function makeSvg(scene: Scene): Promise<Blob> {
  return (await drawStill(scene)).svg;
}

export async function makePng(scene: Scene): Promise<Blob> {
  const { svg, width, height } = await drawStill(scene);
  const context = openReadableCanvas(PNG_DENSITY * width, PNG_DENSITY * height);
  await paint(context, svg);
  return pngOf(context);
}
