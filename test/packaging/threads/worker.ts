import { serveKernels } from '@escapement/parallel'
import { warm } from './kernels.js'

serveKernels([warm])
