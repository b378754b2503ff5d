import { execFile } from 'node:child_process'
import { delimiter, join } from 'node:path'
import { root } from '../workspace'

// `pnpm run` lends its children the checkout's tools and modules. A user has neither, so they could hide a fault.
const lent = /^(NODE_PATH|p?npm_config_verify_deps_before_run|GIT_(DIR|INDEX_FILE|WORK_TREE))$/
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !lent.test(name)))
env.PATH = env.PATH?.split(delimiter)
  .filter((folder) => folder !== join(root, 'node_modules/.bin'))
  .join(delimiter)

/** Runs a command in a folder and gives what it printed. A failure carries all of its output. */
export function command(cwd: string, file: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(file, args, { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`))
      else resolve(stdout)
    })
  })
}
