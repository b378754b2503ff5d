// biome-ignore-all lint/correctness/noComponentHookFactories: each version of React needs components of its own
import { component, createWorld, i32 } from '@escapement/core'
import { describe, expect, test } from 'vitest'
import { VERSIONS } from '../../test/page'

const Health = component('Health', { hp: i32(100) })

describe.each(VERSIONS)('WorldProvider on React $major', (version) => {
  const { WorldProvider, useWorld, useQuery, useComponent, h, mount, act, frame } = version
  const Life = () => h('b', null, useComponent(useQuery(Health)[0], Health)?.hp)

  test('the nearest one counts', () => {
    const [outer, inner] = [createWorld(), createWorld()]
    outer.spawn(Health({ hp: 1 }))
    inner.spawn(Health({ hp: 2 }))
    const page = mount(h(WorldProvider, { world: outer }, h(Life), h(WorldProvider, { world: inner }, h(Life))))
    expect(page.text()).toBe('12')
  })

  test('a hook without one, and one without a world, say what is missing', () => {
    expect(() => mount(h(() => void useWorld()))).toThrow(expect.objectContaining({ code: 'no-provider' }))
    expect(() => mount(h(WorldProvider))).toThrow('The world prop of WorldProvider must be the result of createWorld()')
  })

  test("a page hydrates from the server's snapshot, and goes on from there", () => {
    const [onServer, world] = [createWorld(), createWorld({ components: [Health] })]
    const hero = onServer.spawn(Health({ hp: 7 }))
    const container = document.createElement('div')
    container.innerHTML = '<b>7</b>'
    world.restore(onServer.snapshot())
    const { firstChild } = container
    act(() => version.hydrateRoot(container, h(WorldProvider, { world }, h(Life))))
    world.set(hero, Health, { hp: 6 })
    frame(world)
    expect(container.firstChild).toBe(firstChild)
    expect(container.innerHTML).toBe('<b>6</b>')
  })
})
