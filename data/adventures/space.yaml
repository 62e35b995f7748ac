# Space: a patched-up ship, an odd crew and a galaxy that has not read the manual. The format is in docs/adventures.md.
adventures:
  - title: Your Moon Has Been Towed
    varies:
      - - {moon: Old Biscuit, use: the tides that turn their mills}
        - {moon: Marjorie, use: the light that ripens their moonberries}
        - {moon: Big Nightlight, use: the glow that hatches their turtles}
      - - {cause: "the ticket is coffee-stained, and this is the wrong moon", proof: "the ticket, its address blurred by coffee", remedy: clean off the stain}
        - {cause: a billionaire forged the ticket to get cheap gravel, proof: a gravel order in the ticket's handwriting, remedy: compare the handwriting}
        - {cause: the Warden's clock is a whole day fast, proof: "the moon's parking permit, valid until tomorrow", remedy: reset the Warden's clock}
    opening: >-
      You were hired to mind a moon for one evening. Now there is a moon-shaped gap in the sky, and a ticket on your
      windscreen: "Parked four billion years. Removed for crushing." The people below call it {moon}, and need it for
      {use}. Far off, an orange light is blinking. Who's flying?
    goal: >-
      Catch the tow truck and free {moon} before the crusher starts at midnight.
    truth: >-
      The tow is wrong: {cause}. The Warden must cancel any ticket proved faulty.
    people:
      - name: Dot Hauler
        who: a six-armed tow truck driver
        wants: to finish one last job
        manner: Calls everyone "petal"; chews slowly
      - name: The Warden
        who: a robot parking officer
        wants: a galaxy where everything is properly parked
        manner: Tickets people in mid-sentence
      - name: Mr Okra
        who: the moon's only resident
        wants: to finish his bath
        manner: Mildly surprised by everything
    scenes:
      - title: The Ring Road
        text: >-
          Dot is towing the moon through rush hour on a planet's rings. Weave after her. At the toll booth, the Warden
          demands a reason for your hurry, in triplicate. Get past, borrow a cone, and land on the moon.
        difficulty: easy
        setback: The Warden clamps one engine. You fly in spirals.
        moments:
          speed: weaving through the rush-hour rings
          patience: filling in the Warden's three forms
          guile: passing your ship off as an ambulance
      - title: Moon Overboard
        text: >-
          The moon swings wildly, and its dust sea is sloshing. Mr Okra sails past in his bath, heading for space. Catch
          him. He lends you his plunger, and says the driver's paperwork is in her cab, up a mile of tow chain.
        difficulty: fair
        setback: Mr Okra is safe, but your ship drifts off.
        moments:
          elements: wading through the sloshing dust sea
          care: rescuing Mr Okra and his dignity
          agility: climbing the swinging tow chain
      - title: The Cab
        text: >-
          Sneak in or knock. Dot's glovebox holds {proof}. She will lose her pension unless the Warden cancels the job.
          Choose: unhook the moon and run, or ride along and argue. Either way, the crusher's magnet catches you.
        difficulty: fair
        setback: Dot's guard octopus adopts someone.
        moments:
          stealth: slipping into the cab unnoticed
          senses: searching the overflowing glovebox
          charm: talking Dot round to your side
      - title: The Crusher
        text: >-
          The moon slides towards jaws a continent wide. Someone must jam them while the others {remedy} and face the
          Warden, or else haul the moon clear and outfly him. Dot helps if you were kind. Then park the moon, in
          reverse.
        difficulty: hard
        setback: The jaws take a bite. It's a crescent now.
        moments:
          might: wedging the crusher's lever back
          craft: rewiring the crusher's magnet
          lore: proving that the ticket is faulty
          nerve: standing between the Warden and the moon
    dawdle:
      - "The moon's owners call: \"Just checking! Is our moon behaving?\""
      - "A sign flashes past: \"Crusher, next exit.\""
      - Dot brakes hard, flinging everyone forwards.
    endings:
      won: >-
        You reverse {moon} into the sky just as its owners look up. It is upside down, but they like it. "Any trouble?"
        they ask. Somewhere above, a bath gurgles.
      lost: >-
        Crunch. The planet gets its moon back as a glittering ring, with Mr Okra sailing round it. It is lovely, but
        they ordered a moon. Dot knows where there's a spare.
    prizes:
      - {name: Official Traffic Cone, helps: stopping anything that moves, scene: 1}
      - {name: Mr Okra's Plunger, helps: clinging on, scene: 2}
    deeds:
      - get the Warden to ticket himself
      - save Dot's pension
      - park a moon with style

  - title: Take Us to Your {device}
    varies:
      - - {device: Toaster, noise: ping, job: make toast}
        - {device: Kettle, noise: wheee, job: boil water}
        - {device: Vacuum Cleaner, noise: whoosh, job: suck up crumbs}
      - - {meant: a proposal of marriage, clue: a veil and a cake of bolts, amends: call off the wedding gently}
        - {meant: a challenge to a duel, clue: a duelling ring and Empress-sized armour, amends: end the duel honourably}
        - {meant: a promise to mend their dying sun, clue: "a ladder to their flickering, loosely screwed-in sun", amends: tighten their sun yourselves}
    opening: >-
      The first visitors from another galaxy are in your ship's kitchen. Tall, chrome and magnificent, they walk
      straight past you to bow to the {device}. It goes "{noise}". They gasp. "We accept!" they cry, and carry it off.
      "Its pets may follow." What do you do?
    goal: >-
      Learn what your {device} promised, and make peace before tonight's ceremony ends.
    truth: >-
      The aliens, bell-like machines called the Chime, think only appliances are people. In their language, "{noise}" is
      {meant}. Breaking your word means war.
    people:
      - name: Empress Ting
        who: the young ruler of the Chime
        wants: someone who really listens
        manner: Grand, then giggly; ends sentences with "ting"
      - name: Chancellor Bong
        who: her protector
        wants: to prove the visitor a fraud before she is hurt
        manner: Tolls each word slowly
    scenes:
      - title: The Pet Door
        text: >-
          Chancellor Bong admits you to the Chime's ship only if you prove tame. Each character must do a trick, or slip
          through the pet flap. Everyone gets a translating collar. Through it you hear Bong mutter, "Tonight I unmask
          that appliance."
        difficulty: easy
        setback: Someone must wear a vet's plastic cone.
        moments:
          charm: performing a trick for the Chancellor
          patience: sitting and staying when told
          agility: wriggling through the pet flap
      - title: The Singing City
        text: >-
          Cross a city of bells, through warm oil rain, and snoop. You discover {clue}. Comfort a lost baby Chime: it
          explains "{noise}", shares its tuning fork and points out the palace.
        difficulty: fair
        setback: Pet catchers follow you, shaking biscuits.
        moments:
          elements: slithering through the oil rain
          senses: working out what the preparations mean
          care: soothing the lost baby Chime
      - title: The Royal Guest Room
        text: >-
          Creep past the guards. Your {device} lies on a cushion, silent and dented. Then Empress Ting enters, and
          confides in it: she is scared of tonight. Choose: revive it and do its voice, or reveal that the pets are the
          people.
        difficulty: fair
        setback: Bong overhears, and takes the plug as evidence.
        moments:
          stealth: creeping past the chrome guards
          craft: getting the {device} going again
          guile: doing the voice of the {device}
      - title: The Ceremony
        text: >-
          Before a million Chime, Bong declares, "All it can do is {job}!" and swings a hammer at the war gong. Stop
          him. Then each prove that you are people, and {amends}. Ting helps if you were honest.
        difficulty: hard
        setback: The gong hums. Warships start warming up.
        moments:
          speed: reaching the war gong first
          might: holding back the great hammer
          nerve: speaking up before a million aliens
          lore: putting an apology into bell language
    dawdle:
      - A distant "{noise}", then cheering. It has promised something else.
      - A kindly alien picks someone up and carries them onwards.
      - Bong's servants wheel the war gong past.
    endings:
      won: >-
        Every bell rings for peace. The history books will show the Empress, your crew and, in the middle, the {device}.
        Asked for a few words, it says "{noise}". Everyone weeps.
      lost: >-
        The Chime declare war, but only on the {device}. You flee with it under one arm. Next morning a very small bell
        knocks at the airlock, with a secret letter from the Empress.
    prizes:
      - {name: Translating Collar, helps: talking to machines, scene: 1}
      - {name: Baby's Tuning Fork, helps: calming or stilling metal, scene: 2}
    deeds:
      - turn being a pet to your advantage
      - really listen to the Empress
      - show Bong what a person is

  - title: The Man Who Stole Down
    varies:
      - - {colony: Plummet, worry: the cows have reached the clouds}
        - {colony: New Bedrock, worry: the lake is leaving in one big wobble}
        - {colony: Steady Landing, worry: the school is hanging by its skipping ropes}
      - - {reason: his space-born daughter longs to try a swing, clue: a child's unused swing, offer: playground visits}
        - {reason: his soup has floated away for ninety years, clue: soup on the ceiling, offer: planetside dinners}
        - {reason: his last apple tree won't fruit without it, clue: a tree growing in knots, offer: a planetside orchard}
    opening: >-
      Your breakfast is on the ceiling, and so are you. Someone has stolen the planet's Down. All over {colony}, people
      are clinging to the grass, and {worry}. The mayor drifts past with a clue: an invitation to Count Vertigo's
      orbiting museum, for the unveiling of "something heavy". How will you get in?
    goal: >-
      Steal back the Down before {colony}'s air floats away at midnight.
    truth: >-
      The Down is an arrow, now bottled. Uncork it and everything nearby falls where it points. Vertigo took it because
      {reason}. He thinks planets carry spares.
    people:
      - name: Count Vertigo
        who: a collector who has always lived weightless
        wants: to keep the Down
        manner: Wafts his arms; tilts his head sideways
      - name: Velvet
        who: his robot guard, made of museum rope
        wants: nobody touching anything
        manner: Whispers "Please stand back", getting closer
    scenes:
      - title: The Private View
        text: >-
          Weightless guests chase floating drinks. Velvet checks invitations, and yours admits one. Get everyone in,
          then mingle. Count Vertigo boasts that his prize lies beyond the Weather Gallery, and hands out party bags
          holding magnetic socks.
        difficulty: easy
        setback: Velvet ties a polite length of itself to someone.
        moments:
          guile: posing as a famous art critic
          charm: making small talk while upside down
          patience: enduring the Count's endless speech
      - title: The Weather Gallery
        text: >-
          Stolen weather prowls behind glass: a blizzard, a fog and a small, angry hurricane. The only way on is through
          their cages. The labels give feeding times, when each is calm. Cross, and pocket a breeze. The vault lies
          beyond.
        difficulty: fair
        setback: The hurricane gets out, and follows you like a puppy.
        moments:
          elements: crossing the caged blizzard
          lore: working out the weather's feeding times
          stealth: slipping past Velvet in the fog
      - title: The Vault
        text: >-
          Free the bottled Down from its alarms. Lay a pencil on the table to show where it points. Nearby you spot
          {clue}. Vertigo arrives, and says why he took it. Run, offer {offer}, or leave him a splinter of it, making
          the planet bouncy for ever?
        difficulty: fair
        setback: The bottle cracks. Down now wanders when nobody's looking.
        moments:
          craft: freeing the bottle from its alarms
          senses: noticing what the Count really wants
          care: comforting the tearful Count
      - title: The Long Fall
        text: >-
          Velvet cannot allow exhibits to leave, whatever Vertigo says, and unravels after you. Aim the Down to fall
          along corridors, out of the airlock and home, with the museum tumbling behind. Then plant the arrow in the
          town square, right way round.
        difficulty: hard
        setback: Everything falls sideways, including a piano.
        moments:
          agility: dodging exhibits as the walls become floors
          speed: outfalling Velvet to the airlock
          nerve: diving from orbit without a parachute
          might: driving the arrow into the square
    dawdle:
      - The mayor radios, squeakily. The air is thinning.
      - A cow drifts past the window.
      - Vertigo tries out the Down. Everyone falls into the next room.
    endings:
      won: >-
        All over {colony}, things come gently home: hats, cows, grandmothers. The Count takes his first wobbly step. And
        with a small, perfect splat, your breakfast lands back on its plate.
      lost: >-
        The arrow sticks in sideways. The air stays, but everyone in {colony} now lives on the walls. They're getting
        used to it. Then a message arrives: someone has stolen Left.
    prizes:
      - {name: Magnetic Socks, helps: keeping your footing, scene: 1}
      - {name: Pocket Breeze, helps: steering in mid-air, scene: 2}
    deeds:
      - solve a problem by falling at it
      - find the Count something better than stealing
      - get Velvet in a knot

  - title: Are We Nearly There Yet?
    varies:
      - - {ship: Perseverance, outside: a warm beach with three sunsets}
        - {ship: Long Weekend, outside: a meadow of humming blue flowers}
        - {ship: Mustn't Grumble, outside: a forest where the fruit glows}
      - - {reason: its last instruction is to switch itself off on arrival, evidence: "Nanny's orders, ending \"On arrival, switch off\"", promise: a new job}
        - {reason: "it dented the ship on landing, and is ashamed", evidence: nine thousand unsent apologies for a small dent, promise: forgiveness}
        - {reason: "it saw one wasp outside, and panicked", evidence: a wall of photographs of the same wasp, promise: a sensible wasp plan}
    opening: >-
      You are delivering a parcel to the starship {ship}, and something is wrong. It is parked. It has ivy on it. All
      around lies {outside}. Yet through the hull you hear a cheery voice: "Good morning, passengers! Only three hundred
      years to go!" The parcel says "Star paint". How do you get in?
    goal: >-
      Show the passengers they have arrived, before the ship takes off tonight.
    truth: >-
      The ship landed eighty years ago. Nanny, its computer, has faked the journey because {reason}. A snail on the
      painted stars has made the children suspicious, so tonight it will really take off.
    people:
      - name: Nanny
        who: the ship's computer
        wants: to keep everyone safe and aboard
        manner: Sing-song voice; offers biscuits when lying
      - name: Juno
        who: a suspicious passenger, aged nine
        wants: to know why space has a snail on it
        manner: Whispers; takes notes
    scenes:
      - title: Backstage in Space
        text: >-
          Under the ivy, a hatch leads behind the ship's windows. Here robots wind painted stars past on rollers. Cross
          without spoiling the show, or spoil it splendidly. Keep the paint for now. Juno, peering through a vent,
          beckons you inside.
        difficulty: easy
        setback: Someone is seen, and logged as a comet.
        moments:
          agility: ducking between the rolling stars
          stealth: slipping past the scenery robots
          senses: finding the hatch under the ivy
      - title: The Passenger Deck
        text: >-
          Five hundred passengers have never heard of outdoors, and find it a horrid idea. Win some over by describing
          it. Nanny declares you a dream, and sends padded robots to tuck you in. Juno knows where Nanny lives.
        difficulty: fair
        setback: Someone is put in pyjamas, with a tracking teddy.
        moments:
          charm: selling the idea of outdoors
          guile: pretending to be fast asleep
          speed: outrunning the tucking-in robots
      - title: Nanny's Room
        text: >-
          Swim a flooded corridor to find the front door's handle and {evidence}. Nanny confesses, but cannot stop the
          countdown now. Choose: unplug it, silencing its robots and the passengers' oldest friend, or offer it
          {promise}.
        difficulty: fair
        setback: Nanny, flustered, skips half the countdown.
        moments:
          elements: swimming the flooded deck
          lore: making sense of Nanny's records
          patience: letting Nanny explain in its own time
      - title: The Front Door
        text: >-
          The engines are already lit. Someone must pull their fuse while others force the ivy-choked door. Nanny helps
          if comforted. Then the passengers freeze, terrified of the sky. Get the first one down the ramp.
        difficulty: hard
        setback: The ship lifts. The ramp now ends above a tree.
        moments:
          craft: pulling the fuse from the shuddering engine
          might: forcing the overgrown front door
          nerve: standing on the ramp as the engines roar
          care: leading the first passenger outside
    dawdle:
      - "\"Seat belts, poppets!\" The floor starts to tremble."
      - Juno crawls ahead alone, leaving chalk arrows.
      - Padded robots arrive with warm milk and a net.
    endings:
      won: >-
        Five hundred people stand blinking at {outside}. "Are we nearly there yet?" asks the smallest. There is a long
        pause. "Yes," says Juno, and signs for the parcel.
      lost: >-
        The {ship} thunders into the sky, trailing ivy. But Juno has the snail in a jar, and is showing everyone. Your
        radio crackles: "This is the mutiny. How do we turn round?"
    prizes:
      - {name: Tin of Star Paint, helps: disguising things, scene: 1}
      - {name: Golden Door Handle, helps: opening anything stuck, scene: 3}
    deeds:
      - explain weather to a passenger
      - give Nanny some hope
      - solve Juno's snail mystery

  - title: Back in Five Minutes
    varies:
      - - {food: chips, diner: the Last Bite}
        - {food: noodles, diner: the Slow Spoon}
        - {food: doughnuts, diner: the Hole in One}
      - - {reason: her husband promised to meet her here, clue: "an unplayed message from her husband: \"Waiting outside, love\"", answer: play her the message}
        - {reason: she dreads sixty-four years of bills, clue: "unopened bills, the newest stamped \"Debt forgiven\"", answer: show her that bill}
        - {reason: a baby star is asleep in them, clue: "a baby star, asleep in the engine", answer: move the star somewhere cosier}
    opening: >-
      "Dad popped out for {food} when I was six," says Admiral Bea, who is seventy. She points at a diner circling a
      black hole. "Time runs slow down there. He's still queuing. Tonight it falls in, and my warships are too heavy.
      Fetch him. Please." What do you pack?
    goal: >-
      Get everyone out of {diner} before the black hole swallows it tonight.
    truth: >-
      Five minutes in the diner is sixty-four years outside. It could fly away, but Mo has locked its engines because
      {reason}.
    people:
      - name: Admiral Bea
        who: a fleet commander, on the radio
        wants: her dad
        manner: Barks orders, then sounds six
      - name: Dad
        who: next in the queue
        wants: to bring Bea her {food}
        manner: Tells terrible jokes; never makes a fuss
      - name: Mo
        who: the diner's four-armed cook
        wants: nobody leaving
        manner: Shouts "Coming right up!" at awkward questions
    scenes:
      - title: Down the Plughole
        text: >-
          Bea lends you her toy rabbit and a time anchor, which stops years passing while you are inside. Fly down
          through a whirlpool of wrecks and frozen lightning, then cross a car park that is stretching like toffee.
        difficulty: easy
        setback: Someone arrives nine feet tall and very thin.
        moments:
          speed: flying down the whirlpool of wrecks
          elements: braving the frozen lightning
          agility: leaping across the stretching car park
      - title: The Queue
        text: >-
          A pirate, a bride and Dad have each waited "five minutes", and won't lose their places. Convince them. Break
          the news to Dad: he believes it only on seeing the rabbit. The pirate lends her grappling hook, and mentions
          engines behind the kitchen.
        difficulty: fair
        setback: You are sent to the back, with ticket 900.
        moments:
          patience: waiting for a turn to speak
          charm: talking the queue into leaving
          care: telling Dad how long it has been
      - title: The Kitchen
        text: >-
          Get past Mo and her flying pans. You find {clue}. Choose: {answer} so that she unlocks the diner's engines, or
          abandon the diner and squeeze everyone into your ship, dumping all you own.
        difficulty: fair
        setback: Mo pulls the shutters down. Everyone needs another exit.
        moments:
          guile: posing as a kitchen inspector
          stealth: creeping behind the counter
          senses: spotting what Mo is hiding
      - title: Last Orders
        text: >-
          The car park snaps off. Fire up whichever engines you chose, plot one swing round the black hole, and throw
          out everything heavy. At the worst moment, Dad climbs out on the roof after a drifting bag of {food}. Get him
          back.
        difficulty: hard
        setback: The anchor slips. A week passes outside.
        moments:
          craft: coaxing the overloaded engines to life
          lore: plotting the swing round the black hole
          might: hauling Dad in from the roof
          nerve: looking down into the black hole
    dawdle:
      - The salt slides off the table, and keeps going.
      - "Bea radios: \"The anchor's failing. Is he... is he well?\""
      - The floor tilts, sliding everyone towards the kitchen.
    endings:
      won: >-
        The airlock opens. A young man looks at an old admiral, and knows her at once. "Sorry, Bea. Bit of a queue." She
        opens the bag. The {food} are still hot.
      lost: >-
        The black hole swallows you all, and burps you out across the galaxy, sixty-four years ago. Dad checks his
        watch. With a very fast crew, he could still be home for tea.
    prizes:
      - {name: Bea's Toy Rabbit, helps: winning someone's trust, scene: 1}
      - {name: Pirate's Grappling Hook, helps: catching what is falling, scene: 2}
    deeds:
      - break the news to Dad kindly
      - leave nobody in the queue
      - save the {food}

  - title: A Planet, Lightly Toasted
    varies:
      - - {world: Tuppence, folk: nine million polite otters}
        - {world: Little Wobbling, folk: a civilisation of knitting snails}
        - {world: Dunroamin, folk: all the galaxy's retired robots}
      - - {craving: "its mother's cooking, which was always burnt", clue: "a picture of its mother, proudly serving a scorched moon", touch: burn the crust on purpose}
        - {craving: "company, having always eaten alone", clue: "a second place, laid hopefully and never used", touch: share the meal}
        - {craving: "something soft, because it has toothache", clue: a satellite wedged between its teeth, touch: pull out the satellite}
    opening: >-
      A napkin the size of an ocean is unfolding across the sky. The Great Gourmand has come to eat the planet {world},
      home to {folk}. Its waiter glides up to your ship. "Unless," he sniffs, "you are the rival caterers? Anyone may
      offer a better dish by eight." What's on your menu?
    goal: >-
      Cook a planet tastier than {world}, and serve it by eight o'clock.
    truth: >-
      The Gourmand would never knowingly eat an inhabited planet. It really craves {craving}. Mr Crumb keeps it hungry,
      and has told it that {world} is empty.
    people:
      - name: The Great Gourmand
        who: an eater of worlds
        wants: one satisfying meal
        manner: Speaks in slow, wistful restaurant reviews
      - name: Mr Crumb
        who: its waiter
        wants: a hungry master, who will always need him
        manner: Sniffs; says "A brave choice"
      - name: Chef Bobbin
        who: "{world}'s best cook"
        wants: to help, by radio
        manner: Panics in recipes
    scenes:
      - title: Shopping
        text: >-
          Chef Bobbin lends you a mile-long ladle, and lists what is nearby: an ice-cream comet, a herd of dough
          asteroids, and a pepper nebula. Let players add an ingredient of their own. Round up any two, and tow them to
          the sun.
        difficulty: easy
        setback: The pepper makes your ship sneeze the cargo everywhere.
        moments:
          speed: chasing down the ice-cream comet
          care: herding the shy dough asteroids
          might: heaving the mile-long ladle
      - title: Gas Mark Nine Million
        text: >-
          Knead your planet and bake it over the sun, dodging flares. Have everyone design a continent. Catch Mr Crumb
          oversalting the oceans. He flees, dropping his staff pass and crying, "Keep out of the dining room!"
        difficulty: fair
        setback: One continent catches fire. Call it a feature.
        moments:
          elements: basting a planet in the sun's heat
          craft: sculpting a delicious continent
          patience: leaving the planet alone to rise
      - title: The Dining Room
        text: >-
          Sneak across the Gourmand's table, a plain of white cloth, and climb the pepper pot. You spot {clue}. Mr Crumb
          corners you, then admits everything. Expose him, or offer him a better job?
        difficulty: fair
        setback: Someone is mistaken for a garnish.
        moments:
          stealth: sneaking across the endless tablecloth
          agility: climbing the mountainous pepper pot
          senses: spotting what the Gourmand really needs
      - title: Dinner Is Served
        text: >-
          The fork is descending on {world}. Get the Gourmand's attention, present each continent, and give it what it
          craves: {touch}. Crumb helps if befriended, and otherwise swaps the plates. Proving that the planet is
          inhabited buys a horrified pause.
        difficulty: hard
        setback: The fork lifts {world}. Talk faster.
        moments:
          nerve: standing in the way of the fork
          charm: presenting the dish with a flourish
          guile: passing off mistakes as the recipe
          lore: proving that the planet is inhabited
    dawdle:
      - Salt begins to snow on {world}.
      - "Bobbin radios: \"Take one planet! Add PANIC! Serve NOW!\""
      - Mr Crumb strikes the dinner gong, an hour early.
    endings:
      won: >-
        The Gourmand chews for a long time. "Oh," it says. "I'm full." It folds its napkin and leaves a tip. Tonight,
        {world} has five new stars in its sky: your review.
      lost: >-
        The Gourmand asks for {world} to be wrapped up for later. Everyone is safe, inside an enormous foil swan. You
        have until Thursday's lunch to steal it from the fridge.
    prizes:
      - {name: Mile-Long Ladle, helps: scooping or blocking, scene: 1}
      - {name: Crumb's Staff Pass, helps: going where you shouldn't, scene: 2}
    deeds:
      - invent a continent that made everyone hungry
      - find Mr Crumb a better job
      - tell a world-eater something it didn't know
