/** Fills the canvas with an SVG file. */
export async function paint(context: CanvasRenderingContext2D, svg: Blob): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
