// What makes a table's own 2e definition impossible to play.
import { capitalised, idFromName } from '../../core/text'
import { PARENT_ABILITIES } from '../../model/abilities'
import type { Adnd2eRace } from '../../model/adnd2e/definitions'
import type { Content, Definition, Kind } from '../../model/definitions/content'

export function faultsOf(kind: Kind, definition: Definition, content: Content): string[] {
  if (kind !== 'race') return []
  const { least = {}, most = {}, multiClasses = [] } = definition as Adnd2eRace
  const crossed = PARENT_ABILITIES.filter((ability) => (least[ability] ?? 3) > (most[ability] ?? 18))
  const unknown = multiClasses
    .flatMap((each) => each.split('/'))
    .filter((id) => !content.class.has(idFromName(id)))
  return [
    ...crossed.map((ability) => `its lowest ${capitalised(ability)} is above its highest`),
    ...unknown.map((id) => `its multi-classes name “${id}”, which is no class`),
  ]
}
