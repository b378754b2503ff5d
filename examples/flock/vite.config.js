import { compileMove, SOURCE } from './compile-move.js'

// A page has shared memory only with these two headers.
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' }

const ID = 'virtual:move-kernel'

/** The compiled kernel is a few hundred bytes, so it goes into the script. */
const moveKernel = {
  name: 'move-kernel',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  async load(id) {
    if (id !== `\0${ID}`) return undefined
    this.addWatchFile(SOURCE)
    return `export default new Uint8Array([${await compileMove()}])`
  },
}

export default { plugins: [moveKernel], server: { headers }, preview: { headers } }
