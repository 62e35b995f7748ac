# Pulp mystery: fog, night trains, stolen jewels and everyone gathered in the library.
# The format is in docs/pregens.md.
game: fsl

concepts:
  - name: Private eye behind on the rent
    positive_traits:
      [Shadowing, Questioning, Fistfights, Searching rooms, Street contacts, Wisecracks, Taking a punch, Hunches,
       Stakeouts, Jimmying windows]
    negative_traits: [High society, Handling money, Doubting a sob story]
  - name: Reporter chasing page one
    positive_traits:
      [Interviewing, Photography, Gate-crashing, Talking past police lines, Newspaper archives, Fast talk,
       Smelling a scandal, Eavesdropping, Fire escapes, City politics]
    negative_traits: [Keeping secrets, Staying out of it, Sitting through speeches]
  - name: Butler who did not do it
    positive_traits:
      [Etiquette, Moving silently, Household secrets, Noticing what is missing, Composure, Secret passages,
       Ejecting ruffians, First aid, Anticipating needs, Balancing trays]
    negative_traits: [Looking innocent, Undignified haste, Slang]
  - name: Barnstorming pilot
    positive_traits:
      [Flying, Wing walking, Engine repair, Navigation, Parachuting, Nerve, Motorcycles, Weather sense, Showing off,
       Sharp eyes]
    negative_traits: [Patience, Cramped tunnels, Paperwork]
  - name: Magician between bookings
    positive_traits:
      [Sleight of hand, Escapology, Misdirection, Hypnotism, Trick mechanisms, Card sharping, Knife throwing,
       Ventriloquism, Trained doves, Quick changes]
    negative_traits: [Being trusted, Heavy lifting, Real fights]
  - name: Professor of cursed objects
    positive_traits:
      [Ancient languages, Breaking curses, Spotting traps, Excavation, Detecting forgeries, Museum contacts, Lecturing,
       Rope work, Desert travel, Secret societies]
    negative_traits: [Driving, Remembering appointments, Noticing pickpockets]
  - name: "Jewel thief, nearly retired"
    positive_traits:
      [Safecracking, Climbing, Appraising gems, Sneaking, Charm, Burglar alarms, Underworld contacts, Planning heists,
       Waltzing, Acrobatics]
    negative_traits: [Resisting temptation, Fair fights, Talking to police]
  - name: Village sleuth with knitting
    positive_traits:
      [Human nature, Gossip, Seeming harmless, Poisons, Long memory, Crosswords, Tea and sympathy, Birdwatching,
       Breaking alibis, Umbrella jabs]
    negative_traits: [Chases, Climbing, Newfangled machines]
  - name: Boxer who writes poetry
    positive_traits:
      [Boxing, Footwork, Breaking doors, Endurance, Moving words, Looming, Reading an opponent, Dockside friends,
       Carrying people, Noticing small things]
    negative_traits: [Telling lies, Fiddly locks, Arithmetic]
  - name: Fake medium with real ghosts
    positive_traits:
      [Séances, Cold reading, Stage effects, Sensing spirits, Dramatic fainting, Wealthy clients, Fortune telling,
       Bluffing, Finding lost things, Occult lore]
    negative_traits: [Keeping calm in the dark, Convincing skeptics, Brawling]
  - name: Getaway driver gone straight
    positive_traits:
      [Driving, Back streets, Hot-wiring, Spotting a tail, Keeping lookout, Old accomplices, Speedboats, Poker face,
       Split-second timing, Swinging a tire iron]
    negative_traits: [Public speaking, Foot chases, Libraries]
  - name: Nightclub singer and spy
    positive_traits:
      [Singing, Disguise, Ciphers, Lip reading, Languages, Winning confidences, Hidden cameras, Jujitsu,
       Making an entrance, Radio sets]
    negative_traits: [Early mornings, The great outdoors, Going unrecognized]
  - name: Inventor with singed eyebrows
    positive_traits:
      [Gadgets, Chemistry, Electricity, Defusing bombs, Rocket packs, Fingerprints, Clockwork, Mathematics,
       Smoke screens, Taking cover]
    negative_traits: [Small talk, Hearing whispers, Reading people]
  - name: Night-train conductor
    positive_traits:
      [Timetables, Remembering faces, Walking on train roofs, Spotting false papers, Calming passengers, Passkeys,
       Telegraphy, Border crossings, Finding stowaways, Voice of authority]
    negative_traits: [Bending rules, Travel without rails, Improvising]
