/** @jsxImportSource preact */
import { useState } from 'preact/hooks'
import type { LastChangeView, Place, Value } from '../../protocol/views'
import { useClient } from '../client'
import { useNavigation } from '../navigation'
import { count } from '../numbers'
import { IconButton } from './icon'

/** `owner` names what the values belong to, and `filter` finds it in a trace. */
export function ValueRows({ owner, filter, values }: { owner: string; filter?: string; values: Value[] }) {
  return (
    <>
      {values.map((value) => (
        <ValueRow key={value.label} name={`${owner}.${value.label}`} filter={filter} value={value} />
      ))}
    </>
  )
}

function ValueRow({ name, filter, value }: { name: string; filter?: string; value: Value }) {
  const client = useClient()
  const { showEntity } = useNavigation()
  const [answer, setAnswer] = useState<LastChangeView>()
  const { label, type, text, editor, place, target } = value
  const ask = async () => setAnswer(answer ? undefined : await client.command('lastChange', place))
  return (
    <>
      <div class="value">
        <span class="label" title={label}>
          {label}
        </span>
        <span class="editor">
          {editor === 'text' && <TextEditor name={name} text={text} place={place} />}
          {editor === 'checkbox' && (
            <input
              type="checkbox"
              aria-label={name}
              checked={text === 'true'}
              onChange={({ currentTarget: box }) =>
                client.command('setValue', place, String(box.checked)).then((done) => {
                  if (!done) box.checked = text === 'true'
                })
              }
            />
          )}
          {editor === 'none' && (
            <span class="fixed mono" title={text}>
              {text}
            </span>
          )}
          {target && (
            <button type="button" class="link" aria-label={`Follow ${name}`} onClick={() => showEntity(target.entity)}>
              {target.name || 'follow'} →
            </button>
          )}
        </span>
        <span class="type">{type}</span>
        {filter !== undefined && type && (
          <IconButton name="history" label={`Who changed ${name}?`} pressed={answer !== undefined} onClick={ask} />
        )}
      </div>
      {answer && <Answer answer={answer} filter={filter} />}
    </>
  )
}

/** Shows the live value until it has the focus. Enter or leaving it writes what was typed, and Escape drops that. */
function TextEditor({ name, text, place }: { name: string; text: string; place: Place }) {
  const client = useClient()
  const [draft, setDraft] = useState<{ text: string; typed: boolean }>()
  function commit() {
    if (draft?.typed) client.command('setValue', place, draft.text)
    setDraft(undefined)
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter') commit()
    if (event.key !== 'Escape' || !draft?.typed) return
    event.preventDefault()
    setDraft(undefined)
  }
  return (
    <input
      type="text"
      class={draft?.typed ? 'mono typed' : 'mono'}
      aria-label={name}
      spellcheck={false}
      autocomplete="off"
      value={draft?.text ?? text}
      onFocus={() => setDraft({ text, typed: false })}
      onInput={(event) => setDraft({ text: event.currentTarget.value, typed: true })}
      onKeyDown={onKeyDown}
      onBlur={commit}
    />
  )
}

function Answer({ answer, filter }: { answer: LastChangeView; filter?: string }) {
  const client = useClient()
  const { showTrace } = useNavigation()
  if (!answer.found) {
    return (
      <p class="answer" role="status">
        Unchanged since tick {count(answer.sinceTick)}, the oldest that is kept.
      </p>
    )
  }
  const { tick, system, from, to } = answer
  return (
    <div class="answer" role="status">
      <p>
        {system === undefined ? 'Code outside the systems' : <b>{system}</b>} changed it{' '}
        {system === undefined ? 'in or just after' : 'on'} tick {count(tick)}, from <code>{from}</code> to{' '}
        <code>{to}</code>.
      </p>
      <div class="buttons">
        <button type="button" onClick={() => showTrace(tick, system, filter)}>
          Step through that tick
        </button>
        <button type="button" onClick={() => client.command('seek', tick)}>
          Rewind to before it
        </button>
      </div>
    </div>
  )
}
