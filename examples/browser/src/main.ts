import { createGame } from './game/game'
import { element } from './panel/element'
import { panel } from './panel/panel'
import { connectKeyboard } from './play/keyboard'
import { Playback } from './play/playback'
import { contextOf } from './view/brush'
import { drawCaptions } from './view/captions'
import { drawFigures } from './view/figures'
import { drawFireflies } from './view/fireflies'
import { drawLamps } from './view/lamps'
import { drawScenery } from './view/scenery'

const world = createGame(new URLSearchParams(location.search).get('seed') ?? Date.now())
connectKeyboard(world)

const context = contextOf(element('stage'))
for (const draw of [drawScenery, drawLamps, drawFireflies, drawFigures, drawCaptions]) world.addSystem(draw(context))

const playback = new Playback(world)
world.addSystem(panel(playback))
playback.loop.start()
