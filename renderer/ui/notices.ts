import { shallowRef } from 'vue'

export interface Notice {
  text: string
  tone?: 'warn' | 'bad'
  action?: { label: string; run(): void }
}

const SHOWN_MS = 7000

export const notice = shallowRef<Notice | null>(null)
let timer: ReturnType<typeof setTimeout>

/** A line at the foot of the window, read out by screen readers. A failure stays until it is dismissed. */
export function notify(text: string, options: Omit<Notice, 'text'> = {}): void {
  clearTimeout(timer)
  notice.value = { text, ...options }
  if (options.tone !== 'bad') timer = setTimeout(() => (notice.value = null), SHOWN_MS)
}

export const notifyFailure = (error: unknown): void =>
  notify(error instanceof Error ? error.message : String(error), { tone: 'bad' })
