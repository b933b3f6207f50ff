import { casterIn } from '@shared/character/spell-lookup'
import type { Editing } from '@shared/model/command'
import { canCast, conversionsOf, spellsToGiveUp } from '@shared/model/spells/offers'
import { rowsOf } from '@shared/model/spells/spellcasting'
import type { OfferedRoll } from '../navigation/offered-rolls'
import type { Asked } from './use-casting'

/** What can be cast just now, for the palette. */
export const offeredSpells = (now: Editing, start: (what: Asked) => void): OfferedRoll[] =>
  now.sheet.spellcasting.flatMap((casting) => [
    ...rowsOf(casting)
      .filter((row) => canCast(casting, row))
      .map(({ uid, title, slot, gist }) => ({
        title: `Cast ${title}`,
        detail: [`Level ${slot}`, gist].filter(Boolean).join(' · '),
        run: () => start({ uid: uid! }),
      })),
    ...conversionsOf(casterIn(now, casting.class), now.content)
      .filter(({ level }) => spellsToGiveUp(casting, level).length)
      .map(({ spell, level }) => ({
        title: `Cast ${spell.name}`,
        detail: `Level ${level} · in place of a prepared spell`,
        run: () => start({ caster: casting.class, instead: spell.id }),
      })),
  ])
