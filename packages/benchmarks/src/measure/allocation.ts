import { GCProfiler, getHeapStatistics } from 'node:v8'
import { collectGarbage } from './memory'

/** Bytes allocated on the heap during `work`, collected since or not. The reading itself costs about a kilobyte. */
export async function allocatedBytes(work: () => unknown): Promise<number> {
  const profiler = new GCProfiler()
  collectGarbage()
  profiler.start()
  const before = getHeapStatistics().used_heap_size
  await work()
  let bytes = getHeapStatistics().used_heap_size - before
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize
  }
  return Math.max(0, bytes)
}
