import { FORMAT_VERSION } from '../../model/version'
import { migrator, type Upgrade } from './chain'
import { TO_VERSION_2 } from './to-version-2'

/** The first takes version 1 to version 2, and so on. */
export const UPGRADES: readonly Upgrade[] = [TO_VERSION_2]

/** Refuses a record from a newer version. */
export const migrate = migrator(UPGRADES, FORMAT_VERSION)
