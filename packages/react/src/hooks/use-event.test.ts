// biome-ignore-all lint/correctness/noComponentHookFactories: each version of React needs components of its own
import { createWorld, event, system } from '@escapement/core'
import { createRollback } from '@escapement/core/replay'
import { describe, expect, test } from 'vitest'
import { countingWorld, VERSIONS } from '../../test/page'

const Shot = event('Shot')

function shoot(world, ...payloads) {
  for (const payload of payloads) {
    world.emit(Shot, payload)
    world.step(16)
  }
}

describe.each(VERSIONS)('useEvent on React $major', ({ useEvent, react, mountHook, frame }) => {
  function listening(world, options, mountOptions) {
    const heard = []
    const useShots = ({ prefix = '', type = Shot }) => useEvent(type, (it) => heard.push(prefix + it), options?.())
    return { heard, ...mountHook(world, useShots, mountOptions) }
  }

  test('hears each event once and in order after the frame, also under StrictMode', () => {
    const world = createWorld()
    const { heard } = listening(world, undefined, { strict: true })
    shoot(world, 'a', 'b')
    expect(heard).toEqual([])
    frame(world)
    frame(world)
    expect(heard).toEqual(['a', 'b'])
  })

  test('calls the latest handler, and loses nothing to a render or a reloaded descriptor', () => {
    const world = createWorld()
    const { heard, rerender } = listening(world, () => ({ hearReruns: (it) => it, onOverflow() {} }))
    shoot(world, 'a')
    rerender({ prefix: 'new ', type: event('Shot') })
    frame(world)
    expect(heard).toEqual(['new a'])
  })

  test('many events that set state cause one render', () => {
    const world = createWorld()
    const { renders } = mountHook(world, () => {
      const [count, setCount] = react.useState(0)
      useEvent(Shot, () => setCount((n) => n + 1))
      return count
    })
    shoot(world, 'a', 'b', 'c')
    frame(world)
    expect(renders).toEqual([0, 3])
  })

  test('hears a re-run only if asked to, and then only what is new', () => {
    const world = createWorld()
    const rollback = createRollback(world, { pastTicks: 8 })
    const [plain, asked, keyed] = [undefined, true, (it) => it.length].map((hearReruns) =>
      listening(world, () => ({ hearReruns })),
    )
    shoot(world, 'a', 'b')
    frame(world)
    rollback.input(0, Shot, 'late')
    frame(world)
    expect([plain.heard, asked.heard, keyed.heard]).toEqual([
      ['a', 'b'],
      ['a', 'b', 'late'],
      ['a', 'b', 'late'],
    ])
  })

  test('leaves nothing in a world that it has left', () => {
    const [first, second] = [countingWorld(), countingWorld()]
    const { heard, rerender, unmount } = listening(first.world, undefined, { strict: true })
    rerender({ world: second.world })
    for (const [index, { world }] of [first, second].entries()) {
      shoot(world, index)
      frame(world)
    }
    unmount()
    expect(heard).toEqual(['1'])
    for (const { open } of [first, second]) expect(open).toEqual({ hooks: 0, readers: 0 })
  })

  test('a handler that throws fails the frame, once all events have been delivered', () => {
    const world = createWorld()
    const tried = []
    mountHook(world, () =>
      useEvent(Shot, (it) => {
        tried.push(it)
        if (it === 'a') throw new Error('jammed')
      }),
    )
    const { heard } = listening(world)
    shoot(world, 'a', 'b')
    expect(() => world.frame(16, 0)).toThrow('jammed')
    expect([tried, heard]).toEqual([
      ['a', 'b'],
      ['a', 'b'],
    ])
  })

  test('reports events lost to the limit', () => {
    const Tick = event('Tick', { limit: 2 })
    const world = createWorld()
    world.addSystem(system('tick', () => (context) => world.emit(Tick, context.tick)))
    const lost = []
    const { heard } = listening(world, () => ({ onOverflow: (count) => lost.push(count) }), { type: Tick })
    for (let i = 0; i < 5; i++) world.step(16)
    frame(world)
    expect([lost, heard]).toEqual([[3], ['3', '4']])
  })

  test('unread events stay out of the hash', () => {
    const [watched, alone] = [createWorld(), createWorld()]
    listening(watched)
    for (const world of [watched, alone]) shoot(world, 'a')
    expect(watched.hash()).toBe(alone.hash())
  })

  test.each([
    [['Shot', () => {}], 'The first argument of useEvent must be the result of event(), not "Shot".'],
    [[Shot], 'The handler of useEvent must be a function, not undefined.'],
    [[Shot, () => {}, { hearRerun: true }], 'hearRerun'],
  ])('refuses bad arguments: %#', (args, message) => {
    expect(() => mountHook(createWorld(), () => useEvent(...args))).toThrow(message)
  })
})
