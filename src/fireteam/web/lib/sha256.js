/** SHA-256 (FIPS 180-4) and its HMAC (RFC 2104). Browsers offer theirs only to pages with TLS. */

const BLOCK = 64;

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number += 1)
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);

/** @type {(root: number) => number} The first 32 bits after the point. */
const fraction = (root) => Math.floor((root % 1) * 2 ** 32);
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @type {(word: number, bits: number) => number} */
const rotated = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @type {(first: Uint8Array, second: Uint8Array) => Uint8Array} */
const joined = (first, second) => Uint8Array.from([...first, ...second]);

/** @type {(message: Uint8Array) => DataView} With its end mark and length, in whole blocks. */
function padded(message) {
  const bytes = new Uint8Array(Math.ceil((message.length + 9) / BLOCK) * BLOCK);
  bytes.set(message);
  bytes[message.length] = 0x80;
  const view = new DataView(bytes.buffer);
  view.setBigUint64(bytes.length - 8, BigInt(message.length * 8));
  return view;
}

/** @type {(message: Uint8Array) => Uint8Array} */
export function sha256(message) {
  const input = padded(message);
  const state = Uint32Array.from(START);
  const words = new Uint32Array(64);
  for (let offset = 0; offset < input.byteLength; offset += BLOCK) {
    for (let i = 0; i < 16; i += 1) words[i] = input.getUint32(offset + 4 * i);
    for (let i = 16; i < 64; i += 1) {
      const [far, near] = [words[i - 15], words[i - 2]];
      const farMixed = rotated(far, 7) ^ rotated(far, 18) ^ (far >>> 3);
      const nearMixed = rotated(near, 17) ^ rotated(near, 19) ^ (near >>> 10);
      words[i] = words[i - 16] + farMixed + words[i - 7] + nearMixed;
    }
    let [a, b, c, d, e, f, g, h] = state;
    for (let i = 0; i < 64; i += 1) {
      const choice = (e & f) ^ (~e & g);
      const majority = (a & b) ^ (a & c) ^ (b & c);
      const first = h + (rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25)) + choice;
      const fed = first + ROUNDS[i] + words[i];
      const second = (rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22)) + majority;
      [a, b, c, d, e, f, g, h] = [(fed + second) | 0, a, b, c, (d + fed) | 0, e, f, g];
    }
    for (const [i, word] of [a, b, c, d, e, f, g, h].entries()) state[i] += word;
  }
  const digest = new DataView(new ArrayBuffer(32));
  for (const [i, word] of state.entries()) digest.setUint32(4 * i, word);
  return new Uint8Array(digest.buffer);
}

/** @type {(key: Uint8Array, message: Uint8Array) => Uint8Array} */
export function hmacSha256(key, message) {
  const block = new Uint8Array(BLOCK);
  block.set(key.length > BLOCK ? sha256(key) : key);
  const masked = (/** @type {number} */ mask) => block.map((byte) => byte ^ mask);
  return sha256(joined(masked(0x5c), sha256(joined(masked(0x36), message))));
}
