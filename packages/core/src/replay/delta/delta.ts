import { fail } from '../../errors/core-error'
import { corrupt, sameBytes } from '../../format/bytes'
import { checksumBytes, checksumOf, seal, unseal } from '../../format/envelope'
import { readSnapshot, writeSnapshot } from '../../format/snapshot-file'
import { applyEdits } from './edits'
import { SectionEdits } from './section-edits'

const [GONE, SAME, EDITED] = [0, 1, 2]

/**
 * What changed from one snapshot to another, in far fewer bytes when little did.
 *
 * @example
 * ```ts
 * const next = world.snapshot()
 * socket.send(createDelta(last, next))
 * last = next
 * ```
 */
export function createDelta(base: Uint8Array | ArrayBuffer, next: Uint8Array | ArrayBuffer): Uint8Array<ArrayBuffer> {
  const from = readSnapshot(base)
  const to = readSnapshot(next)
  const edits = new SectionEdits(from, to)
  return seal('delta', (out) => {
    out.raw(checksumBytes(base))
    out.raw(checksumBytes(next))
    for (const [key, bytes] of from) {
      const after = to.get(key)
      const change = !after ? GONE : sameBytes(bytes, after) ? SAME : EDITED
      out.uint(change)
      if (change === EDITED) out.block(edits.of(key))
    }
    for (const [key, bytes] of to) {
      if (from.has(key)) continue
      out.text(key)
      out.block(bytes)
    }
  })
}

/**
 * Rebuilds, byte for byte, the snapshot that a delta leads to. Any base but the one that it was made from is refused.
 *
 * @example
 * ```ts
 * last = applyDelta(last, received)
 * world.restore(last)
 * ```
 */
export function applyDelta(base: Uint8Array | ArrayBuffer, delta: Uint8Array | ArrayBuffer): Uint8Array<ArrayBuffer> {
  const input = unseal('delta', delta)
  const image = readSnapshot(base)
  if (!sameBytes(input.raw(8), checksumBytes(base))) {
    fail(
      'wrong-base',
      `This delta was not made from the snapshot with hash ${checksumOf(base)}. Apply deltas in order, or start again from a full snapshot.`,
    )
  }
  const promised = input.raw(8)
  for (const [key, bytes] of image) {
    const change = input.uint()
    if (change === GONE) image.delete(key)
    else if (change !== SAME) image.set(key, applyEdits(bytes, input.block()))
  }
  while (input.remaining > 0) image.set(input.text(), input.block())
  const next = writeSnapshot(image)
  if (!sameBytes(promised, checksumBytes(next))) corrupt('the delta does not lead to the snapshot that it names')
  return next
}
