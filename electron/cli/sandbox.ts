// Chromium stops at once if Linux denies it a sandbox. Trailmark then says how to allow one, and never goes without.
import { createHash } from 'node:crypto'
import { readFileSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'

const NO_SANDBOX =
  /SUID sandbox helper binary|No usable sandbox|Failed to move to new namespace|FATAL.*credentials\.cc/

const forShell = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`
/** AppArmor reads a path as a pattern. */
const forAppArmor = (path: string) => `"${path.replace(/["\\*?[\]{}^]/g, '\\$&')}"`

function appArmorRestricts(): boolean {
  try {
    return readFileSync('/proc/sys/kernel/apparmor_restrict_unprivileged_userns', 'utf8').trim() === '1'
  } catch {
    return false
  }
}

/** The profile that the deb installs, for this path. Each path has its own, so that two installs can both run. */
export function appArmorRemedy(binary: string): string {
  const name = `trailmark-${createHash('sha256').update(binary).digest('hex').slice(0, 8)}`
  const profile = `abi <abi/4.0>, profile ${name} ${forAppArmor(binary)} flags=(unconfined) { userns, }`
  return `AppArmor does not let Electron start its sandbox. To allow it, run this once:

  printf '%s\\n' ${forShell(profile)} | sudo tee /etc/apparmor.d/${name}
  sudo apparmor_parser --replace /etc/apparmor.d/${name}
`
}

function helperRemedy(binary: string): string {
  const helper = forShell(join(dirname(binary), 'chrome-sandbox'))
  return `This system allows no user namespaces, so Electron cannot start its sandbox. To give it another way, run this:

  sudo chown root ${helper}
  sudo chmod 4755 ${helper}
`
}

/** The cause and its remedy, if this is the log of an Electron that had no sandbox. */
export function sandboxTrouble(log: string, binary: string): string | undefined {
  if (!NO_SANDBOX.test(log)) return undefined
  return (appArmorRestricts() ? appArmorRemedy : helperRemedy)(realpathSync(binary))
}
