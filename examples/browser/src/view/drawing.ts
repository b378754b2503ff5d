import type { SystemOptions } from '@escapement/core'

/** The options of every system that draws. A hidden tab goes on ticking, but there is nobody to draw for. */
export const DRAWING: SystemOptions = { stage: 'render', runIf: () => !document.hidden }
