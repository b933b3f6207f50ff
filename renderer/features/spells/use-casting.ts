// Casting from the sheet: at once where there is nothing to ask, and otherwise through the dialog.
import { computed, inject, provide, shallowRef, type InjectionKey, type ShallowRef } from 'vue'
import { planCast, type CastRequest } from '@shared/character/casting'
import { castSpell, receiveSpell } from '@shared/character/commands/casting'
import { spellIn } from '@shared/character/spell-lookup'
import { answer } from '@shared/core/answer'
import { listed } from '@shared/core/text'
import { editing } from '@shared/games'
import type { Editing } from '@shared/model/command'
import { displayName } from '@shared/model/describe'
import { useCharacters } from '@/storage/characters'
import { useRecords } from '@/storage/records'
import { put } from '@/storage/tables'
import { notifyWithUndo } from '../navigation/undoing'
import { useCharacter } from '../sheet/context'

/** A stored spell, or one that is to be cast in place of another. */
export type Asked = { uid: string } | { caster: string; instead: string }

const ASKED: InjectionKey<ShallowRef<Asked | null>> = Symbol('casting')

/** For the screen that shows `CastDialog`. */
export function provideCasting() {
  const asked = shallowRef<Asked | null>(null)
  provide(ASKED, asked)
  return asked
}

export function useCasting() {
  const asked = inject(ASKED)!
  const { character, rules } = useCharacter()
  const characters = useCharacters()
  const now = computed(() => editing(character.value, rules.value) as Editing)

  /** One step of Undo, however many it is put `on`. Returns whether it is done. */
  function cast(request: CastRequest, { on = [] as string[], lost = false } = {}): boolean {
    const { id } = character.value
    const own = characters.tried(id, castSpell(request, { onSelf: on.includes(id), lost }))
    if (!own) return false
    const plan = planCast(now.value, request)
    const others = lost ? [] : on.filter((each) => each !== id)
    const edits = [own, ...others.flatMap((each) => characters.tried(each, receiveSpell(plan)) ?? [])]
    useRecords().commit(
      own.label,
      edits.map((edit) => put('characters', edit.character)),
    )
    const names = listed(on.map((each) => displayName(characters.get(each)!)))
    const figures = [plan.gist, plan.dc && `DC ${plan.dc.value}`].filter(Boolean).join(' · ')
    const told = lost
      ? `${plan.title} fails, and is spent.`
      : `${plan.title} is cast${names && ` on ${names}`}${figures && `: ${figures}`}.`
    notifyWithUndo(`${told} ${plan.warning}`.trim(), lost || plan.warning ? 'warn' : undefined)
    return true
  }

  function start(what: Asked) {
    if ('uid' in what) {
      const { casting, caster } = spellIn(now.value, what.uid)
      const plan = answer(() => planCast(now.value, what))
      const hasForms = casting.style === 'known' && (!plan.ok || caster.metamagic?.length)
      const asks = plan.ok && (plan.value.ending || plan.value.canFail || plan.value.warning)
      if (!hasForms && !asks) return void cast(what)
    }
    asked.value = what
  }

  return { now, start, cast }
}
