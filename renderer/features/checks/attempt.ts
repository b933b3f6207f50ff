// One check in the panel: its inputs, its dice so far, and its entry in the log.
import { computed, ref, shallowRef, watch } from 'vue'
import { takeEffects } from '@shared/character/effects'
import { checkOf } from '@shared/checks/check'
import { procedureById } from '@shared/checks/procedures'
import { answer, refuse } from '@shared/core/answer'
import type { Entry } from '@shared/model/journal'
import type { Values } from '@shared/model/procedure'
import { host } from '@/host'
import { useCharacters } from '@/storage/characters'
import type { Commit } from '@/storage/history'
import { useRecords } from '@/storage/records'
import { put } from '@/storage/tables'
import { notify } from '@/ui/notices'
import { entryOf } from './entry'
import type { CheckTask } from './panel'
import { fieldsOf, requestOf, type Situation } from './request'

interface Die {
  sides: number
  face: number
}

export function useAttempt(task: CheckTask) {
  const [records, characters] = [useRecords(), useCharacters()]
  const procedureId = ref(task.procedure)
  const procedure = computed(() => procedureById(procedureId.value)!)

  /** What the user has set. It outranks what the party and the sheet fill in. */
  const typed = shallowRef<Values>({ ...task.with, ...task.correcting?.check?.with })
  const thrown = shallowRef<Die[]>(task.correcting?.check?.rolls ?? [])
  const correcting = ref(Boolean(task.correcting))
  const secret = ref(Boolean(task.correcting ? task.correcting.secret : procedure.value.secret))
  const logged = shallowRef<{ entry: Entry; command?: Commit; applied?: Commit } | null>(
    task.correcting ? { entry: task.correcting } : null,
  )
  const applied = computed(() => Boolean(logged.value?.applied && records.isDone(logged.value.applied)))
  const stored = computed(() => logged.value && records.get('journal', logged.value.entry.id))

  const present = computed<Situation>((last) => {
    const character = characters.get(task.characterId)
    if (!character) return last!
    return {
      character,
      houseRules: task.circumstances?.houseRules ?? characters.rulesFor(task.characterId),
      filled: task.circumstances?.inputsFor(procedureId.value) ?? {},
      refusal: task.circumstances?.refusalFor?.(procedureId.value),
    }
  })
  /** From the first die on, the roll keeps the numbers that it began with. */
  const frozen = shallowRef<Situation | null>(null)
  const situation = computed(() => frozen.value ?? present.value)
  const fields = computed(() => fieldsOf(procedure.value, situation.value))
  const request = computed(() => requestOf(procedure.value, situation.value, typed.value))

  /** Each die that is asked for takes the first unused one of its kind, so a correction keeps the dice. */
  const outcome = computed(() => {
    const unused = [...thrown.value]
    const take = (sides: number) => {
      const index = unused.findIndex((die) => die.sides === sides)
      return index < 0 ? undefined : unused.splice(index, 1)[0]!.face
    }
    const { refusal } = situation.value
    return answer(() => (refusal ? refuse('not-allowed', refusal) : checkOf(request.value, take)))
  })
  const result = computed(() => (outcome.value.ok ? outcome.value.value : null))

  /** Whether the lowest faces or the highest would call for a second die. */
  const isChain = computed(
    () =>
      Boolean(result.value) &&
      [() => 1, (sides: number) => sides].some((faces) => checkOf(request.value, faces).rolls.length > 1),
  )

  function startAfresh() {
    thrown.value = []
    frozen.value = logged.value = null
    correcting.value = false
  }

  /** Logs a finished roll, in place of its earlier version if this is a correction. */
  function settle() {
    if (!result.value || result.value.needs) return
    frozen.value = situation.value
    const earlier = logged.value
    const fresh = entryOf(request.value, result.value, secret.value)
    const entry = earlier ? { ...fresh, id: earlier.entry.id, at: earlier.entry.at } : fresh
    const commands = [earlier?.command, applied.value ? earlier?.applied : undefined].filter(
      (command) => command !== undefined,
    )
    if (earlier && !(earlier.command && records.retract(...commands))) {
      // A party may have added to the entry, and may keep it secret for reasons of its own.
      const { partyId } = stored.value ?? {}
      records.commit(`Correct ${entry.title}`, [
        put('journal', partyId ? { ...stored.value, ...entry } : entry),
      ])
      if (partyId || applied.value)
        notify(
          'The roll is corrected. Other edits have followed it, so what it had changed stays as it is.',
          { tone: 'warn' },
        )
      logged.value = { entry, applied: earlier.applied }
      return
    }
    const changes = task.circumstances?.record(entry, result.value) ?? [put('journal', entry)]
    logged.value = { entry, command: records.commit(entry.title, changes) }
  }

  function addDice(dice: Die[]) {
    frozen.value = situation.value
    thrown.value = [...thrown.value, ...dice]
    settle()
  }

  const finished = computed(() => Boolean(logged.value && !result.value?.needs))
  let rolling = false

  async function roll(count: 'next' | 'rest') {
    if (rolling) return
    // The last result stays up until the new dice are in, so that the panel does not jump.
    const again = finished.value && Boolean(result.value?.rolls.length) && !present.value.refusal
    if (finished.value && !again) startAfresh()
    if (!again && !result.value?.needs) return settle()
    const [shown, now] = [outcome.value, present.value]
    const dice = again ? [] : result.value!.rolls.map(({ face }) => face)
    const asked = again ? requestOf(procedure.value, now, typed.value) : request.value
    rolling = true
    const rolled = await host.roll({ ...asked, dice }, count).finally(() => (rolling = false))
    if (shown !== outcome.value || now !== present.value) return
    if (again) startAfresh()
    if (rolled.ok) addDice(rolled.value.rolls.slice(dice.length))
    else if (outcome.value.ok) notify(rolled.error.message, { tone: 'bad' })
  }

  /** Returns why the face cannot be used, or null. */
  function enter(face: number): string | null {
    const sides = (finished.value ? result.value?.rolls[0] : result.value?.needs)?.sides
    if (!sides || !Number.isInteger(face) || face < 1 || face > sides)
      return `A d${sides} shows 1 to ${sides}.`
    if (finished.value) startAfresh()
    if (result.value?.needs?.sides === sides) addDice([{ sides, face }])
    return null
  }

  function set(name: string, value: unknown) {
    if (finished.value && !correcting.value) startAfresh()
    typed.value = { ...typed.value, [name]: value }
    if (correcting.value) settle()
  }

  function switchTo(id: string) {
    // The family's procedures share their facts, such as a trail's age, where the input is the very same.
    const next = procedureById(id)!
    const kept = Object.entries(typed.value).filter(
      ([name]) => next.inputs[name] === procedure.value.inputs[name],
    )
    typed.value = { ...task.with, ...Object.fromEntries(kept) }
    procedureId.value = id
    secret.value = Boolean(next.secret)
    startAfresh()
  }

  function setSecret(value: boolean) {
    secret.value = value
    // Ticking hides the roll just made as well. Unticking is for the next one, and reveals nothing unasked.
    if (!correcting.value && !(value && finished.value)) return
    const wasApplied = applied.value
    settle()
    if (wasApplied && !applied.value) applyEffects()
  }

  function applyEffects() {
    const { effects } = result.value!
    const applied = characters.run(task.characterId, takeEffects(effects))
    if (applied) logged.value = { ...logged.value!, applied }
  }

  // Undoing the roll clears it from the panel too.
  watch(
    () => logged.value && !stored.value,
    (undone) => undone && startAfresh(),
  )

  return {
    procedure,
    fields,
    request,
    outcome,
    result,
    secret,
    correcting,
    finished,
    isChain,
    stored,
    /** A roll from the log has had its effects offered already. */
    reopened: computed(() => Boolean(task.correcting) && logged.value?.entry.id === task.correcting?.id),
    applied,
    roll,
    enter,
    set,
    setSecret,
    switchTo,
    startAfresh,
    applyEffects,
  }
}

export type Attempt = ReturnType<typeof useAttempt>
