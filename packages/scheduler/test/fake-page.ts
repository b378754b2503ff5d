import { getEventListeners } from 'node:events'
import { runInNewContext } from 'node:vm'
import { vi } from 'vitest'
import { fakeDisplay } from './rig'

/**
 * Stubs the globals of a page, on top of fake timers. It has a frame every 8 ms. While it is hidden it has none, and
 * its own timers wait for the next whole second. Workers run their real source.
 *
 * `workers` is 'allowed', or the way in which a policy refuses them: 'throw' or 'error'.
 */
export function fakePage({ hidden = false, workers = 'allowed' } = {}) {
  const { setTimeout, clearTimeout, setInterval } = globalThis
  const display = fakeDisplay()
  const document = Object.assign(new EventTarget(), { hidden })
  const page = {
    framesStopped: false,
    workersTried: 0,
    workers: new Set(),
    urls: new Map(),
    setHidden(value) {
      document.hidden = value
      document.dispatchEvent(new Event('visibilitychange'))
    },
    // The one timer is the display's.
    isIdle: () =>
      vi.getTimerCount() === 1 &&
      display.requests.size === 0 &&
      getEventListeners(document, 'visibilitychange').length === 0,
  }

  class Worker {
    scope = { setTimeout, clearTimeout, postMessage: (data) => page.workers.has(this) && this.onmessage({ data }) }
    constructor(url) {
      page.workersTried++
      if (workers === 'throw') throw new TypeError('This document requires a TrustedScriptURL')
      page.workers.add(this)
      if (workers === 'error') setTimeout(() => this.onerror(new Event('error')), 0)
      else runInNewContext(page.urls.get(url), this.scope)
    }
    postMessage(data) {
      this.scope.onmessage?.({ data })
    }
    terminate() {
      page.workers.delete(this)
    }
  }

  function pageTimeout(callback, delayMs) {
    const extraMs = document.hidden ? 1000 - ((performance.now() + delayMs) % 1000) : 0
    return setTimeout(callback, Math.min(delayMs + extraMs, 2 ** 31 - 1))
  }

  setInterval(() => document.hidden || page.framesStopped || display.frame(performance.now()), 8)
  const globals = {
    document,
    Worker,
    setTimeout: pageTimeout,
    requestAnimationFrame: (callback) => display.requestAnimationFrame(callback),
    cancelAnimationFrame: (handle) => display.cancelAnimationFrame(handle),
    Blob: class {
      constructor(parts) {
        this.source = parts.join('')
      }
    },
    URL: class extends URL {
      static createObjectURL({ source }) {
        const url = `blob:${page.workersTried}`
        page.urls.set(url, source)
        return url
      }
      static revokeObjectURL = (url) => page.urls.delete(url)
    },
  }
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value)
  return page
}
