/** Runs a full garbage collection. */
export function collectGarbage(): void {
  if (!globalThis.gc) throw new Error('Memory cannot be measured without gc(). Run Node with --expose-gc.')
  globalThis.gc()
}

/** Bytes that survive a full collection: the JavaScript heap plus array buffers, which live outside it. */
export function retainedBytes(): number {
  // Array buffers found dead by one collection are only certain to be freed by the next.
  collectGarbage()
  collectGarbage()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}
