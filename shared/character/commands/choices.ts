// Picking what a feature offers: a favoured enemy, a rogue's special ability.
import { refuse } from '../../core/answer'
import { withFields, withoutUndefined } from '../../core/plain-data'
import { sameSpecialty, withSpecialty } from '../../core/text'
import type { Character } from '../../model/character'
import type { FeaturePick } from '../../model/character-base'
import { changing, PICK, REMOVAL, type Command } from '../../model/command'
import { nameIn } from '../../model/definitions/content'
import { admits } from '../../model/feature-choices'
import { DOMAIN_CHOICE, domainId, picksOf } from '../../model/features'

const isSame = (a: FeaturePick, b: FeaturePick) =>
  a.of === b.of && a.id === b.id && sameSpecialty(a.specialty, b.specialty)

function withTimes({ features = [] }: Character, pick: FeaturePick, by: number): FeaturePick[] | undefined {
  const held = features.find((each) => isSame(each, pick))
  const times = (held ? (held.times ?? 1) : 0) + by
  const next = times > 0 ? [withFields(held ?? pick, { times: times > 1 ? times : undefined })] : []
  const all = held ? features.toSpliced(features.indexOf(held), 1, ...next) : [...features, ...next]
  return all.length ? all : undefined
}

const withoutDomain = ({ domains }: Character, { of, id }: FeaturePick) =>
  of === DOMAIN_CHOICE &&
  Array.isArray(domains) && { domains: domains.filter((name) => domainId(String(name)) !== id) }

export const pickFeature =
  (of: string, id: string, specialty?: string): Command =>
  ({ character, content }) => {
    const option = content.feature.get(id) ?? refuse('bad-input', `There is no feature called ${id}.`)
    const pick = withoutUndefined({ id, of, specialty: specialty?.trim() || undefined })
    const name = withSpecialty(option.name, specialty)
    if (
      picksOf(character, of).some((each) => isSame(each, pick)) &&
      !admits(character, of, content, id, specialty)
    )
      refuse('not-allowed', `${name} has been picked already.`)
    return changing(character, `Pick ${name}`, { features: withTimes(character, pick, 1) }, PICK)
  }

/** Takes back one of the times that it was picked. */
export const unpickFeature =
  (pick: FeaturePick): Command =>
  ({ character, content }) =>
    changing(
      character,
      `Take back ${withSpecialty(nameIn(content, 'feature', pick.id), pick.specialty)}`,
      { features: withTimes(character, pick, -1), ...withoutDomain(character, pick) },
      REMOVAL,
    )
