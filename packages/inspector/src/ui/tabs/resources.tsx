/** @jsxImportSource preact */
import { useLive } from '../client'
import { ValueRows } from '../parts/value-rows'

export function ResourcesTab() {
  const { value: resources, error } = useLive('resources')
  return (
    <div class="cards">
      {error && <p class="problem">{error}</p>}
      {resources?.length === 0 && <p class="empty">This world has no resources.</p>}
      {resources?.map(({ name, transient, values }) => (
        <section key={name} class="card">
          <div class="heading">
            <h3>
              {name} {transient && <span class="quiet">transient</span>}
            </h3>
          </div>
          <ValueRows owner={name} filter={transient ? undefined : name} values={values} />
        </section>
      ))}
    </div>
  )
}
