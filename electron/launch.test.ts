import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { commandIn, pathsIn } from './launch'

it.each([
  ['--no-sandbox export a.json --pdf a.pdf', 'export a.json --pdf a.pdf'],
  ['--gm export a --user-data-dir=p', '--gm export a'],
  ['--version', '--version'],
  ['--no-sandbox ./export rules.trailmark', undefined],
])('takes "%s" as the command "%s"', (line, command) =>
  expect(commandIn(line.split(' '))?.join(' ')).toBe(command),
)

it('opens paths and file addresses, and passes over switches', () => {
  const path = resolve('Éowa #2.trailmark')
  expect(pathsIn(['--no-sandbox', 'Éowa #2.trailmark', pathToFileURL(path).href])).toEqual([path, path])
})
