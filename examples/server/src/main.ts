import { nodeDriver } from '@escapement/scheduler/node'
import { type Flags, parseFlags, USAGE } from './flags'
import { count, statusLine, summary } from './report'
import { run } from './run'
import { createArena } from './simulation/arena'

const CLEAR_LINE = '\r\x1b[K'
const { stdout } = process

function readFlags(): Flags {
  try {
    return parseFlags(process.argv.slice(2))
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`)
    process.exit(2)
  }
}

/** Rewrites one line on a terminal, cut so that it cannot wrap. Elsewhere it adds a line. */
function showStatus(line: string): void {
  if (stdout.isTTY) stdout.write(CLEAR_LINE + line.slice(0, (stdout.columns || 80) - 1))
  else console.log(line)
}

async function main(flags: Flags): Promise<void> {
  const interrupt = new AbortController()
  // Not once(): a package manager passes Ctrl-C on, so the signal can come twice.
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => interrupt.abort())
  // The reader of a pipe, such as head, has gone.
  stdout.on('error', () => interrupt.abort())

  const world = createArena(flags.entities)
  console.log(
    `${count(flags.entities)} entities at ${flags.hz} Hz (${flags.pacing}) for ${flags.seconds} s. Ctrl-C stops.`,
  )

  const cpuBefore = process.cpuUsage()
  const end = await run(world, {
    ...flags,
    driver: nodeDriver(),
    signal: interrupt.signal,
    progressEveryMs: stdout.isTTY ? 100 : 1000,
    onProgress: (progress) => showStatus(statusLine(progress)),
  })
  const { user, system } = process.cpuUsage(cpuBefore)
  console.log(`${stdout.isTTY ? CLEAR_LINE : ''}\n${summary(end, (user + system) / 1000)}`)
}

const flags = readFlags()
if (flags.help) console.log(USAGE)
else await main(flags)
