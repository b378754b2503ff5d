import { Worker } from 'node:worker_threads'
import { expect, onTestFinished, test, vi } from 'vitest'
import { MODES, Seen } from '../../test/kernels'
import { probedWorld, readyPool, startPool, thrownBy } from '../../test/rig'
import { kernel } from '..'

async function failIn(mode, options = {}) {
  const rig = await readyPool(options)
  const { world, control } = probedWorld(rig.pool, { forced: true })
  control.mode = mode
  const error = thrownBy(() => world.step(10))
  control.mode = MODES.fine
  expect(error).toMatchObject({ code: 'system-failed', message: expect.stringContaining('"probe"') })
  return { ...rig, world, cause: error.cause }
}

async function expectWorking({ pool }) {
  await pool.ready()
  const { world } = probedWorld(pool, { forced: true })
  world.step(10)
  expect(pool.inspect(world)[0].threads).toBe(2)
}

test('a throw in a worker is that system’s error, with its type, properties and stack', async () => {
  const rig = await failIn(MODES.throw)
  expect(rig.cause).toBeInstanceOf(RangeError)
  expect(rig.cause).toMatchObject({ message: 'too far ✈', code: 'far', stack: expect.stringContaining('misbehave') })
  await expectWorking(rig)
  expect(rig.started).toHaveLength(1)
})

test('so is a throw of text, or of more than there is room for', async () => {
  expect((await failIn(MODES.throwText)).cause).toBe('just text')
  expect((await failIn(MODES.throwHuge)).cause.message).toMatch(/^"{1000,8000}$/)
})

test('when several parts throw, the error is the one that a single thread meets', async () => {
  const { pool } = await readyPool({ workers: 3 })
  const { world, control } = probedWorld(pool, { forced: true })
  control.mode = MODES.throwFromSlot40
  for (let i = 0; i < 50; i++) expect(thrownBy(() => world.step(10)).cause.message).toBe('slot 40')
})

test('a worker that exits in its part fails the tick without the timeout, and is replaced', async () => {
  const rig = await failIn(MODES.exit, { timeoutMs: Number.POSITIVE_INFINITY })
  expect(rig.cause).toMatchObject({ name: 'ParallelError', code: 'worker-failed' })
  await expectWorking(rig)
  expect([rig.started.length, rig.errors]).toEqual([2, []])
})

test('a worker that hangs fails the tick, under fake timers too, and is ended', async () => {
  const { pool, started } = await readyPool({ timeoutMs: 50 })
  const { world, control } = probedWorld(pool, { forced: true })
  const exited = new Promise((resolve) => started[0].on('exit', resolve))
  control.mode = MODES.hang
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const { cause } = thrownBy(() => world.step(10))
  vi.useRealTimers()
  expect(cause).toMatchObject({ code: 'worker-timeout', message: expect.stringContaining('50 ms') })
  await exited
  await pool.ready()
  expect(started).toHaveLength(2)
})

test('a worker that dies between jobs costs no tick, and is reported and replaced', async () => {
  const rig = await readyPool()
  const { world } = probedWorld(rig.pool)
  const ending = rig.started[0].terminate()
  await ending
  world.step(10)
  expect(world.columns(Seen).visits[100]).toBe(1)
  expect(rig.errors).toMatchObject([{ code: 'worker-failed', message: expect.stringContaining('between jobs') }])
  await expectWorking(rig)
})

test.each([
  ['throws', () => new Worker('throw new Error("no such thing")', { eval: true }), /no such thing/],
  ['serves nothing', () => new Worker('', { eval: true }), /call serveKernels/],
  ['cannot be made', () => new Worker('not a path'), /absolute path/],
  ['is not a worker', () => ({}), /must be a Worker/],
])('a worker that %s is reported once, and ticks go on without it', async (_, create, message) => {
  const createWorker = vi.fn(create)
  const { pool, errors } = startPool({ createWorker, workers: 2 })
  await expect(pool.ready()).rejects.toMatchObject({ code: 'worker-failed', message: expect.stringMatching(message) })
  const tries = createWorker.mock.calls.length
  const { world } = probedWorld(pool)
  world.step(10)
  expect([world.columns(Seen).visits[100], pool.inspect(world)[0].reason]).toEqual([1, 'workers-failed'])
  expect([errors.length, createWorker.mock.calls.length]).toEqual([1, tries])
})

test('a worker that never answers is given up on', async () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const silent = { postMessage() {}, addEventListener() {}, terminate: vi.fn() }
  const { pool } = startPool({ createWorker: () => silent })
  const refused = expect(pool.ready()).rejects.toThrow(/within 30 seconds/)
  await vi.advanceTimersByTimeAsync(30_000)
  await refused
  expect(silent.terminate).toHaveBeenCalledOnce()
})

test('a kernel that the workers lack is refused before it runs', async () => {
  const { pool } = await readyPool()
  const run = vi.fn()
  const { world } = probedWorld(pool)
  world.addSystem(pool.system(kernel('forgotten', { writes: { seen: Seen }, run })))
  await expect(pool.ready()).rejects.toMatchObject({ code: 'unknown-kernel' })
  expect(thrownBy(() => world.step(10)).cause.message).toMatch(/"forgotten".*serveKernels/)
  expect(run).not.toHaveBeenCalled()
})

test('new code under an old name is refused, since the workers still have the old', () => {
  const { pool } = startPool()
  probedWorld(pool)
  const edited = kernel('probe', { writes: { seen: Seen }, run() {} })
  expect(thrownBy(() => pool.system(edited))).toMatchObject({ code: 'duplicate-name' })
})
