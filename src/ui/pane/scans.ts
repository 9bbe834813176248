/** A picture or a PDF, drawn page by page. The file is read here, and goes nowhere. */

export interface Scan {
  readonly pages: number;
  /** Pages count from 1. */
  draw(page: number): Promise<HTMLCanvasElement>;
  close(): void;
}

/** Sharp at the closest zoom, and within what a phone allows a canvas. */
const MOST_PIXELS = 12_000_000;

function canvasFor({ width, height }: { width: number; height: number }, largestScale: number) {
  const scale = Math.min(largestScale, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  return { canvas, scale, context: canvas.getContext("2d") as CanvasRenderingContext2D };
}

async function openPicture(file: File): Promise<Scan> {
  const bitmap = await createImageBitmap(file);
  const { canvas, context } = canvasFor(bitmap, 1);
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return { pages: 1, draw: async () => canvas, close() {} };
}

async function openPdf(file: File): Promise<Scan> {
  const [{ getDocument, GlobalWorkerOptions }, worker] = await Promise.all([
    import("pdfjs-dist"),
    import("pdfjs-dist/build/pdf.worker.min.mjs?url"),
  ]);
  GlobalWorkerOptions.workerSrc = worker.default;
  const pdf = await getDocument({ data: await file.arrayBuffer(), isEvalSupported: false }).promise;
  return {
    pages: pdf.numPages,
    async draw(number) {
      const page = await pdf.getPage(number);
      const { canvas, scale, context } = canvasFor(page.getViewport({ scale: 1 }), 4);
      await page.render({ canvasContext: context, viewport: page.getViewport({ scale }) }).promise;
      page.cleanup();
      return canvas;
    },
    close: () => void pdf.destroy(),
  };
}

/** Fails if the file is neither, or is damaged. */
export async function openScan(file: File): Promise<Scan> {
  const isPdf = (await file.slice(0, 1024).text()).includes("%PDF-");
  return isPdf ? openPdf(file) : openPicture(file);
}
