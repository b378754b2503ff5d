// Starts a server on loopback and adds rooms of bots, stage by stage, until it falls behind or the stages run out.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { cpus } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { addBot, received } from './bot'
import { parseFlags } from './flags'
import { HEADER, row, type Stage, shortfall, verdict } from './report'

const SETTLE_MS = 1000
/** One by one, joins would each wait their turn behind all the bots that are playing. */
const ROOMS_AT_ONCE = 5
/** For each stage to fill its rooms. */
const JOIN_LIMIT_MS = 60_000

function fail(message: string): never {
  console.error(message)
  process.exit(1)
}

async function run({ rooms, players, seconds }: ReturnType<typeof parseFlags>): Promise<void> {
  const server = fork(new URL('./measured-server.ts', import.meta.url))
  server.on('exit', () => fail('The server ended early.'))
  const [url] = await once(server, 'message')
  let openRooms = 0

  async function openRoom(): Promise<void> {
    const roomId = await addBot(url, 'new')
    await Promise.all(Array.from({ length: players - 1 }, () => addBot(url, roomId)))
  }

  async function fill(roomCount: number): Promise<void> {
    while (openRooms < roomCount) {
      const count = Math.min(roomCount - openRooms, ROOMS_AT_ONCE)
      await Promise.all(Array.from({ length: count }, openRoom))
      openRooms += count
    }
  }

  async function measure(): Promise<Stage> {
    const bots = openRooms * players
    const before = received()
    const cpuBefore = process.cpuUsage()
    const startMs = performance.now()
    server.send(seconds * 1000)
    const [figures] = await once(server, 'message')
    const elapsedMs = performance.now() - startMs
    const { user, system } = process.cpuUsage(cpuBefore)
    const after = received()
    const perBotSecond = (count: number) => (count / bots / elapsedMs) * 1000
    return {
      ...figures,
      bots,
      ticksPerSecond: perBotSecond(after.ticks - before.ticks),
      bytesPerSecond: perBotSecond(after.bytes - before.bytes),
      botCpuShare: (user + system) / 1000 / elapsedMs,
    }
  }

  console.log(
    `Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}, ${seconds} s a stage\n\n${HEADER}`,
  )
  const stages: Stage[] = []
  for (const roomCount of rooms) {
    const limit = setTimeout(() => fail(`Gave up on ${roomCount} rooms.`), JOIN_LIMIT_MS + seconds * 1000)
    await fill(roomCount)
    await sleep(SETTLE_MS)
    const stage = await measure()
    clearTimeout(limit)
    stages.push(stage)
    console.log(row(stage))
    if (shortfall(stage)) break
  }
  console.log(`\n${verdict(stages)}`)
}

try {
  await run(parseFlags(process.argv.slice(2)))
  // The bots' sockets would keep both processes alive.
  process.exit()
} catch (error) {
  fail((error as Error).message)
}
