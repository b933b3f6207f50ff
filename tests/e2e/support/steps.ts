// What many tests do on the way to what they are about.
import { expect, type Page } from '@playwright/test'

export const expectSaved = (page: Page) => expect(page.getByTestId('save-status')).toHaveText('Saved')

export const characterRows = (page: Page) =>
  page.getByRole('list', { name: 'Characters' }).getByRole('button')

export async function addSampleCharacter(page: Page) {
  await page.getByRole('button', { name: 'Sample character' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Brenna')
}

/** Opens a character's Notes tab, and gives the field. */
export async function openNotes(page: Page, name: string) {
  await characterRows(page).filter({ hasText: name }).click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText(name)
  await page.getByRole('tab', { name: 'Notes' }).click()
  return page.getByRole('textbox', { name: 'Notes', exact: true })
}

export async function confirmImport(page: Page) {
  const dialog = page.getByRole('dialog', { name: 'Import' })
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(dialog).toBeHidden()
}
