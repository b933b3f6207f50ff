import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test'

/** The checkout's build, or the packaged app that TRAILMARK_PACKAGED names. */
export function electronCommand(profile: string, build = '.') {
  const packaged = process.env.TRAILMARK_PACKAGED
  return {
    executablePath: packaged ? resolve(packaged) : (createRequire(import.meta.url)('electron') as string),
    args: [
      ...(packaged ? [] : [resolve(build)]),
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      `--user-data-dir=${profile}`,
    ],
  }
}

export function watchForErrors(page: Page, errors: string[]) {
  page.setDefaultTimeout(20_000)
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
}

/** Real Electron on a profile of its own. `page` is a new one after each launch. */
export class DesktopApp {
  electron!: ElectronApplication
  page!: Page
  /** The folder of the app to launch. */
  build = '.'
  private running = false

  constructor(
    /** Scratch space, removed after the test. */
    readonly folder: string,
    /** Uncaught and console errors. Any that are left fail the test. */
    readonly errors: string[],
    readonly profile = join(folder, 'profile'),
  ) {}

  async launch(...files: string[]) {
    const { executablePath, args } = electronCommand(this.profile, this.build)
    // Unless told otherwise, Playwright turns the sandbox off for every user.
    this.electron = await _electron.launch({
      executablePath,
      args: [...args, ...files],
      colorScheme: null,
      chromiumSandbox: true,
    })
    this.running = true
    this.electron.process().once('exit', () => (this.running = false))
    this.page = await this.electron.firstWindow()
    watchForErrors(this.page, this.errors)
    // Until its first screen is up, the page does not listen to the menu.
    await this.page.locator('h1').first().waitFor({ state: 'attached', timeout: 60_000 })
    return this.page
  }

  /** Closes the window as a user does, and waits for the app to end. */
  async quit() {
    const ended = once(this.electron.process(), 'exit')
    await this.electron.evaluate(({ BrowserWindow }) => {
      setImmediate(() => BrowserWindow.getAllWindows()[0].close())
    })
    await ended
  }

  /** SIGKILL, to every process of the app at once. */
  async kill() {
    if (!this.running) return
    const child = this.electron.process()
    const ended = once(child, 'exit')
    if (process.platform === 'win32') child.kill('SIGKILL')
    else process.kill(-child.pid!, 'SIGKILL')
    await ended
  }

  /** Quits, unless already killed, and starts again on the same profile. */
  async relaunch(...files: string[]) {
    if (this.running) await this.quit()
    return this.launch(...files)
  }

  /** Clicks an item of the native menu: a MenuCommand, or back, forward, zoom-in, zoom-out or zoom-reset. */
  menu(id: string) {
    return this.electron.evaluate(
      ({ Menu }, id) => void Menu.getApplicationMenu()!.getMenuItemById(id)!.click(),
      id,
    )
  }

  /** Later save dialogs answer with this path, or are cancelled by null. */
  answerSave(path: string | null) {
    return this.electron.evaluate(({ dialog }, path) => {
      dialog.showSaveDialog = async () => ({ canceled: path === null, filePath: path ?? '' })
    }, path)
  }

  /** Later open dialogs answer with these files. */
  answerOpen(...paths: string[]) {
    return this.electron.evaluate(
      ({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths })
      },
      paths.map((path) => resolve(path)),
    )
  }

  /** Later questions are answered with this button. Gives the function that lists what was asked. */
  async answerQuestions(button: string) {
    const path = join(this.folder, 'questions')
    writeFileSync(path, '')
    await this.electron.evaluate(
      ({ dialog }, { path, button }) => {
        dialog.showMessageBoxSync = (_, { message, buttons }) => {
          process.getBuiltinModule('node:fs').appendFileSync(path, `${message}\n`)
          return buttons.indexOf(button)
        }
        dialog.showMessageBox = async (...args) => ({ response: dialog.showMessageBoxSync(...args) })
      },
      { path, button },
    )
    return () => readFileSync(path, 'utf8').split('\n').slice(0, -1)
  }

  /** Runs what opens a save dialog, answers it, and gives the path once the file is there. */
  async save(name: string, action: () => Promise<unknown>) {
    const path = join(this.folder, 'saved', name)
    mkdirSync(dirname(path), { recursive: true })
    await this.answerSave(path)
    await action()
    await expect.poll(() => existsSync(path), { message: `${name} is saved`, timeout: 60_000 }).toBe(true)
    return path
  }

  /** File > Import, with these files picked. */
  async open(...paths: string[]) {
    await this.answerOpen(...paths)
    await this.menu('import')
  }

  async resize(width: number, height: number) {
    await this.electron.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(size.width, size.height),
      { width, height },
    )
  }
}
