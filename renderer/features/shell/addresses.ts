// Keeps the address in step with the screen and its tab, so that Back, Forward and a reload work.
import { host } from '@/host'
import { useRecords } from '@/storage/records'
import { settleFields } from '@/ui/drafts'
import { watch } from 'vue'
import { addressOf, placeAt, type Place } from '../navigation/address'
import { useNavigation } from '../navigation/navigation'
import { cover, wasLeftCovered } from './cover'
import { leaveDialogs } from './open-dialogs'

/** Where the desktop reopens. */
const LAST_ADDRESS = 'address'

const HOME: Place = { screen: { kind: 'home' } }

export function followAddresses(): void {
  const [navigation, records] = [useNavigation(), useRecords()]
  const shown = () => addressOf({ screen: navigation.screen, tab: navigation.tab })

  function arrive(asked: Place) {
    const isGone = asked.screen.kind === 'party' && !records.get('parties', asked.screen.id)
    const place = isGone || (asked.screen.kind === 'character' && !records.listings.length) ? HOME : asked
    history.replaceState(null, '', addressOf(place))
    if (addressOf({ screen: place.screen }) !== addressOf({ screen: navigation.screen }))
      navigation.go(place.screen)
    navigation.askedTab = place.tab
  }

  watch(shown, (address) => localStorage.setItem(LAST_ADDRESS, address))
  const start = location.hash || (host.edition === 'desktop' && localStorage.getItem(LAST_ADDRESS))
  arrive(wasLeftCovered() || !start ? HOME : placeAt(start))

  addEventListener('popstate', () => {
    if (cover() || !leaveDialogs()) return history.pushState(null, '', shown())
    settleFields()
    navigation.show(null)
    arrive(placeAt(location.hash))
  })

  watch([shown, () => navigation.askedTab], ([address, asked], [, wasAsked]) => {
    if (asked || address === location.hash) return
    // A screen that has just opened is only now saying which tab it shows.
    const isSameStep = wasAsked || location.hash === addressOf({ screen: navigation.screen })
    history[isSameStep ? 'replaceState' : 'pushState'](null, '', address)
  })
}
