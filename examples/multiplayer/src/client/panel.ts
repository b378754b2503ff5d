import { not, type System, system } from '@escapement/core'
import type { Client } from '@escapement/net'
import { Away, Player } from '../game/components'
import { colorOf } from './draw'
import { byId, show } from './page'

/** Keeps the scores and the figures beside the table current. */
export function panelFor(client: Client): System {
  function scoreRow({ id, score }: { id: number; score: number }): HTMLElement {
    const row = document.createElement('li')
    const points = document.createElement('b')
    points.textContent = String(score)
    row.style.color = colorOf(id)
    row.append(`Player ${id}${id === client.player ? ' (you)' : ''}`, points)
    return row
  }

  return system(
    'panel',
    (world) => {
      const players = world.query(Player, not(Away))
      let shownTick = -1
      return ({ tick }) => {
        if (tick === shownTick) return
        shownTick = tick
        const scores = [...players].map((entity) => world.get(entity, Player)).sort((a, b) => b.score - a.score)
        byId('scores').replaceChildren(...scores.map(scoreRow))
        show('server-tick', client.confirmedTick)
        show('predicted-tick', tick)
        show('hash', world.hash())
        const { rollbacks, roundTripMs, bytesIn } = client.stats()
        show('corrections', rollbacks)
        show('round-trip', `${Math.round(roundTripMs)} ms`)
        show('received', `${(bytesIn / 1000).toFixed(1)} kB`)
      }
    },
    { stage: 'render' },
  )
}
