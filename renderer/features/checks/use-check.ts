// Drives the open check's state machine: it fetches the app's dice, and stores what a move writes.
import { computed, onScopeDispose, shallowRef } from 'vue'
import { checkOf, type CheckRequest } from '@shared/checks/check'
import { sheetLogbook } from '@shared/checks/logbook'
import {
  advance,
  openCheck,
  reopenCheck,
  restarted,
  viewOf,
  type Die,
  type Move,
} from '@shared/checks/open-check'
import { sheetThen } from '@shared/checks/sheet-then'
import { host } from '@/host'
import { useCharacters } from '@/storage/characters'
import { useRecords } from '@/storage/records'
import { notify } from '@/ui/notices'
import { rollWhole } from './app-dice'
import { useCheckPanel, type CheckTask } from './panel'
import { store, storedRecords } from './store'

const oneDie = async (sides: number): Promise<Die[]> => [{ sides, face: (await host.rollDice([sides]))[0]! }]

async function restOfDice(request: CheckRequest, thrown: Die[]): Promise<Die[] | undefined> {
  const whole = await rollWhole({ ...request, dice: thrown.map(({ face }) => face) })
  return whole?.rolls.slice(thrown.length).map(({ sides, face }) => ({ sides, face }))
}

export function useCheck(task: CheckTask) {
  const [records, panel] = [useRecords(), useCheckPanel()]
  const sheets = storedRecords()
  const book = task.logbook ?? sheetLogbook(useCharacters().get(task.characterId)!, sheets)
  const { correcting } = task
  const log = sheets.log(task.characterId)
  const lacksItsSheet = correcting && !sheetThen(correcting, log)

  const check = shallowRef(
    correcting ? reopenCheck(correcting, book, log) : (panel.takeUnfinished(task) ?? openCheck(task)),
  )
  const view = computed(() => viewOf(check.value, book))
  const phase = computed(() => view.value.phase.name)
  /** What the next die would go to: after a logged roll, a new one. */
  const ahead = computed(() =>
    phase.value === 'logged' ? viewOf(restarted(check.value, book), book) : view.value,
  )

  function act(move: Move): void {
    const { check: next, writes, refusal } = advance(check.value, move, book)
    if (writes) store(() => writes)
    if (refusal) notify(refusal, { tone: 'bad' })
    check.value = next
  }

  let rolling = false
  async function roll(count: 'next' | 'rest'): Promise<void> {
    if (rolling) return
    const { request, result } = ahead.value
    if (!result?.needs) return act({ kind: 'dice', dice: [] })
    const [asked, revision] = [check.value, records.revision]
    rolling = true
    // The last result stays up until the new dice are in, so that the panel does not jump.
    const throwing = count === 'next' ? oneDie(result.needs.sides) : restOfDice(request, result.rolls)
    const dice = await throwing.finally(() => (rolling = false))
    if (dice && asked === check.value && revision === records.revision) act({ kind: 'dice', dice })
  }

  /** The die that the controls offer. Where another roll is ruled out, asking for it shows why. */
  const nextDie = computed(() =>
    ahead.value.result ? ahead.value.result.needs : view.value.result?.rolls[0],
  )

  /** Returns why the face cannot be used, or null. */
  function enter(face: number): string | null {
    const sides = nextDie.value?.sides
    if (!sides || !Number.isInteger(face) || face < 1 || face > sides)
      return `A d${sides} shows 1 to ${sides}.`
    act({ kind: 'dice', dice: [{ sides, face }] })
    return null
  }

  onScopeDispose(() => check.value.phase.name === 'rolling' && panel.keepUnfinished(task, check.value))

  return {
    book,
    check,
    view,
    phase,
    nextDie,
    /** Whether the lowest faces or the highest would call for a second die. */
    isChain: computed(
      () =>
        Boolean(view.value.result) &&
        [() => 1, (sides: number) => sides].some(
          (faces) => checkOf(view.value.request, faces).rolls.length > 1,
        ),
    ),
    /** The roll being corrected does not hold the sheet that it was made with. */
    onTodaysSheet: computed(() => lacksItsSheet && view.value.entry?.id === correcting.id),
    act,
    roll,
    enter,
  }
}

export type CheckInUse = ReturnType<typeof useCheck>
