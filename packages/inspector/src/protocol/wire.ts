// Calls and their results travel as JSON, with files in base64.

/** Well below the most arguments that a call can have. */
const CHUNK = 0x4000

export function encode(message: unknown): string {
  return JSON.stringify(message, (_, value) => (value instanceof Uint8Array ? { $bytes: toBase64(value) } : value))
}

export function decode(text: string): unknown {
  return JSON.parse(text, (_, value) => (typeof value?.$bytes === 'string' ? fromBase64(value.$bytes) : value))
}

function toBase64(bytes: Uint8Array): string {
  let binary = ''
  for (let at = 0; at < bytes.length; at += CHUNK) binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK))
  return btoa(binary)
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text)
  const bytes = new Uint8Array(binary.length)
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i)
  return bytes
}
