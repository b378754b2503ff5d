import { arch, availableParallelism, cpus, release, type } from 'node:os'

/** One line that says where figures were measured: CPU, cores, OS and Node version. */
export function machine(): string {
  const cpu = cpus()[0]?.model.trim() ?? 'unknown CPU'
  return `${cpu}, ${availableParallelism()} cores, ${type()} ${release()} ${arch()}, Node ${process.versions.node}`
}
