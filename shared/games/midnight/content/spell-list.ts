// The spells that can be channeled, by school and then by level from 0. Those that reach other planes are left out.

// prettier-ignore
export const SPELLS_BY_SCHOOL: Record<string, string[]> = {
  abjuration: [
    'resistance',
    `alarm endure-elements hide-from-animals hold-portal protection-from-chaos protection-from-evil protection-from-good
      protection-from-law remove-fear shield undetectable-alignment`,
    'arcane-lock obscure-object protection-from-arrows resist-energy',
    `dispel-magic explosive-runes magic-circle-against-chaos magic-circle-against-evil magic-circle-against-good
      magic-circle-against-law nondetection protection-from-energy`,
    `antiplant-shell dimensional-anchor fire-trap freedom-of-movement lesser-globe-of-invulnerability remove-curse repel-vermin
      stoneskin`,
    'atonement break-enchantment dismissal mages-private-sanctum',
    'antilife-shell antimagic-field greater-dispel-magic globe-of-invulnerability guards-and-wards repulsion',
    'banishment sequester spell-turning',
    'mind-blank prismatic-wall protection-from-spells repel-metal-or-stone',
    'freedom imprisonment mages-disjunction prismatic-sphere',
  ],
  divination: [
    'detect-magic detect-poison guidance know-direction read-magic',
    `comprehend-languages detect-animals-or-plants detect-astirax detect-secret-doors detect-snares-and-pits detect-undead
      far-whisper identify speak-with-animals true-strike`,
    'detect-chaos detect-evil detect-good detect-law detect-thoughts locate-object see-invisibility',
    'arcane-sight clairaudience-clairvoyance speak-with-plants tongues',
    'arcane-eye detect-scrying locate-creature scrying',
    'commune-with-nature contact-other-plane prying-eyes telepathic-bond',
    'analyze-dweomer find-the-path legend-lore stone-tell true-seeing',
    'greater-arcane-sight greater-scrying vision',
    'discern-location moment-of-prescience greater-prying-eyes',
    'foresight',
  ],
  enchantment: [
    'daze lullaby',
    'calm-animals charm-animal charm-person lesser-confusion hypnotism sleep',
    'animal-messenger animal-trance calm-emotions daze-monster enthrall hideous-laughter hold-animal touch-of-idiocy',
    'deep-slumber dominate-animal good-hope heroism hold-person rage suggestion',
    'charm-monster confusion crushing-despair lesser-geas modify-memory zone-of-silence',
    'dominate-person feeblemind hold-monster mind-fog song-of-discord symbol-of-sleep',
    'geas-quest greater-heroism mass-suggestion symbol-of-persuasion',
    'mass-hold-person insanity power-word-blind symbol-of-stunning',
    'antipathy binding mass-charm-monster demand irresistible-dance power-word-stun symbol-of-insanity sympathy',
    'dominate-monster mass-hold-monster power-word-kill',
  ],
  'greater-conjuration': [
    'summon-instrument',
    'mount summon-monster-i summon-natures-ally-i',
    'summon-monster-ii summon-natures-ally-ii summon-swarm',
    'summon-monster-iii summon-natures-ally-iii',
    'summon-monster-iv summon-natures-ally-iv',
    'insect-plague lesser-planar-binding secret-chest summon-monster-v summon-natures-ally-v',
    'planar-binding summon-monster-vi summon-natures-ally-vi',
    'creeping-doom summon-monster-vii summon-natures-ally-vii',
    'greater-planar-binding summon-monster-viii summon-natures-ally-viii trap-the-soul',
    'elemental-swarm gate storm-of-vengeance summon-monster-ix summon-natures-ally-ix',
  ],
  'greater-evocation': [
    '',
    'burning-hands floating-disk magic-missile produce-flame shocking-grasp',
    'flame-blade flaming-sphere gust-of-wind scorching-ray',
    'call-lightning fireball lightning-bolt tiny-hut wind-wall',
    'fire-shield flame-strike ice-storm resilient-sphere wall-of-fire wall-of-ice',
    'call-lightning-storm cone-of-cold hallow interposing-hand unhallow wall-of-force',
    'chain-lightning forceful-hand freezing-sphere',
    'delayed-blast-fireball fire-storm forcecage grasping-hand mages-sword',
    'clenched-fist earthquake polar-ray telekinetic-sphere whirlwind',
    'crushing-hand meteor-swarm',
  ],
  illusion: [
    'ghost-sound',
    'color-spray disguise-self disguise-weapon magic-aura silent-image ventriloquism',
    `blur disguise-ally greenshield hypnotic-pattern invisibility magic-mouth minor-image mirror-image misdirection phantom-trap
      silence`,
    'displacement illusory-script invisibility-sphere major-image',
    'hallucinatory-terrain illusory-wall greater-invisibility phantasmal-killer rainbow-pattern shadow-conjuration',
    'dream false-vision mirage-arcana nightmare persistent-image seeming shadow-evocation',
    'mislead permanent-image programmed-image veil',
    'mass-invisibility project-image greater-shadow-conjuration simulacrum',
    'scintillating-pattern screen greater-shadow-evocation',
    'shades weird',
  ],
  'lesser-conjuration': [
    'acid-splash create-water cure-minor-wounds ray-of-frost',
    'cure-light-wounds grease mage-armor obscuring-mist unseen-servant',
    'acid-arrow cure-moderate-wounds delay-poison fog-cloud glitterdust lesser-restoration web',
    'cure-serious-wounds neutralize-poison phantom-steed remove-disease sepia-snake-sigil silver-wind sleet-storm stinking-cloud',
    'black-tentacles cure-critical-wounds minor-creation restoration secure-shelter solid-fog',
    'cloudkill mass-cure-light-wounds mages-faithful-hound major-creation wall-of-stone wall-of-thorns',
    'acid-fog mass-cure-moderate-wounds fire-seeds heroes-feast wall-of-iron',
    'mass-cure-serious-wounds heal greater-restoration',
    'mass-cure-critical-wounds incendiary-cloud',
    'regenerate shambler',
  ],
  'lesser-evocation': [
    'dancing-lights flare light prestidigitation',
    'faerie-fire',
    'continual-flame darkness shatter sound-burst',
    'daylight',
    'shout',
    'sending',
    'contingency sympathetic-vibration',
    'prismatic-spray sunbeam',
    'greater-shout sunburst',
  ],
  necromancy: [
    'disrupt-undead touch-of-fatigue',
    'cause-fear chill-touch ray-of-enfeeblement',
    'blindness-deafness command-undead false-life ghoul-touch scare spectral-hand',
    'contagion gentle-repose halt-undead poison ray-of-exhaustion vampiric-touch',
    'animate-dead bestow-curse blight enervation fear',
    'death-ward magic-jar nexus-fuel symbol-of-pain waves-of-fatigue',
    'circle-of-death create-undead eyebite symbol-of-fear undeath-to-death',
    'control-undead finger-of-death symbol-of-weakness waves-of-exhaustion',
    'clone create-greater-undead horrid-wilting symbol-of-death',
    'astral-projection energy-drain soul-bind wail-of-the-banshee',
  ],
  transmutation: [
    'mage-hand mending message open-close purify-food-and-drink virtue',
    `animate-rope enlarge-person entangle erase expeditious-retreat feather-fall goodberry jump longstrider magic-fang magic-stone
      magic-weapon pass-without-trace reduce-person shillelagh stone-soup`,
    `alter-self barkskin bears-endurance bulls-strength cats-grace chill-metal darkvision eagles-splendor foxs-cunning heat-metal
      knock levitate lifetrap natures-revelation owls-wisdom pyrotechnics reduce-animal silver-blood soften-earth-and-stone
      spider-climb tree-shape warp-wood whispering-wind wood-shape`,
    `charm-repair diminish-plants flame-arrow fly gaseous-form glibness halfling-burrow haste keen-edge greater-magic-fang
      greater-magic-weapon meld-into-stone plant-growth quench sculpt-sound secret-page shrink-item slow snare spike-growth
      water-breathing water-walk`,
    `air-walk command-plants control-water mass-enlarge-person giant-vermin mnemonic-enhancer polymorph mass-reduce-person
      reincarnate rusting-grasp silver-storm spike-stones stone-shape`,
    `animal-growth awaken baleful-polymorph control-winds fabricate overland-flight passwall telekinesis transmute-mud-to-rock
      transmute-rock-to-mud`,
    `animate-objects mass-bears-endurance mass-bulls-strength mass-cats-grace disintegrate mass-eagles-splendor flesh-to-stone
      mass-foxs-cunning ironwood liveoak mages-lucubration move-earth mass-owls-wisdom repel-wood spellstaff stone-to-flesh
      transformation wind-walk`,
    'animate-plants changestaff control-weather reverse-gravity statue transmute-metal-to-wood',
    'animal-shapes control-plants iron-body polymorph-any-object temporal-stasis',
    'shapechange time-stop',
  ],
}
