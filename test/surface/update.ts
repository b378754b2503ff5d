import { writeFileSync } from 'node:fs'
import { entryPoints } from '../workspace'
import { describeSurface } from './surface'

writeFileSync(new URL('listing.txt', import.meta.url), describeSurface(entryPoints).listing)
