# Space: a patched-up ship, an odd crew and a galaxy that has not read the manual.
# The format is in docs/pregens.md.
game: fsl

concepts:
  - name: Captain of a rented starship
    positive_traits:
      [Command, Bluffing, Space tactics, Fistfights, Stirring speeches, Finding loopholes, First contact,
       Crash landings, Reading a rival, Hiding dents]
    negative_traits: [Engineering, Backing down, Haggling]
  - name: Robot butler gone freelance
    positive_traits:
      [Etiquette, Perfect recall, Heavy lifting, Talking to machines, Stain removal, Translation, Steel plating,
       Silent gliding, Catering, Calculating odds]
    negative_traits: [Telling lies, Stairs, Understanding jokes]
  - name: Pilot with nine speeding tickets
    positive_traits:
      [Piloting, Dogfights, Shortcuts, Quick reflexes, Engine tuning, Dodging patrols, Hoverbikes, Bragging,
       Asteroid fields, High-g turns]
    negative_traits: [Waiting, Diplomacy, Hiking]
  - name: Engineer who talks to the engine
    positive_traits:
      [Repairs, Jury-rigging, Reactors, Crawlways, Welding, Alien machinery, Hearing faults, Force fields,
       Scrounging parts, Spacewalks]
    negative_traits: [Small talk, Marksmanship, Explaining things]
  - name: Vet for very large aliens
    positive_traits:
      [Alien biology, Calming beasts, Surgery, Tranquilizer darts, Dodging tails, Antidotes, Climbing patients,
       Strong stomach, Following tracks, Diagnosis]
    negative_traits: [Anything small, Formal dinners, Keeping a safe distance]
  - name: Smuggler of houseplants
    positive_traits:
      [Hidden compartments, Fast talk, Botany, Forged permits, Black markets, Running blockades, Quick draw,
       Spotting a setup, Life support, Haggling]
    negative_traits: [Following orders, Leaving a fern behind, Paying debts]
  - name: Three aliens in a spacesuit
    positive_traits:
      [Multitasking, Splitting up, Keeping lookout, Air ducts, Pickpocketing, Brainstorming, Surprise attacks,
       Fine wiring, Acrobatics, Alien languages]
    negative_traits: [Walking normally, Quick decisions, Medical checkups]
  - name: Ambassador of a tiny moon
    positive_traits:
      [Negotiation, Alien customs, Galactic law, Reading faces, Stalling, Friends in high places, Gift giving, Dignity,
       Eavesdropping, Eating anything]
    negative_traits: [Making threats, Ray guns, Manual labor]
  - name: Soft-hearted bounty hunter
    positive_traits:
      [Tracking fugitives, Marksmanship, Jetpack, Menacing silence, Stakeouts, Net throwing, Underworld contacts,
       Taking a hit, Babysitting, Searching a ship]
    negative_traits: [Resisting sob stories, Parties, Looking harmless]
  - name: Tourist frozen since 1987
    positive_traits:
      [Antique technology, Asking directions, Photography, Earth trivia, Enduring cold, Blundering past guards,
       Arcade reflexes, Aerobics, Making friends, Packing for anything]
    negative_traits: [Modern computers, Galactic politics, Zero gravity]
  - name: Psychic cadet
    positive_traits:
      [Telepathy, Telekinesis, Sensing danger, Fleet regulations, Spotting lies, Mental shields, Sensors, Sprinting,
       Soothing minds, Cramming]
    negative_traits: [Crowds, Giving orders, Tact]
  - name: Asteroid prospector
    positive_traits:
      [Drilling, Demolitions, Geology, Zero gravity, Patching suits, Salvage, Hauling, Cave sense, Tall tales,
       Going without]
    negative_traits: [Etiquette, Whispering, Paperwork]
  - name: Interstellar pizza courier
    positive_traits:
      [Navigation, Rocket scooters, Getting past security, Balancing things, Beating deadlines, Knowing everyone,
       Outrunning pets, Heat shields, Calming customers, Wormhole lore]
    negative_traits: [Standing and fighting, Looking important, Sitting still]
  - name: "Ship's cat, promoted"
    positive_traits:
      [Sneaking, Pouncing, Night vision, Landing upright, Walking on keyboards, Being adored, Sensing intruders,
       Tight squeezes, Unnerving stares, Climbing]
    negative_traits: [Using tools, Coming when called, Ignoring laser dots]
