/** @jsxImportSource preact */
import { useNavigation } from '../navigation'

export function EntityLink({ to }: { to: { entity: number; id: string; name?: string } }) {
  const { showEntity } = useNavigation()
  return (
    <button type="button" class="link" title={`Show entity ${to.entity}`} onClick={() => showEntity(to.entity)}>
      <span class="mono">{to.id}</span> {to.name}
    </button>
  )
}
