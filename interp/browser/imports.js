// The C functions that JavaScript provides, as a library for Emscripten's linker.
/* global mergeInto, LibraryManager, Module, HEAPU8, HEAPU32, _malloc */

mergeInto(LibraryManager.library, {
  /** @type {(bytes: number, length: number, packedLength: number) => number} */
  compress_bytes: function (bytes, length, packedLength) {
    const packed = Module.compress(HEAPU8.subarray(bytes, bytes + length));
    const copy = _malloc(packed.length);
    if (copy) HEAPU8.set(packed, copy);
    HEAPU32[packedLength >> 2] = packed.length;
    return copy;
  },
});
