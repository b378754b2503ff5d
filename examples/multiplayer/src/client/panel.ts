import { type System, system } from '@escapement/core'
import { Player } from '../game/components'
import { colorOf } from './draw'
import type { Prediction } from './prediction'

export const byId = <T extends HTMLElement>(id: string) => document.getElementById(id) as T

export function show(id: string, value: string | number): void {
  byId(id).textContent = String(value)
}

/** Keeps the scores and the figures beside the table current. */
export function panelFor(prediction: Prediction): System {
  function scoreRow({ id, score }: { id: number; score: number }): HTMLElement {
    const row = document.createElement('li')
    const points = document.createElement('b')
    points.textContent = String(score)
    row.style.color = colorOf(id)
    row.append(`Player ${id}${id === prediction.player ? ' (you)' : ''}`, points)
    return row
  }

  return system(
    'panel',
    (world) => {
      const players = world.query(Player)
      let shownTick = -1
      return ({ tick }) => {
        if (tick === shownTick) return
        shownTick = tick
        const scores = [...players].map((entity) => world.get(entity, Player)).sort((a, b) => b.score - a.score)
        byId('scores').replaceChildren(...scores.map(scoreRow))
        show('server-tick', prediction.confirmed.tick)
        show('predicted-tick', tick)
        show('hash', world.hash())
        show('corrections', prediction.corrections)
        show('snapshot-bytes', `${prediction.confirmed.snapshot.length} B`)
      }
    },
    { stage: 'render' },
  )
}
