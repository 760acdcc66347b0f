/**
 * The text of a saved file. PowerShell's `>` writes UTF-16, and Chinese Windows writes GBK.
 * @param {Uint8Array} bytes
 */
export function decode(bytes) {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  for (const encoding of ["utf-8", "gb18030"]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // These bytes are not in that encoding.
    }
  }
  return new TextDecoder("windows-1252").decode(bytes);
}

/**
 * Without a byte-order mark, UTF-16 shows in the zero byte that each ASCII character has.
 * @param {Uint8Array} bytes
 */
function utf16Of(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zeros = [0, 0];
  for (const [index, byte] of bytes.subarray(0, 4096).entries()) {
    if (byte === 0) zeros[index % 2] += 1;
  }
  if (zeros[0] === zeros[1] || bytes.length % 2 === 1) return null;
  return zeros[0] > zeros[1] ? "utf-16be" : "utf-16le";
}
