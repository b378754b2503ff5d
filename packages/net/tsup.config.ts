import { packageBuild } from '../../tsup.base'

// The peers' types come from their source, so that this builds alone in a fresh clone.
const paths = {
  '@escapement/core': ['../core/src/index.ts'],
  '@escapement/core/replay': ['../core/src/replay/index.ts'],
  '@escapement/scheduler': ['../scheduler/src/index.ts'],
}

export default { ...packageBuild({ index: 'src/index.ts' }), dts: { compilerOptions: { paths } } }
