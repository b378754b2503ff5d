import { type SimulatedLink, simulatedLink, type Transport } from '@escapement/net'
import type { Driver } from '@escapement/scheduler'
import { readAddress, writeAddress } from './address'
import { byId, show } from './page'

/** Wires up the slider. Returns a function that adds its delay to a transport. */
export function watchDelay(driver: Driver): (transport: Transport) => Transport {
  const slider = byId<HTMLInputElement>('delay')
  let link: SimulatedLink | undefined
  let roundTripMs = 0

  function apply(): void {
    roundTripMs = slider.valueAsNumber
    link?.set({ delayMs: roundTripMs / 2 })
    show('delay-ms', `${roundTripMs} ms`)
  }

  /** The address is the truth, whatever the browser remembers of the slider after Back. */
  function load(): void {
    const asked = Number(readAddress('delay'))
    // A slider clamps and rounds a number, but takes anything else as its middle.
    slider.valueAsNumber = Number.isFinite(asked) ? asked : 0
    apply()
  }

  load()
  addEventListener('pageshow', load)
  slider.oninput = apply
  slider.onchange = () => writeAddress('delay', slider.valueAsNumber > 0 ? slider.value : undefined)
  // Gives the arrow keys back to the game. A click on the label comes here too.
  slider.onpointerup = slider.onclick = () => slider.blur()

  return (transport) => {
    link = simulatedLink({ driver, delayMs: roundTripMs / 2 })
    const { host: far, client: near } = link
    far.listen({ message: (bytes) => transport.send(bytes), close: () => transport.close() })
    // With no delay, messages go round the link, where they would wait for the driver's next wake.
    return {
      send: (bytes) => (roundTripMs > 0 ? near : transport).send(bytes),
      listen(listener) {
        near.listen(listener)
        const message = (bytes: Uint8Array) => (roundTripMs > 0 ? far.send(bytes) : listener.message(bytes))
        transport.listen({ message, close: () => far.close() })
      },
      close: () => near.close(),
    }
  }
}
