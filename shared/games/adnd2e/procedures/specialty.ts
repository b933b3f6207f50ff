import type { Option } from '../../../core/inputs'
import { capitalised } from '../../../core/text'
import type { Roller } from './define'

/** The terrains or methods in which the character holds this proficiency, as a form's options. */
export function specialtiesHeld({ sheet }: Roller, proficiency: string): Option[] {
  const held = sheet.proficiencies.flatMap(({ id, specialty }) => (id === proficiency && specialty) || [])
  return [...new Set(held)].map((value) => ({ value, label: capitalised(value) }))
}
