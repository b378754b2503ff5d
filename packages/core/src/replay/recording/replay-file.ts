import type { ReplayAccess } from '../../api/replay-access'
import { corrupt } from '../../format/bytes'
import { readData, readListHead, writeData, writeListHead } from '../../format/data'
import { type FileBytes, seal, unseal } from '../../format/envelope'
import { readInputs, type SavedInput } from '../../format/sections'
import { hashOf } from '../../format/snapshot-file'
import { withoutPendingInputs } from '../common/images'
import { TickLog } from './tick-log'

/** What a replay file holds. */
export interface Recording {
  snapshot: Uint8Array
  lastTick: number
  /** The step, at each tick where it changed. */
  steps: TickLog<number>
  inputs: TickLog<readonly SavedInput[]>
  /** The hash when `world.tick` reached the entry's tick. */
  hashes: TickLog<string>
}

const ITEMS = 5

export function recordedHash(access: ReplayAccess): string {
  return hashOf(withoutPendingInputs(access.capture().image))
}

export function writeReplay({ snapshot, lastTick, steps, inputs, hashes }: Recording): Uint8Array<ArrayBuffer> {
  return seal('replay', (out) => {
    writeListHead(out, 'array', ITEMS)
    writeData(out, snapshot)
    writeData(out, lastTick)
    for (const log of [steps, inputs, hashes]) log.write(out)
  })
}

/** `checkInput` throws for an input that could not be delivered. */
export function readReplay(file: FileBytes, checkInput: (input: SavedInput) => void): Recording {
  const input = unseal('replay', file)
  const [snapshot, lastTick] = readListHead(input, 'array') === ITEMS ? [readData(input), readData(input)] : []
  if (!(snapshot instanceof Uint8Array) || !Number.isSafeInteger(lastTick)) corrupt('the replay has no start or no end')
  const recording: Recording = {
    snapshot,
    lastTick: lastTick as number,
    steps: TickLog.read(input, (stepMs) => Number.isFinite(stepMs) && (stepMs as number) > 0),
    inputs: TickLog.read(input, (inputs) => readInputs(inputs).map(checkInput)),
    hashes: TickLog.read(input, (hash) => typeof hash === 'string'),
  }
  input.end()
  return recording
}
