import type { World } from '@escapement/core'
import type { Client } from '@escapement/net'
import { Disc, Player, Position } from '../game/components'

interface Place {
  player: number
  x: number
  y: number
  radius: number
}

/** Returns a function that says where the players were on the last confirmed tick. */
export function watchPlaces(world: World, client: Client): () => Place[] {
  const players = world.query(Player, Position)
  const byTick = new Map<number, Place[]>()
  // A re-run writes over the guess.
  world.onTickEnd(() => {
    const places = [...players].map((entity) => ({
      player: world.get(entity, Player).id,
      radius: world.get(entity, Disc).radius,
      ...world.get(entity, Position),
    }))
    byTick.set(world.tick, places)
    for (const tick of byTick.keys()) if (tick < client.confirmedTick) byTick.delete(tick)
  })
  return () => byTick.get(client.confirmedTick) ?? []
}
