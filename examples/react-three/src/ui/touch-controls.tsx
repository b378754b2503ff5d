import { type PointerEvent, type ReactNode, useEffect, useEffectEvent, useState } from 'react'

/** How far a drag goes for full tilt, in pixels. */
const REACH = 44

/** Pointer handlers for something that acts from press to release, wherever the pointer goes in between. */
function whileHeld(press: (event: PointerEvent) => void, release: () => void) {
  return {
    onPointerDown(event: PointerEvent) {
      event.currentTarget.setPointerCapture(event.pointerId)
      press(event)
    },
    onLostPointerCapture: release,
  }
}

/** A joystick that appears wherever the picture is pressed. */
export function Stick({ onTilt }: { onTilt(x: number, z: number): void }) {
  const [drag, setDrag] = useState<{ id: number; left: number; top: number; x: number; z: number }>()
  useReleaseOnUnmount(() => onTilt(0, 0))

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== drag?.id) return
    const [dx, dy] = [clientX - drag.left, clientY - drag.top]
    const length = Math.max(REACH, Math.hypot(dx, dy))
    setDrag({ ...drag, x: dx / length, z: dy / length })
    onTilt(dx / length, dy / length)
  }
  const handlers = whileHeld(
    ({ pointerId, clientX, clientY }) => setDrag({ id: pointerId, left: clientX, top: clientY, x: 0, z: 0 }),
    () => {
      setDrag(undefined)
      onTilt(0, 0)
    },
  )

  return (
    <div className="stick-area" onPointerMove={move} {...handlers}>
      {drag && (
        <div className="stick" style={{ left: drag.left, top: drag.top }}>
          <i style={{ translate: `${drag.x * REACH}px ${drag.z * REACH}px` }} />
        </div>
      )}
    </div>
  )
}

export function HoldButton({ onHold, children }: { onHold(held: boolean): void; children: ReactNode }) {
  useReleaseOnUnmount(() => onHold(false))
  const handlers = whileHeld(
    () => onHold(true),
    () => onHold(false),
  )
  // It has a key of its own, so it stays out of the tab order.
  return (
    <button
      type="button"
      className="hold"
      tabIndex={-1}
      onContextMenu={(event) => event.preventDefault()}
      {...handlers}
    >
      {children}
    </button>
  )
}

/** A control that goes while it is held never hears of the release. */
function useReleaseOnUnmount(release: () => void): void {
  const latest = useEffectEvent(release)
  useEffect(() => () => latest(), [])
}
