// biome-ignore-all lint/correctness/noComponentHookFactories: each version of React needs components of its own
import { component, createWorld, i32, not, optional, read } from '@escapement/core'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { VERSIONS } from '../../test/page'

const Enemy = component('Enemy', { hp: i32 })
const Asleep = component('Asleep')

describe.each(VERSIONS)('useQuery on React $major', (version) => {
  const { useQuery, useComponent, WorldProvider, react, h, mount, mountHook, frame } = version

  test('renders when the matches differ, and not when values or other entities do', () => {
    const world = createWorld()
    const orc = world.spawn(Enemy)
    const { renders } = mountHook(world, () => useQuery(Enemy, not(Asleep)))
    world.set(orc, Enemy, { hp: 1 })
    world.spawn(Enemy, Asleep)
    world.despawn(world.spawn(Enemy))
    frame(world)
    world.add(orc, Asleep)
    frame(world)
    expect(renders).toEqual([[orc], []])
  })

  test('sees a slot pass to a new entity', () => {
    const world = createWorld({ capacity: 1 })
    const orc = world.spawn(Enemy)
    const { renders } = mountHook(world, () => useQuery(Enemy))
    world.despawn(orc)
    const troll = world.spawn(Enemy)
    frame(world)
    expect(renders).toEqual([[orc], [troll]])
  })

  test('keeps its array for terms written in place, and refuses to have it sorted', () => {
    const world = createWorld()
    world.spawnMany(2, Enemy)
    const { renders, rerender } = mountHook(world, () => useQuery(read(Enemy), optional(Asleep)))
    rerender()
    expect(renders[1]).toBe(renders[0])
    expect(() => renders[0].sort()).toThrow(TypeError)
  })

  test('follows a change of terms, of their number, and of world', () => {
    const world = createWorld()
    const [orc, troll] = [world.spawn(Enemy), world.spawn(Enemy, Asleep)]
    const { renders, rerender } = mountHook(world, ({ terms = [Enemy] }) => useQuery(...terms))
    rerender({ terms: [Enemy, Asleep] })
    rerender({ world: createWorld() })
    expect(renders).toEqual([[orc, troll], [troll], []])
  })

  test('tells every component, even if one of them saw the change before the frame', () => {
    const world = createWorld()
    const [early, late] = [0, 1].map(() => mountHook(world, () => useQuery(Enemy)))
    const orc = world.spawn(Enemy)
    early.rerender()
    frame(world)
    expect([early.renders, late.renders]).toEqual([
      [[], [orc]],
      [[], [orc]],
    ])
  })

  test('sees, with no frame, what an effect spawns on mounting', () => {
    const world = createWorld()
    function Spawner() {
      react.useEffect(() => {
        const orc = world.spawn(Enemy)
        return () => world.despawn(orc)
      }, [])
      return null
    }
    const Count = () => h('p', null, useQuery(Enemy).length, h(Spawner))
    expect(mount(h(react.StrictMode, null, h(WorldProvider, { world }, h(Count)))).text()).toBe('1')
  })

  test('a list of rows shows the world after every frame, whatever came before it', () => {
    const Row = react.memo(({ entity }) => `${entity}:${useComponent(entity, Enemy).hp} `)
    const List = () => useQuery(Enemy).map((entity) => h(Row, { key: entity, entity }))
    const moves = fc.array(fc.tuple(fc.constantFrom('spawn', 'despawn', 'write', 'save', 'load', 'frame'), fc.nat(9)), {
      minLength: 30,
    })
    const property = fc.property(moves, (list) => {
      const world = createWorld({ capacity: 256, components: [Enemy] })
      const page = mount(h(react.StrictMode, null, h(WorldProvider, { world }, h(List))))
      let saved = world.snapshot()
      for (const [move, n] of list) {
        const all = [...world.query(Enemy)]
        const chosen = all[n % all.length]
        if (move === 'spawn') world.spawn(Enemy({ hp: n }))
        if (move === 'despawn' && chosen) world.despawn(chosen)
        if (move === 'write' && chosen) world.columns(Enemy).hp[world.slotOf(chosen)] = n
        if (move === 'save') saved = world.snapshot()
        if (move === 'load') world.restore(saved)
        if (move !== 'frame') continue
        frame(world)
        expect(page.text()).toBe(all.map((entity) => `${entity}:${world.get(entity, Enemy).hp} `).join(''))
      }
      page.unmount()
    })
    fc.assert(property, { seed: 1, numRuns: 40 })
  })
})
