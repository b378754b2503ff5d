import type { Library } from '../contenders/index'

export const LABELS: Record<Library, string> = {
  bare: 'bare loop',
  ranges: 'ours: ranges',
  slots: 'ours: slots',
  easy: 'ours: easy',
  bitecs: 'bitECS',
  koota: 'koota',
  miniplex: 'miniplex',
  becsy: 'becsy',
  piecs: 'piecs',
}
