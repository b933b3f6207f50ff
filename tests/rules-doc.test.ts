// docs/rules.md lists the procedures from the registry. After a change, `npx vitest run tests/rules-doc -u` writes it again.
import { readFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { expect, test } from 'vitest'
import { checkOf } from '@shared/checks/check'
import { answer } from '@shared/core/answer'
import { facesOf } from '@shared/core/dice'
import { GAMES, SETTINGS } from '@shared/games'
import { SYSTEM_NAMES } from '@shared/model/describe'
import { jackOfAllTrades, openingInputs } from './support/requests'

const PAGE = 'docs/rules.md'
/** A longer list of options is left to the form, and to the refusal of a wrong one. */
const MOST_OPTIONS = 14

const code = (text) => `\`${text}\``

function inputText([name, field]) {
  const start = field.required
    ? '!'
    : field.default && field.default.length !== 0
      ? ` = ${code(field.default)}`
      : ''
  const options = (field.options ?? []).map(({ value }) => value).filter((value) => value !== field.default)
  const shown = options.length > MOST_OPTIONS ? [...options.slice(0, 2).map(code), '…'] : options.map(code)
  return `${code(name)}${start}${shown.length ? ` (${field.kind === 'choices' ? 'any of ' : ''}${shown.join(', ')})` : ''}`
}

/** Found by rolling the form as it opens, and with each tick changed, on every face. */
function factsText(procedure) {
  const character = jackOfAllTrades(procedure.system)
  const opening = openingInputs(procedure, character)
  const ticks = Object.entries(procedure.inputs).filter(([, { kind }]) => kind === 'flag')
  const words = new Map()
  for (const change of [{}, ...ticks.map(([name, field]) => ({ [name]: !field.default }))]) {
    const request = { character, procedure: procedure.id, with: { ...opening, ...change } }
    for (const face of facesOf(20)) {
      const { facts = {} } = answer(() => checkOf(request, (sides) => Math.min(sides, face))).value ?? {}
      for (const [name, value] of Object.entries(facts))
        words.set(name, [
          ...new Set([...(words.get(name) ?? []), ...(typeof value === 'string' ? [value] : [])]),
        ])
    }
  }
  return [...words]
    .map(([name, each]) => `${code(name)}${each.length ? ` (${each.map(code).join(', ')})` : ''}`)
    .join(', ')
}

function tableOf(procedures) {
  const rows = procedures
    .toSorted((a, b) => a.id.localeCompare(b.id, 'en'))
    .map((procedure) => {
      const { modifier, situations, ...inputs } = procedure.inputs
      const notes = [
        procedure.proficiency && `needs ${procedure.proficiency}`,
        procedure.secret && 'secret',
      ].filter(Boolean)
      const cells = [
        `${code(procedure.id)}${notes.length ? ` (${notes.join('; ')})` : ''}`,
        Object.entries(inputs).map(inputText).join(', '),
        factsText(procedure),
      ]
      return `| ${cells.join(' | ')} |`
    })
  return ['<!-- prettier-ignore -->', '| Procedure | Inputs | Facts |', '| --- | --- | --- |', ...rows].join(
    '\n',
  )
}

test('the procedures in the manual are those of the registry', async () => {
  const sections = [
    ...Object.values(GAMES).map(({ system, procedures }) => [SYSTEM_NAMES[system], procedures]),
    ...SETTINGS.map(({ name, procedures }) => [name, procedures]),
  ].map(([name, procedures]) => `### ${name}\n\n${tableOf(procedures)}`)
  const [before, , after] = readFileSync(PAGE, 'utf8').split(
    /(?<=<!-- Generated from here[^>]*>)|(?=<!-- to here)/,
  )
  const page = [before, ...sections, after].join('\n\n')
  await expect(await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE })).toMatchFileSnapshot(
    `../${PAGE}`,
  )
})
