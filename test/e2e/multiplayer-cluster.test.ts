import { expect, test } from 'vitest'
import { freePort, kill, startRedis, startServer } from './multiplayer-processes'
import { watch } from './multiplayer-watcher'

test.each(['SIGTERM', 'SIGKILL'])('two processes share rooms through Redis, and one outlives a %s', async (signal) => {
  const { url: REDIS_URL } = await startRedis()
  async function startProcess() {
    const port = await freePort()
    return { port, ...(await startServer({ REDIS_URL, PORT: String(port) })) }
  }

  // While it is alone, the first process must hold the room.
  const first = await startProcess()
  const host = await watch(first.url, 'new')
  const second = await startProcess()
  const guest = await watch(second.url, host.room.roomId)
  expect([host.port, guest.port]).toEqual([first.port, first.port])
  await guest.expectTicking()
  const { tick } = guest.world
  await expect.poll(() => host.hashes.get(tick)).toBe(guest.hashes.get(tick))
  await expect.poll(() => [...host.places().keys()]).toEqual([1, 2])

  // New rooms go to the process with the fewest, by counts that lag a little.
  let survivor = await watch(first.url, 'new')
  while (survivor.port !== second.port) {
    await survivor.expectTicking()
    survivor = await watch(first.url, 'new')
  }

  await kill(first.child, signal)
  await expect.poll(() => host.client.reason && guest.client.reason).toBeDefined()
  await survivor.expectTicking()
  const latecomer = await watch(second.url, survivor.room.roomId)
  await latecomer.expectTicking()
  expect((await watch(second.url, 'new')).port).toBe(second.port)
})
