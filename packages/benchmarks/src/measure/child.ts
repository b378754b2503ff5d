import { spawnSync } from 'node:child_process'
import { readFileSync, writeSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

// The answer has a descriptor of its own, so a library that prints cannot corrupt it.
const ANSWER_FD = 3

export interface ChildOptions {
  /** More flags for Node. `--expose-gc` is always on. */
  nodeFlags?: string[]
  /** When to give up on the child and end it. */
  timeoutMs?: number
}

/**
 * Runs `script` in a fresh Node process, so that no case inherits another's heap or compiled code, and returns what
 * the script's `answerParent` gave. Request and answer travel as JSON. Throws if the child fails.
 *
 * @example runInChild<Timing>(new URL('./worker.js', import.meta.url), { entities: 1000 })
 */
export function runInChild<Answer>(script: URL, request: unknown, options: ChildOptions = {}): Answer {
  const { nodeFlags = [], timeoutMs = 120_000 } = options
  const input = JSON.stringify(request)
  const child = spawnSync(process.execPath, ['--expose-gc', ...nodeFlags, fileURLToPath(script)], {
    input,
    stdio: ['pipe', 'inherit', 'inherit', 'pipe'],
    encoding: 'utf8',
    timeout: timeoutMs,
    env: { ...process.env, NODE_ENV: 'production' },
  })
  const answer = child.output?.[ANSWER_FD]
  if (child.status !== 0 || !answer) {
    const why = child.error?.message ?? child.signal ?? `exit code ${child.status}`
    throw new Error(`The benchmark process for ${input} gave no answer (${why}).`)
  }
  return JSON.parse(answer)
}

/** The other end of `runInChild`: handles the one request, sends the answer and ends the process. */
export async function answerParent<Request>(handle: (request: Request) => unknown): Promise<never> {
  const answer = await handle(JSON.parse(readFileSync(0, 'utf8')))
  writeSync(ANSWER_FD, JSON.stringify(answer))
  process.exit(0)
}
