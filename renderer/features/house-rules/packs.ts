import { houseRulesFile } from '@shared/files/copies'
import { fileName, OWN_EXTENSION } from '@shared/files/file-name'
import { fileText } from '@shared/files/write-file'
import type { System } from '@shared/model/character'
import { SYSTEMS } from '@shared/model/definitions/common'
import type { HouseRules } from '@shared/model/house-rules'
import { host } from '@/host'

/** Whose rules: a party's, which has one game, or the table's. */
export interface Pack {
  name: string
  rules: HouseRules
  system?: System
}

/** Resolves to the file's name, or null if the user cancelled. */
export const savePack = async ({ name, rules, system }: Pack) =>
  host.saveFile(
    fileName(name, OWN_EXTENSION, /house rules/i.test(name) ? '' : ' house rules'),
    fileText(houseRulesFile(rules, system ? [system] : SYSTEMS)),
  )
