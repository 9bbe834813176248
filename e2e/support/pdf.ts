/** A PDF with a page of each grey, from 0 for black to 1 for white. */
export function greyPages(...greys: number[]): Buffer {
  const pages = greys.flatMap((grey, index) => {
    const drawing = `${grey} g 0 0 200 300 re f`;
    return [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 200 300] /Contents ${4 + 2 * index} 0 R >>`,
      `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
    ];
  });
  const kids = greys.map((_, index) => `${3 + 2 * index} 0 R`).join(" ");
  const tree = ["<< /Type /Catalog /Pages 2 0 R >>", `<< /Type /Pages /Kids [${kids}] /Count ${greys.length} >>`];
  const objects = [...tree, ...pages].map((body, index) => `${index + 1} 0 obj\n${body}\nendobj\n`);
  return Buffer.from(`%PDF-1.4\n${objects.join("")}trailer\n<< /Root 1 0 R >>\n%%EOF`);
}
