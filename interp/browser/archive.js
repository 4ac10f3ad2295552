// Reads the files that `parlor export` has put into the page. cli/export/archive.h describes their form.

/**
 * @param {string} base64
 * @returns {Promise<Files>}
 */
export async function readArchive(base64) {
  const packed = await (await fetch(`data:;base64,${base64}`)).blob();
  const plain = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(plain).arrayBuffer());
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Record<string, number>} */
  const lengths = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  // Each is a copy, or sending one to a Worker would send them all.
  return new Map(Object.entries(lengths).map(([path, length]) => [path, bytes.slice(at, (at += length))]));
}

/**
 * An address for one of the parts that scripts/browser has built.
 * @param {Files} files
 * @param {string} name
 * @param {string} type
 */
export function partUrl(files, name, type) {
  const bytes = files.get(`/parlor/browser/${name}`);
  return bytes && URL.createObjectURL(new Blob([bytes], { type }));
}
