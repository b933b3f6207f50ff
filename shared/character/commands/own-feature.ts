// A feature of one character's own. It is stored with the character, and the table never sees it.
import { refuse } from '../../core/answer'
import type { Fields } from '../../core/plain-data'
import { idFromName } from '../../core/text'
import { withDefinition } from '../../house-rules/editing'
import type { Command, Editing } from '../../model/command'
import { settingOf } from '../../model/setting'
import { addFeature } from './ongoing'

export const isOwnFeature = (
  id: string,
  { character, game, rules }: Pick<Editing, 'character' | 'game' | 'rules'>,
): boolean => !game.content(rules, undefined, settingOf(character)?.layer).feature.has(id)

/** With `oldId`, it changes that one. */
export const saveOwnFeature =
  (draft: Fields, oldId?: string): Command =>
  (now) => {
    const { character } = now
    const name = String(draft.name ?? '').trim()
    const id = oldId ?? idFromName(name)
    if (!isOwnFeature(id, now))
      refuse('bad-input', `There is a feature called ${name} already. Add that one, or choose another name.`)
    const definitions = withDefinition(
      character.definitions ?? {},
      character.system,
      'feature',
      draft,
      oldId,
      settingOf(character),
    )
    const defined = { ...character, definitions }
    return oldId
      ? { label: `Change ${name}`, character: defined }
      : { label: `Add ${name}`, character: addFeature(id)({ ...now, character: defined }).character }
  }
