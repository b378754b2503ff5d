import type { Library } from '../contenders/index'

export const LABELS: Record<Library, string> = {
  bare: 'bare loop',
  ranges: 'ours: ranges',
  slots: 'ours: slots',
  each: 'ours: each',
  plain: 'ours: each, no codegen',
  easy: 'ours: get, set',
  bits: 'ours: bits',
  bulk: 'ours: bulk',
  'koota-each': 'koota: updateEach',
  'miniplex-of': 'miniplex: for…of',
  bitecs: 'bitECS',
  koota: 'koota',
  miniplex: 'miniplex',
  becsy: 'becsy',
  piecs: 'piecs',
}
