import type { ReplayAccess } from '../../api/replay-access'
import { corrupt } from '../../format/bytes'
import { decodeData, encodeData } from '../../format/data'
import { checksumOf, seal, unseal } from '../../format/envelope'
import { readInputs, type SavedInput } from '../../format/sections'
import { writeSnapshot } from '../../format/snapshot-file'
import { withoutPendingInputs } from '../common/images'

/** What a replay file holds. The maps are keyed by tick. */
export interface Recording {
  snapshot: Uint8Array
  lastTick: number
  /** The step, at each tick where it changed. */
  steps: Map<number, number>
  inputs: Map<number, readonly SavedInput[]>
  /** The hash when `world.tick` reached the key. */
  hashes: Map<number, string>
}

export function recordedSnapshot(access: ReplayAccess): Uint8Array<ArrayBuffer> {
  return writeSnapshot(withoutPendingInputs(access.capture().image))
}

export function recordedHash(access: ReplayAccess): string {
  return checksumOf(recordedSnapshot(access))
}

export function writeReplay({ snapshot, lastTick, steps, inputs, hashes }: Recording): Uint8Array<ArrayBuffer> {
  return seal('replay', (out) => out.raw(encodeData([snapshot, lastTick, steps, inputs, hashes])))
}

export function readReplay(file: Uint8Array): Recording {
  const input = unseal('replay', file)
  const data = decodeData(input.raw(input.remaining))
  const [snapshot, lastTick, steps, inputs, hashes] = Array.isArray(data) ? data : []
  if (!(snapshot instanceof Uint8Array) || !Number.isSafeInteger(lastTick)) corrupt('the replay has no start or no end')
  return {
    snapshot,
    lastTick,
    steps: byTick(steps, (stepMs) => Number.isFinite(stepMs) && (stepMs as number) > 0),
    inputs: byTick(inputs, readInputs),
    hashes: byTick(hashes, (hash) => typeof hash === 'string'),
  }
}

function byTick<T>(data: unknown, valid: (value: unknown) => unknown): Map<number, T> {
  if (!(data instanceof Map)) corrupt('the replay lacks its steps, inputs or hashes')
  let last = -1
  for (const [tick, value] of data) {
    if (!Number.isSafeInteger(tick) || tick <= last || !valid(value)) corrupt('an entry of the replay is malformed')
    last = tick
  }
  return data
}
