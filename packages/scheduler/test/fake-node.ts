import { vi } from 'vitest'

/**
 * Replaces Node's timers, clock and kernel sleep with a model that has their faults: timers are off by up to a
 * millisecond either way and overrun long waits, sleeps run over, and reading the clock takes time.
 */
export function fakeNode() {
  const pending = new Set()
  const node = { nowMs: 0, pending, turns: [], sleeps: [], blockedMs: 0, longestBlockMs: 0, mostPending: 0 }
  let seed = 1
  const random = () => {
    seed = (seed * 48271) % 0x7fffffff
    return seed / 0x7fffffff
  }

  function add(callback, atMs) {
    const handle = { callback, atMs, ref: true, unref: () => Object.assign(handle, { ref: false }) }
    pending.add(handle)
    node.mostPending = Math.max(node.mostPending, pending.size)
    return handle
  }
  const clear = (handle) => pending.delete(handle)

  const now = () => {
    node.nowMs += 0.0001
    return node.nowMs
  }
  vi.stubGlobal('performance', { now })
  vi.stubGlobal('setTimeout', (callback, ms) =>
    add(callback, Math.floor(node.nowMs) + Math.max(ms, 1) * 1.001 + random()),
  )
  vi.stubGlobal('setImmediate', (callback) => add(callback, node.nowMs))
  vi.stubGlobal('clearTimeout', clear)
  vi.stubGlobal('clearImmediate', clear)
  vi.stubGlobal('Atomics', {
    wait(_cell, _index, _value, ms) {
      node.sleeps.push({ ms, turn: node.turns.length })
      node.nowMs += ms + 0.05
    },
  })

  /** Runs the event loop until the time `untilMs`. */
  function run(untilMs) {
    while (node.nowMs < untilMs) {
      const [next] = [...pending].sort((a, b) => a.atMs - b.atMs)
      if (!next || next.atMs > untilMs) break
      pending.delete(next)
      const startMs = Math.max(node.nowMs, next.atMs)
      node.nowMs = startMs
      node.turns.push(startMs)
      next.callback()
      node.blockedMs += node.nowMs - startMs
      node.longestBlockMs = Math.max(node.longestBlockMs, node.nowMs - startMs)
    }
    node.nowMs = Math.max(node.nowMs, untilMs)
  }

  return Object.assign(node, { run })
}
