// Given a canvas, a browser's encoder makes full-range video, which washes out in a player that
// ignores the tag. Given these planes, it makes what `stickstage render` does.

export const BT709: VideoColorSpaceInit = {
  primaries: "bt709",
  transfer: "bt709",
  matrix: "bt709",
  fullRange: false,
};

// BT.709 in limited range, with 16 bits after the point.
const LUMA = [11966, 40254, 4064] as const;
const BLUE = [-6596, -22188, 28784] as const;
const RED = [28784, -26145, -2639] as const;

/** Fills `planes` as I420: brightness, then two colour differences for each square of four pixels. */
export function toPlanes({ width, height, data }: ImageData, planes: Uint8Array): void {
  const area = width * height;
  const [fromRed, fromGreen, fromBlue] = LUMA;
  for (let i = 0, at = 0; i < area; i++, at += 4) {
    const luma = fromRed * data[at]! + fromGreen * data[at + 1]! + fromBlue * data[at + 2]!;
    planes[i] = 16 + ((luma + 0x8000) >> 16);
  }
  const row = 4 * width;
  const sum = (at: number) => data[at]! + data[at + 4]! + data[at + row]! + data[at + row + 4]!;
  for (let y = 0, i = area; y < height; y += 2) {
    for (let at = y * row; at < (y + 1) * row; at += 8, i++) {
      const red = sum(at);
      const green = sum(at + 1);
      const blue = sum(at + 2);
      planes[i] = 128 + ((BLUE[0] * red + BLUE[1] * green + BLUE[2] * blue + 0x20000) >> 18);
      planes[i + area / 4] =
        128 + ((RED[0] * red + RED[1] * green + RED[2] * blue + 0x20000) >> 18);
    }
  }
}
