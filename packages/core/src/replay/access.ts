import { badArgument } from '../errors/arguments'
import { fail } from '../errors/core-error'
import { sameBytes } from '../state/bytes'
import type { Image } from '../state/image'
import { canonical } from '../state/snapshot-file'
import { ENGINE, type Engine } from '../world/engine'
import type { World } from '../world/world'

export function engineOf(world: World): Engine {
  return (
    (world as { [ENGINE]?: Engine } | undefined)?.[ENGINE] ??
    badArgument('The world', 'the result of createWorld()', world)
  )
}

/** Waiting inputs belong to the next tick, and when they happen to arrive is no part of a run. */
export function settled(image: Image): Image {
  const copy = new Map(image)
  copy.delete('inputs')
  return canonical(copy)
}

export function sameImage(a: Image, b: Image): boolean {
  return a.size === b.size && [...a].every(([key, bytes]) => b.has(key) && sameBytes(bytes, b.get(key) as Uint8Array))
}

export function checkTick(what: string, tick: number, first: number, last: number, remedy = ''): void {
  if (!Number.isSafeInteger(tick)) badArgument('A tick', 'a whole number', tick)
  if (tick < first || tick > last) {
    fail('tick-out-of-range', `Tick ${tick} is outside ${what}, ticks ${first} to ${last}.${remedy && ` ${remedy}`}`)
  }
}
