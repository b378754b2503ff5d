import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createGame, Order, Wave } from './game'
import { createMatch, hashesOf } from './rig'

const percent = (max) => fc.integer({ min: 0, max }).map((n) => n / 100)
const conditions = fc.record({
  delayMs: fc.integer({ min: 0, max: 250 }),
  jitterMs: fc.integer({ min: 0, max: 80 }),
  loss: percent(35),
  repeat: percent(30),
  reorder: percent(40),
})
const role = fc.constantFrom(
  {},
  {},
  { inputDelayMs: 60 },
  { maxPredictionMs: 0 },
  { maxPredictionMs: 100 },
  { spectator: true },
)
const action = fc.record({
  kind: fc.constantFrom(
    'join',
    'steer',
    'steer',
    'steer',
    'order',
    'order',
    'wave',
    'weather',
    'cut',
    'drop',
    'reconnect',
    'leave',
  ),
  who: fc.nat(9),
  value: fc.integer({ min: -128, max: 127 }),
  waitMs: fc.integer({ min: 0, max: 300 }),
  conditions,
  role,
})

function runOffline(log, ticks) {
  const world = createGame()
  const hashes = hashesOf(world, 3)
  for (let next = 0; world.tick < ticks; world.step(1000 / 60)) {
    for (; log[next]?.tick === world.tick; next++) world.emit(log[next].event, log[next].payload)
  }
  return hashes
}

test('under random links, joins and drops, every confirmed hash is that of an offline run of the confirmed inputs', () => {
  const scenario = fc.property(
    fc.array(action, { minLength: 15, maxLength: 40 }),
    fc.constantFrom(0, 1000),
    (actions, graceMs) => {
      const match = createMatch({ graceMs, watchEvery: 3, hashEvery: 20 })
      const peers = []
      const join = ({ conditions, role }) =>
        peers.push(Object.assign(match.join({ conditions, ...role }), { role, sent: [] }))
      join({ ...actions[0], role: {} })
      join(actions[1])

      for (const [id, step] of actions.entries()) {
        const present = peers.filter(({ left }) => !left)
        const peer = present[step.who % present.length]
        if (step.kind === 'join' || !peer) join(step)
        else if (step.kind === 'steer') peer.input = { x: step.value, fire: step.value % 2 === 0 }
        else if (step.kind === 'wave') match.host.send(Wave, { size: 1 })
        else if (step.kind === 'weather') peer.link.set(step.conditions)
        else if (step.kind === 'cut') peer.link.set({ loss: 1 })
        else if (step.kind === 'drop') peer.link.host.close()
        else if (step.kind === 'reconnect') peer.reconnect(step.conditions)
        else if (step.kind === 'leave') {
          peer.left = true
          peer.client.stop()
        } else if (!peer.role.spectator) {
          peer.client.send(Order, { id, note: 'x'.repeat(Math.abs(step.value) * 20) })
          peer.sent.push(id)
        }
        match.driver.advance(step.waitMs)
      }

      const stayers = peers.filter(({ left }) => !left)
      for (const peer of stayers) peer.link.set({ loss: 0 })
      match.driver.advance(1500)
      for (const peer of stayers) if (peer.client.reason || peer.connection.reason) peer.reconnect()
      match.driver.advance(2500)

      const offline = runOffline(match.log, match.world.tick)
      for (const peer of peers) {
        const confirmed = peer.confirmed()
        expect(confirmed).toEqual(confirmed.map(([tick]) => [tick, offline.get(tick)]))
        expect(peer.client.stats().desyncs).toBe(0)
        const ran = match.heard(Order).filter(({ player }) => player === peer.client.player)
        expect(ran.map(({ id }) => id)).toEqual(peer.left ? peer.sent.slice(0, ran.length) : peer.sent)
        if (!peer.left) peer.expectInStep()
      }
    },
  )
  // Shrinking a failure takes minutes.
  fc.assert(scenario, { seed: 16, endOnFailure: true, numRuns: 30 })
})
