/** A spreadsheet to fill in. The byte-order mark makes Excel keep it in UTF-8. */
export const SPREADSHEET_TEMPLATE = `\uFEFF${[
  'Name,Player,Race,Class,Level,Str,Dex,Con,Int,Wis,Cha,HP,Proficiencies,Weapons,Languages,Notes,GM notes',
  'Brenna Ashgrove,,Human,Ranger,4,18/76,13,15,13,15,10,34,"Survival (woodland), Hunting +1","Spear, Long bow",Common,,',
  'Durgan Flint,,Dwarf,Fighter 3 / Thief 4,,16,15,17,11,9,8,27,"Set Snares, Water Finding",Battle axe,"Common, Dwarvish",,',
].join('\r\n')}\r\n`
