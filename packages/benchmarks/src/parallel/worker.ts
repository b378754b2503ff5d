import { serveKernels } from '@escapement/parallel'
import { attract, move } from './kernels'

serveKernels([attract, move])
