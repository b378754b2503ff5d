import { serveKernels } from '@escapement/parallel'
import { steer } from './simulation/steer'

serveKernels([steer])
