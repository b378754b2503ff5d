import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { BAD_INPUT, ROOM_FAILED } from '../../examples/multiplayer/src/protocol'
import { EXAMPLE, startServer } from './multiplayer-processes'
import { watch } from './multiplayer-watcher'

/** Colyseus's own close code, the standard one for a message that is too big, and Colyseus's first byte of a message. */
const [WITH_ERROR, TOO_BIG, ROOM_DATA] = [4002, 1009, 13]

const MISDEEDS = {
  'a direction out of range': [BAD_INPUT, (room) => room.send('steer', { tick: 1, x: 99, y: 0 })],
  'no payload': [BAD_INPUT, (room) => room.send('steer')],
  'bytes for a payload': [BAD_INPUT, (room) => room.sendBytes('steer', new Uint8Array([1, 2, 3]))],
  'a tick in the far future': [BAD_INPUT, (room) => room.send('steer', { tick: 1e9, x: 1, y: 0 })],
  'a ping without a tick': [BAD_INPUT, (room) => room.send('ping', 'hello')],
  'an unknown type': [BAD_INPUT, (room) => room.send('constructor', 1)],
  'a payload that is cut short': [WITH_ERROR, (room) => room.connection.send(new Uint8Array([ROOM_DATA, 1, 0x93, 1]))],
  'a huge message': [TOO_BIG, (room) => room.send('steer', 'x'.repeat(10_000))],
  'a flood': [
    WITH_ERROR,
    (room) => {
      for (let i = 0; i < 2000; i++) room.send('ping', i)
    },
  ],
}

test('a client that sends bad input or floods is closed, and its room plays on', async () => {
  const { url } = await startServer()
  const bystander = await watch(url, 'new')
  for (const [name, [code, commit]] of Object.entries(MISDEEDS)) {
    const culprit = await watch(url, bystander.room.roomId)
    await expect.poll(() => bystander.places().has(culprit.player)).toBe(true)
    commit(culprit.room)
    await expect.poll(() => culprit.closed?.code, { message: name }).toBe(code)
    await expect.poll(() => [...bystander.places().keys()], { message: name }).toEqual([bystander.player])
  }
  await bystander.expectTicking()
})

test('a room that throws, in a tick or in a message handler, closes alone', async () => {
  const server = await startServer({}, `${import.meta.dirname}/multiplayer-faulty-server.ts`)
  const neighbour = await watch(server.url, 'new')
  const crowd = [await watch(server.url, 'new')]
  const { roomId } = crowd[0].room
  crowd.push(await watch(server.url, roomId))
  // The room may close before this one is welcomed.
  watch(server.url, roomId).catch(() => {})

  await expect.poll(() => crowd.map(({ closed }) => closed?.code)).toEqual([ROOM_FAILED, ROOM_FAILED])
  await expect.poll(server.output).toMatch(new RegExp(`Room ${roomId} failed.*Three is a crowd`))
  await expect(watch(server.url, roomId)).rejects.toThrow('not found')

  const steerer = await watch(server.url, 'new')
  await steerer.expectTicking()
  steerer.room.send('steer', { tick: 0, x: 1, y: 0 })
  await expect.poll(() => steerer.closed?.code).toBe(ROOM_FAILED)
  await neighbour.expectTicking()
})

test('the server is on loopback, and says so if its port is taken', async () => {
  const { hostname, port } = new URL((await startServer()).url)
  expect(hostname).toBe('127.0.0.1')
  await expect(startServer({ PORT: port })).rejects.toThrow(/code 1.*could not start.*EADDRINUSE/s)
})

test('the load script reports and ends', async () => {
  const args = ['--import', 'tsx', 'src/load/main.ts', '--rooms', '2', '--players', '3', '--seconds', '1']
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: EXAMPLE })
  expect(stdout).toMatch(/^\| +2 \| +6 \| +\d+\.\d\d \|/m)
  expect(stdout).toMatch(/^Held /m)
})
