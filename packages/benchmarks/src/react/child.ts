import { JSDOM } from 'jsdom'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { bestTime } from '../measure/best-time'
import { answerParent } from '../measure/child'
import { CONTENDERS, counter } from './contenders'

export interface Request {
  contender: keyof typeof CONTENDERS
  entities: number
  rows: number
  changing: number
}

/** The time of one frame: its writes, the library's work, and React's render and commit. */
function measure({ contender, entities, rows, changing }: Request): number {
  const { window } = new JSDOM()
  Object.assign(globalThis, { window })
  const list = window.document.createElement('ul')
  const scene = CONTENDERS[contender](entities, rows)
  flushSync(() => createRoot(list).render(scene.app))

  const expected = new Array<number>(rows).fill(0)
  let writes = 0
  function frame(): void {
    for (let i = 0; i < changing; i++) {
      const index = writes++ % rows
      scene.write(index, ++expected[index])
    }
    scene.endFrame()
  }
  // Lets any render that subscribing asked for pass.
  flushSync(scene.endFrame)
  counter.renders = 0
  const { bestMs } = bestTime(() => flushSync(frame), { warmUpMs: 250, measureMs: 350 })

  const shown = Array.from(list.querySelectorAll('li'), ({ textContent }) => textContent)
  if (shown.join() !== expected.join()) throw new Error(`${contender} shows the wrong values.`)
  if (counter.renders !== writes) throw new Error(`${contender} rendered ${counter.renders} rows for ${writes} writes.`)
  return bestMs
}

await answerParent(measure)
