import { InFrozenRoom } from '@escapement/actor-compat'
import { not, system } from '@escapement/core'
import { Lamp, Night, Position } from '../game/components'
import { LAMP_SIZE } from '../game/map'
import { type Context, disc, glow, polygon, ring, TURN } from './brush'
import { DRAWING } from './drawing'
import { shownSeconds } from './shown-seconds'

const IRON = '#070c1b'

export const drawLamps = (context: Context) =>
  system(
    'draw lamps',
    (world) => {
      const lamps = world.query(Lamp, not(InFrozenRoom))
      const night = world.resource(Night)
      return ({ alpha }) => {
        const seconds = shownSeconds(night.value, alpha)
        for (const lamp of lamps) {
          const { x, y } = world.get(lamp, Position)
          const { fireflies, litAt } = world.get(lamp, Lamp)
          context.save()
          context.translate(x, y)
          if (litAt > 0) shine(context, Math.max(seconds - litAt, 0))
          else gauge(context, fireflies / LAMP_SIZE)
          ironwork(context, night.value.room === 'meadow' ? 668 - y : -y)
          context.restore()
        }
      }
    },
    DRAWING,
  )

function shine(context: Context, age: number): void {
  glow(context, 0, 0, 190 + 5 * Math.sin(age * 3), '#ffa640', Math.min(0.3 + age * 2, 0.8))
  if (age < 1.2) ring(context, 30 + 240 * Math.sqrt(age), '#ffd98a', 0.7 * (1 - age / 1.2))
}

function gauge(context: Context, share: number): void {
  glow(context, 0, 0, 80, '#ffa640', 0.16 + 0.4 * share)
  ring(context, 42, '#ffd98a', 0.16)
  ring(context, 42, '#ffd98a', 0.9, share * TURN)
}

/** A glass globe, on a post if `anchor` is below it and on a chain if it is above. */
function ironwork(context: Context, anchor: number): void {
  disc(context, 0, 0, 23, '#ffe9c21c')
  ring(context, 23, '#ffe9c2', 0.5)
  context.fillStyle = IRON
  if (anchor > 0) context.fillRect(-2.5, 24, 5, anchor - 24)
  else context.fillRect(-1, -30, 2, anchor + 30)
  polygon(context, IRON, [
    [-17, -18],
    [-4, -29],
    [0, -37],
    [4, -29],
    [17, -18],
  ])
  polygon(context, IRON, [
    [-13, 20],
    [0, 32],
    [13, 20],
  ])
}
