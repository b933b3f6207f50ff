import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const { fighter } = JSON.parse(readFileSync('tests/fixtures/acceptance/characters.json', 'utf8'))

/** A plain 2e fighter's file, whose id follows from its name. */
export const characterNamed = (name: string, more = {}) => ({
  ...fighter,
  id: name.toLowerCase().replace(/\s/g, '-'),
  name,
  ...more,
})

export function writeJson(folder: string, name: string, content: unknown) {
  const path = join(folder, name)
  writeFileSync(path, JSON.stringify(content))
  return path
}
