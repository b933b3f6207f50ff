import { computed, shallowReactive } from 'vue'
import type { Change } from './tables'

export interface Commit {
  label: string
  changes: Change[]
  /** The same records as they were. */
  before: Change[]
  /** Keystrokes in one field merge into one step. It names the field, or with `true` the label does. */
  typing?: string | boolean
}

const STEPS_KEPT = 200
/** A longer pause in typing starts a new step, so that one slip cannot take a whole page with it. */
const TYPING_PAUSE_MS = 1500

const sameField = (a: Commit, b: Commit) =>
  a.typing &&
  a.typing === b.typing &&
  (a.typing !== true || a.label === b.label) &&
  a.changes[0]?.id === b.changes[0]?.id

export function createHistory(apply: (changes: Change[]) => void) {
  const done = shallowReactive<Commit[]>([])
  const undone = shallowReactive<Commit[]>([])
  let lastRun = 0

  function run(command: Commit): Commit {
    const last = done.at(-1)
    const unbroken = Date.now() - lastRun < TYPING_PAUSE_MS && !undone.length
    lastRun = Date.now()
    if (last && unbroken && sameField(last, command)) {
      const others = command.before.filter(({ id }) => !last.before.some((change) => change.id === id))
      const kept = last.changes.filter(({ id }) => !command.changes.some((change) => change.id === id))
      done[done.length - 1] = {
        ...command,
        changes: [...command.changes, ...kept],
        before: [...others, ...last.before],
      }
    } else if (done.push(command) > STEPS_KEPT) done.shift()
    undone.length = 0
    apply(command.changes)
    return command
  }

  function move(from: Commit[], to: Commit[], side: 'before' | 'changes'): string | null {
    const command = from.pop()
    if (!command) return null
    to.push(command)
    apply(command[side])
    return command.label
  }

  return {
    run,
    undoLabel: computed(() => done.at(-1)?.label ?? null),
    redoLabel: computed(() => undone.at(-1)?.label ?? null),
    toUndo: computed(() => done.at(-1)),
    toRedo: computed(() => undone.at(-1)),
    undo: () => move(done, undone, 'before'),
    redo: () => move(undone, done, 'changes'),
    /** Takes back these commands, oldest first, with no redo. Does nothing unless they were the last ones. */
    retract(...commands: Commit[]): boolean {
      if (!commands.every((command, index) => done.at(index - commands.length) === command)) return false
      for (let left = commands.length; left > 0; left--) apply(done.pop()!.before)
      return true
    },
  }
}
