/// <reference types="vite/client" />
import { WorldProvider } from '@escapement/react'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { createGame, loadPhysics } from './game/game'
import { Timeline } from './play/timeline'
import { App } from './ui/app'

await loadPhysics()
const world = createGame()

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <WorldProvider world={world}>
      <App timeline={new Timeline(world)} />
    </WorldProvider>
  </StrictMode>,
)

// An edit to any file under game/ arrives here. One that does not compile gives no module.
import.meta.hot?.accept('./game/game', (game) => {
  for (const system of game?.systems ?? []) {
    if (world.hasSystem(system)) world.replaceSystem(system)
    else world.addSystem(system)
  }
})
