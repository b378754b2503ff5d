import { readFileSync } from 'node:fs'
import { createWorld } from '@escapement/core'
import { expect, test } from 'vitest'
import { createActors } from '../src'

/** For each row of the guide's table, the calls that one tick of 250 ms and one frame must make. */
const CALLS = {
  '`update(dtMs)`': ['update 250'],
  '`update(seconds)`, as in yuka': ['update 0.25'],
  '`update()`, `render()`, as in kontra': ['update', 'render'],
  '`update(dtMs)`, `draw(context)`': ['update 250', 'draw canvas'],
  '`update(timeMs, dtMs)`': ['update 0 250'],
  '`start()`, `tick(dtMs)`, `dispose()`': ['start', 'tick 250', 'dispose'],
}

const guide = readFileSync(new URL('../../../docs/actors.md', import.meta.url), 'utf8')
const table = guide.slice(guide.indexOf('| Your objects have')).split('\n\n')[0]
const rows = table
  .split('\n')
  .slice(2)
  .map((row) =>
    row
      .split('|')
      .slice(1, 3)
      .map((cell) => cell.trim()),
  )

test("every row of the guide's table of conventions is checked", () => {
  expect(rows.map(([convention]) => convention)).toEqual(Object.keys(CALLS))
})

test.each(rows)('the options for %s call just that', (convention, cell) => {
  const world = createWorld()
  const options = new Function('world', 'context', `return { ${cell.replaceAll('`', '')} }`)(world, 'canvas')
  const actors = createActors(world, options)
  const calls = []
  const methods = ['init', 'start', 'update', 'tick', 'draw', 'render', 'destroy', 'dispose', 'roomEnter', 'roomExit']
  const actor = Object.fromEntries(methods.map((name) => [name, (...args) => calls.push([name, ...args].join(' '))]))
  actors.add(actor)
  world.step(250)
  world.frame(250, 0.5)
  actors.remove(actor)
  expect(calls).toEqual(CALLS[convention])
})
