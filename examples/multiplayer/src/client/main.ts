import { animationFrameDriver, timeoutDriver } from '@escapement/scheduler'
import { ROOM_FAILED, type ServerMessages } from '../protocol'
import { createDelayLine } from './delay-line'
import { drawOn } from './draw'
import { joinRoom } from './join'
import { watchKeyboard } from './keyboard'
import { byId, panelFor, show } from './panel'
import { Prediction } from './prediction'
import { absorbCorrections, fadeOffsets } from './smoothing'

const query = new URLSearchParams(location.search)

const slider = byId<HTMLInputElement>('delay')
slider.value = query.get('delay') ?? '0'
slider.oninput = () => show('delay-ms', `${slider.value} ms`)
// Gives the arrow keys back to the game.
slider.onpointerup = () => slider.blur()
show('delay-ms', `${slider.value} ms`)
const up = createDelayLine(timeoutDriver(), () => slider.valueAsNumber / 2)
const down = createDelayLine(timeoutDriver(), () => slider.valueAsNumber / 2)

// A hidden tab gets no animation frames.
const currentDriver = () => (document.hidden ? timeoutDriver() : animationFrameDriver())

async function play(): Promise<void> {
  const room = await joinRoom(location.origin, query.get('room') ?? undefined)
  let prediction: Prediction | undefined

  function start(welcome: ServerMessages['welcome']): void {
    prediction = new Prediction(welcome, {
      driver: currentDriver(),
      direction: watchKeyboard(),
      send: (type, payload) => up(() => room.send(type, payload)),
    })
    const { world, loop } = prediction
    const view = [absorbCorrections, fadeOffsets, drawOn(byId('table'), prediction), panelFor(prediction)]
    for (const system of view) world.addSystem(system)
    document.addEventListener('visibilitychange', () => loop.setDriver(currentDriver()))
    loop.start()
    show('status', '')
  }

  function end(code: number, reason?: string): void {
    prediction?.loop.stop()
    const cause = code === ROOM_FAILED ? 'The room failed.' : reason || `The connection closed (${code}).`
    show('status', `${cause} Reload to play again.`)
  }

  room.onMessage('welcome', (welcome) => down(() => start(welcome)))
  room.onMessage('pong', (tick) => down(() => prediction?.receivePong(tick)))
  room.onMessage('delta', (delta: Uint8Array) => {
    show('delta-bytes', `${delta.length} B`)
    down(() => prediction?.receiveDelta(delta))
  })
  room.onLeave((code, reason) => down(() => end(code, reason)))

  show('room', room.roomId)
  byId<HTMLAnchorElement>('room').search = `?room=${room.roomId}`
}

play().catch((error) => show('status', `Could not join: ${error.message}`))
