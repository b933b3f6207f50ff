import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type DesktopApp } from '.'

/** Imports a file through its preview. */
export async function importFile(app: DesktopApp, path: string) {
  await expect(app.page.getByRole('navigation')).toBeVisible()
  await app.open(path)
  const dialog = app.page.getByRole('dialog', { name: 'Import' })
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(dialog).toBeHidden()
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
