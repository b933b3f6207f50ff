/** A view that covers the whole window, such as the players'. No shortcut, Back or reload may get behind it. */
export const cover = () => document.querySelector('[data-covers-window]')

const LEFT_COVERED = 'left-covered'

/** For when the window goes. */
export function noteCover(): void {
  if (cover()) localStorage.setItem(LEFT_COVERED, 'yes')
}

/** Whether the window was covered when it last went. It answers once. */
export function wasLeftCovered(): boolean {
  const was = localStorage.getItem(LEFT_COVERED) !== null
  if (was) localStorage.removeItem(LEFT_COVERED)
  return was
}
