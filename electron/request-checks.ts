// Plain predicates, because loading a schema library would slow the launch.
import type { RequestName } from '@shared/host/bridge'
import { BACKUP_REASONS, WORRIES, type Theme } from '@shared/host/types'
import { LIMITS } from '@shared/core/limits'

type Check = (value: unknown) => boolean

const oneOf =
  (...allowed: unknown[]): Check =>
  (value) =>
    allowed.includes(value)
const text =
  (longest: number): Check =>
  (value) =>
    typeof value === 'string' && value.length <= longest
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const isTheme = (value: unknown): value is Theme => oneOf('system', 'light', 'dark')(value)

const isName = text(10 * LIMITS.nameLength)
// The writer refuses what is too long, and says why.
const isContent = text(Infinity)
const isBytes: Check = (value) => value instanceof Uint8Array
const isCount: Check = (count) => Number.isSafeInteger(count) && Number(count) >= 0
const isDie: Check = (sides) => Number.isInteger(sides) && Number(sides) >= 1 && Number(sides) <= 1000
const isDice: Check = (dice) =>
  Array.isArray(dice) && dice.length <= LIMITS.diceInOneCheck && Array.from(dice).every(isDie)

const isPrintJob: Check = (job) =>
  isRecord(job) &&
  isRecord(job.content) &&
  oneOf('trailmark/character', 'trailmark/party')(job.content.format) &&
  (job.houseRules === undefined || isRecord(job.houseRules)) &&
  oneOf('A4', 'Letter')(job.paper) &&
  isContent(job.attachment)

const isHandedSheet: Check = (sheet) => isRecord(sheet) && isName(sheet.name) && isPrintJob(sheet.job)
const isHandOut: Check = (sheets) =>
  Array.isArray(sheets) && sheets.length > 0 && Array.from(sheets).every(isHandedSheet)

const ARGUMENTS: Record<RequestName, Check[]> = {
  rollDice: [isDice],
  saveFile: [isName, (content) => isContent(content) || isBytes(content)],
  savePdf: [isName, isPrintJob, Number.isInteger],
  handOut: [isName, isHandOut, Number.isInteger],
  print: [isPrintJob, Number.isInteger],
  cancelPdf: [Number.isInteger],
  chooseFiles: [],
  takeFiles: [],
  setTheme: [isTheme],
  watchClosing: [],
  finishedClosing: [oneOf(null, ...WORRIES)],
  writeBackup: [isBytes, oneOf(...BACKUP_REASONS), isCount],
  listBackups: [],
  readBackup: [isName],
  showBackups: [],
}

export function isValidRequest(name: unknown, args: unknown[]): name is RequestName {
  if (typeof name !== 'string' || !Object.hasOwn(ARGUMENTS, name)) return false
  const checks = ARGUMENTS[name as RequestName]
  return args.length === checks.length && checks.every((check, index) => check(args[index]))
}
