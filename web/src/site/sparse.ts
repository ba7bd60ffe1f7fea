/** Half of a started engine's memory is zeros, which take as long to read and check as the rest. */

const PAGE = 16_384;
const LENGTH_BYTES = 4;

function pagesOf(bytes: Uint8Array): Uint8Array[] {
  const length = Math.ceil(bytes.length / PAGE);
  return Array.from({ length }, (_, at) => bytes.subarray(at * PAGE, (at + 1) * PAGE));
}

function isBlank(page: Uint8Array): boolean {
  if (page.length < PAGE) return false;
  const words = new Int32Array(page.buffer, page.byteOffset, PAGE / 4);
  for (let at = 0; at < words.length; at++) if (words[at]) return false;
  return true;
}

/** The length, a byte for each page that says whether it follows, and the pages that do. */
export function withoutZeros(bytes: Uint8Array): ArrayBuffer {
  const pages = pagesOf(bytes);
  const follows = pages.map((page) => Number(!isBlank(page)));
  const kept = pages.filter((_, at) => follows[at]);
  const start = LENGTH_BYTES + pages.length;
  const sparse = new Uint8Array(start + kept.length * PAGE);
  new DataView(sparse.buffer).setUint32(0, bytes.length);
  sparse.set(follows, LENGTH_BYTES);
  for (const [at, page] of kept.entries()) sparse.set(page, start + at * PAGE);
  return sparse.buffer;
}

export function withZeros(sparse: ArrayBuffer): Uint8Array {
  const bytes = new Uint8Array(new DataView(sparse).getUint32(0));
  const pages = pagesOf(bytes);
  const follows = new Uint8Array(sparse, LENGTH_BYTES, pages.length);
  const start = LENGTH_BYTES + pages.length;
  for (const [at, page] of pages.filter((_, each) => follows[each]).entries()) {
    page.set(new Uint8Array(sparse, start + at * PAGE, page.length));
  }
  return bytes;
}
