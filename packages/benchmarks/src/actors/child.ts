import { answerParent } from '../measure/child'
import { CASES, type Cases } from './cases'

await answerParent(({ name, args }: { name: keyof Cases; args: unknown[] }) => Reflect.apply(CASES[name], null, args))
