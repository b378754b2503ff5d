import { fileURLToPath } from 'node:url'
import asc from 'assemblyscript/asc'

export const SOURCE = fileURLToPath(new URL('assembly/move.ts', import.meta.url))

// The module imports a shared memory of any size up to 1 GB, and has no runtime that would use a part of it.
const FLAGS = '-O3 --enable simd,threads --runtime stub --importMemory --sharedMemory --maximumMemory 16384 --noAssert'

/** Compiles the SIMD kernel, and gives the bytes of its WebAssembly module. */
export async function compileMove() {
  let bytes
  const writeFile = (_name, contents) => {
    bytes = contents
  }
  const { error, stderr } = await asc.main([SOURCE, '--outFile', 'move.wasm', ...FLAGS.split(' ')], { writeFile })
  if (error) throw new Error(`${SOURCE} does not compile:\n${stderr}`, { cause: error })
  return bytes
}
