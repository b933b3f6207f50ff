import { computed } from 'vue'
import type { Game } from '@shared/model/game'
import { COIN_KINDS } from '@shared/model/gear/carrying'
import type { CoinKind } from '@shared/model/gear/coins'
import type { Coins } from '@shared/model/gear/item'

/** The coins that have a field. A rare one has it once some is held, and keeps it while the amount is retyped. */
export const useCoinKinds = ({ gear }: Game, held: () => Coins | undefined) =>
  computed<CoinKind[]>((shown) =>
    COIN_KINDS.filter((kind) => !gear.rareCoins.includes(kind) || held()?.[kind] || shown?.includes(kind)),
  )
