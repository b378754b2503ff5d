// Bundled and run by Firefox. It posts a recording to the server that it came from.
import * as math from '../../../packages/core/src/math'
import { record } from './orbits'

fetch('/replay', { method: 'POST', body: record(math) })
