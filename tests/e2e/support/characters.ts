import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type DesktopApp } from '.'
import { confirmImport } from './steps'

/** Imports a file through its preview. */
export async function importFile(app: DesktopApp, path: string) {
  await expect(app.page.getByRole('navigation')).toBeVisible()
  await app.open(path)
  await confirmImport(app.page)
}

export async function showSheet({ page }: DesktopApp, name: string) {
  await page.getByRole('navigation').getByText(name, { exact: true }).click()
  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible()
}

/** Imports this character and shows its sheet. */
export async function openCharacter(app: DesktopApp, character: { name: string }) {
  const path = join(app.folder, 'character.json')
  writeFileSync(path, JSON.stringify(character))
  await importFile(app, path)
  await showSheet(app, character.name)
}
