// How an animal companion, a familiar and a paladin's mount grow.
import { bonus, type Bonus } from '../../../model/bonus'
import type { Bond } from '../../../model/companion'

const kinds = (ids: string, behind = 0) =>
  ids.split(' ').map((creature) => ({ creature, ...(behind && { behind }) }))

const companionStep = (level: number, step: number, ...gives: string[]) => ({
  level,
  hitDice: 2 * step,
  naturalArmor: 2 * step,
  strength: step,
  dexterity: step,
  tricks: step + 1,
  ...(gives.length > 0 && { gives }),
})

// prettier-ignore
export const ANIMAL_COMPANION: Bond = {
  steps: [
    companionStep(1, 0, 'link', 'share-spells'), companionStep(3, 1, 'evasion'), companionStep(6, 2, 'devotion'), companionStep(9, 3, 'multiattack'),
    companionStep(12, 4), companionStep(15, 5, 'improved-evasion'), companionStep(18, 6),
  ],
  kinds: [
    ...kinds('badger camel dog riding-dog eagle hawk light-horse heavy-horse owl pony small-viper medium-viper wolf porpoise medium-shark squid'),
    ...kinds('ape black-bear bison boar cheetah crocodile leopard monitor-lizard large-shark constrictor-snake large-viper wolverine', 3),
    ...kinds('brown-bear giant-crocodile lion rhinoceros huge-viper tiger', 6),
    ...kinds('polar-bear huge-shark giant-constrictor-snake orca', 9),
    ...kinds('elephant giant-octopus', 12),
    ...kinds('giant-squid', 15),
  ],
}

// prettier-ignore
export const SPECIAL_MOUNT: Bond = {
  steps: [
    { level: 5, hitDice: 2, naturalArmor: 4, strength: 1, intelligence: 6, gives: ['empathic-link', 'improved-evasion', 'share-spells'] },
    { level: 8, hitDice: 4, naturalArmor: 6, strength: 2, intelligence: 7, speed: 10 },
    { level: 11, hitDice: 6, naturalArmor: 8, strength: 3, intelligence: 8, speed: 10, gives: ['command-its-kind'] },
    { level: 15, hitDice: 8, naturalArmor: 10, strength: 4, intelligence: 9, speed: 10, gives: ['spell-resistance'] },
  ],
  kinds: kinds('heavy-warhorse warpony riding-dog'),
  sharesSaves: true,
}

// prettier-ignore
const FAMILIAR_GIFTS = [
  ['empathic-link', 'improved-evasion', 'share-spells'], ['deliver-touch-spells'], ['speak-with-master'], ['speak-with-its-kind'], [],
  ['spell-resistance'], ['scry-on-familiar'], [], [], [],
]

const WITHIN_REACH = { when: 'with the familiar in reach', label: 'Familiar’s alertness' }

const familiar = (creature: string, gift: Bonus) => ({
  creature,
  bonuses: [gift, bonus('skill.listen', 2, WITHIN_REACH), bonus('skill.spot', 2, WITHIN_REACH)],
})

export const FAMILIAR: Bond = {
  steps: FAMILIAR_GIFTS.map((gives, step) => ({
    level: 2 * step + 1,
    naturalArmor: step + 1,
    intelligence: step + 6,
    ...(gives.length > 0 && { gives }),
  })),
  kinds: [
    familiar('bat', bonus('skill.listen', 3)),
    familiar('cat', bonus('skill.move-silently', 3)),
    familiar('hawk', bonus('skill.spot', 3, { when: 'in bright light' })),
    familiar('lizard', bonus('skill.climb', 3)),
    familiar('owl', bonus('skill.spot', 3, { when: 'in shadows' })),
    familiar('rat', bonus('save.fortitude', 2)),
    familiar('raven', bonus('skill.appraise', 3)),
    familiar('tiny-viper', bonus('skill.bluff', 3)),
    familiar('toad', bonus('hit-points', 3)),
    familiar('weasel', bonus('save.reflex', 2)),
  ],
  sharesSaves: true,
  sharesBody: true,
}
