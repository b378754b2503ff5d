import type { SerialReason } from './pool'

export const REASONS: Readonly<Record<SerialReason, string>> = {
  'not-run': 'It has not run yet.',
  checking: 'The pool was made with check: true.',
  closed: 'The pool is closed.',
  'no-workers': 'The pool has no workers.',
  'not-isolated':
    'This page cannot share memory. Serve it over HTTPS or from localhost, with the headers Cross-Origin-Opener-Policy: same-origin and Cross-Origin-Embedder-Policy: require-corp.',
  'unshared-memory': 'is not in shared memory. Take it from sharedAllocator().',
  'little-work': 'There is too little work to be worth splitting.',
  starting: 'The workers are still starting.',
  'workers-failed': 'The workers could not start.',
  'workers-late': 'The calling thread finished before any worker joined in.',
}
