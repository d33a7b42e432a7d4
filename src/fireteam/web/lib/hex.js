/** Bytes as hex digits. */

/** @param {Uint8Array} bytes */
export const hex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** 64 random bits. */
export const randomHex = () => hex(crypto.getRandomValues(new Uint8Array(8)));
