# Fantasy: dungeons, dragons, and the people who have to tidy up afterwards. The format is in docs/adventures.md.
adventures:
  - title: The Great Unburglary
    varies:
      - - {loot: the Singing Spoon, habit: sings opera whenever anyone whispers}
        - {loot: the Honest Mirror, habit: loudly corrects every fib it hears}
        - {loot: the Golden Duck, habit: quacks whenever anyone says "dragon"}
      - - {secret: spent forty rubies feeding an orphaned griffin, clue: a baby griffin and enormous sausage bills, remedy: forty fake rubies}
        - {secret: "cannot count, and invented the hoard's accounts", clue: a tear-stained copy of Counting for Beginners, remedy: a night of frantic sums}
        - {secret: sat on the dragon's favourite crown, clue: a flattened crown with a goblin-shaped dent, remedy: some very quick metalwork}
    opening: >-
      Granny Tuck bolts her kitchen door and shows you {loot}. "I stole this sixty years ago, while the dragon slept.
      Tonight she wakes and counts her hoard. If anything's missing, she toasts the village. So I need burglars.
      Backwards. Careful: it {habit}." How will you carry it?
    goal: >-
      Put {loot} back on its cushion before the dragon's midnight count ends.
    truth: >-
      Nib, the dragon's clerk, {secret}. He noticed Granny's theft long ago, and needs the dragon to discover it, so the
      village takes all the blame.
    people:
      - name: Granny Tuck
        who: a retired burglar, tagging along
        wants: to say sorry, but she doesn't dare
        manner: Absently picks pockets, then returns everything
      - name: Nib
        who: the dragon's goblin clerk
        wants: to keep his only home
        manner: Licks his pencil; squeaks when cornered
      - name: Old Ember
        who: a vain, lonely dragon
        wants: proof that anyone remembered her
        manner: Yawns in the middle of threats
    scenes:
      - title: The Tradesmen's Entrance
        text: >-
          Two trolls guard the mountain door, searching deliveries of the dragon's breakfast porridge. Their orders,
          signed by a clerk called Nib: "Nothing stolen may come IN." Get past, or climb to the window. Spare oven
          gloves hang inside.
        difficulty: easy
        setback: The trolls raise the alarm, very quietly.
        moments:
          guile: posing as a porridge delivery
          agility: climbing the cliff to the window
          charm: chatting up two bored trolls
      - title: Traps, Backwards
        text: >-
          The traps are meant to stop thieves leaving, so you meet them in reverse: an icy moat, a boulder rolling
          uphill, then a door that gives an answer ("A dragon's sneeze") and demands the riddle. Any good one opens
          Nib's office.
        difficulty: fair
        setback: Someone arrives dripping, and leaves footprints everywhere.
        moments:
          elements: crossing the icy moat
          might: holding back the uphill boulder
          lore: inventing a riddle for the door
      - title: Nib's Office
        text: >-
          The vault key is hidden under slippers, beside {clue}. Nib walks in, and confesses his secret and his plan.
          Will you expose him, or cover for him with {remedy}? Befriended, he guides you; otherwise he runs to tell the
          dragon.
        difficulty: fair
        setback: Nib grabs {loot} and must be chased.
        moments:
          senses: searching the office for the key
          craft: picking the lock on Nib's desk
          care: calming a sobbing goblin clerk
      - title: The Count
        text: >-
          Old Ember is awake and counting, and her tail lies across the empty cushion. Cross the sliding gold, shift the
          tail and settle Nib's fate. Or bring Granny forward to confess: Ember would be secretly thrilled by a visitor.
        difficulty: hard
        setback: Ember adds one character to her hoard. Haggle them back!
        moments:
          stealth: creeping over hills of clinking gold
          nerve: looking Old Ember in the eye
          patience: leaving all that treasure alone
          speed: diving for the cushion as the tail lifts
    dawdle:
      - The mountain yawns. Every hat blows off.
      - Granny hobbles on alone, towards the next danger.
      - "A vast voice begins: \"One. Two. Three...\""
    endings:
      won: >-
        "All here," sighs Old Ember. "Sixty years, and you're my first visitors." She nudges {loot} towards the door.
        "Do steal it again. Saturday? I'll make tea."
      lost: >-
        Old Ember lands in the village, forgets her fire, and takes the town hall as payment. The mayor is inside.
        "Well," says Granny, "now we burgle forwards."
    prizes:
      - {name: Dragon-Proof Oven Gloves, helps: handling anything dangerous, scene: 1}
      - {name: Nib's Felt Slippers, helps: moving without a sound, scene: 3}
    deeds:
      - turn the loot's bad habit to good use
      - find Nib a way out
      - help Granny say sorry

  - title: The Siege of Bucket Keep
    varies:
      - - {folk: shrimps in paper hats, weapon: a lolly-stick catapult}
        - {folk: very formal sandhoppers, weapon: a cannon that fires limpets}
        - {folk: knights riding winkles, weapon: a half-tamed kite}
      - - {taken: the Sea's favourite pearl, hiding: "the throne room, serving as the only lamp", snag: she is scared of the dark}
        - {taken: the Sea's singing shell, hiding: "the bell tower, sounding the alarm", snag: she can't sleep without its song}
        - {taken: the Sea's baby seahorse, hiding: "the royal bath, being spoiled", snag: the seahorse likes it here}
    opening: >-
      You only stopped to admire a sandcastle. Then a girl knighted you with a spade, and now you are three inches tall,
      on its battlements, among {folk}. "I'm Queen Posy," she says, shrinking too. "You stay small until moonrise.
      That's the tide, and those are its crabs. What's the plan?"
    goal: >-
      Keep the castle's people safe and its flag flying until moonrise.
    truth: >-
      Posy took {taken} from a rock pool, and its magic brought her castle to life. Given back freely, it leaves the
      magic behind. The Sea explains this if asked.
    people:
      - name: Queen Posy
        who: a castle builder, aged seven
        wants: one sandcastle that lasts
        manner: Begins everything with "I decree"
      - name: Admiral Clack
        who: the crab commanding the tide
        wants: to recover the Sea's treasure and retire
        manner: Sidles; snaps both hands for emphasis
    scenes:
      - title: Raid the Picnic
        text: >-
          Posy needs supplies. An abandoned picnic lies across scorching sand, guarded by a gull as big as a dragon.
          Bring back a cork, a sherbet lemon and any three things the players name. Ask what defences they build with
          them.
        difficulty: easy
        setback: The gull follows you home and perches overhead.
        moments:
          stealth: slipping past the enormous gull
          speed: dashing home across the scorching sand
          craft: building defences out of picnic litter
      - title: The First Wave
        text: >-
          Admiral Clack's crabs surf in on razor shells. Hold the gate with your defences and {weapon}. Win or lose,
          Clack shouts: "Return {taken}, or the Ninth Wave will flatten everything!" Posy blushes.
        difficulty: fair
        setback: The gate dissolves. Crabs now hold the courtyard.
        moments:
          might: holding the gate against the crabs
          agility: leaping along the crumbling battlements
          guile: making the garrison look twice its size
      - title: The Queen's Secret
        text: >-
          Posy runs off. Follow her through flooding tunnels to the treasure: it is in {hiding}. Without its magic, she
          fears, her kingdom ends. Besides, {snag}. Return it to the Sea, offer a swap, or fight on?
        difficulty: fair
        setback: A tunnel collapses, stranding twelve subjects on a turret.
        moments:
          senses: tracking Posy through the sand tunnels
          care: comforting a frightened seven-year-old queen
          patience: hearing out Posy's excuses, all of them
      - title: The Ninth Wave
        text: >-
          The wave rears up, with the Sea's face in it and Clack on top. To bargain, row out in a sandwich tin and make
          your case. To resist, dig a channel or float the whole castle. Either way, someone must hold the flag.
        difficulty: hard
        setback: A tower goes, with someone aboard. Fish them out!
        moments:
          elements: battling through the freezing surf
          charm: pleading with the Sea herself
          nerve: holding the flag beneath the wave
          lore: working out where the wave will break
    dawdle:
      - A ripple takes the drawbridge. Posy decrees that it didn't.
      - "Clack bellows the count: \"Wave six! Wave seven!\""
      - Water pours in, sweeping everyone towards the trouble.
    endings:
      won: >-
        The moon rises, and you shoot up to full size. Between your feet, a tiny flag still flies over a cheering crowd.
        Ever after, the tide goes round.
      lost: >-
        Bucket Keep melts, and its people sail away on a sandwich tin. Full-sized again, you find a tiny bottle in the
        surf. "Have discovered island. Send knights."
    prizes:
      - {name: Cork Lifeboat, helps: staying afloat, scene: 1}
      - {name: Fizzing Sherbet Lemon, helps: making a huge distraction, scene: 1}
    deeds:
      - win a fight using picnic litter
      - help Posy own up
      - earn Admiral Clack's salute

  - title: Walking the Thunder
    varies:
      - - {town: Little Parching, crop: rhubarb}
        - {town: Dunraining, crop: cabbages}
        - {town: Crackpond, crop: pumpkins}
      - - {fear: cows, comfort: being sung to}
        - {fear: bells, comfort: terrible jokes}
        - {fear: hats, comfort: being told it is enormous}
      - - {need: her orchard is withering too, clue: an armful of dead apple twigs, answer: a share of the rain}
        - {need: her mermaid sister's lake has shrunk to a puddle, clue: a mermaid in a wheelbarrow, answer: her sister the town pond}
        - {need: her new baby dragon keeps setting the house alight, clue: a smoking cradle, answer: Drizzle as a weekly babysitter}
    opening: >-
      The rope jerks you off your feet again. On its other end is Drizzle, a thundercloud the size of a barn, eight days
      old. You promised to walk it to {town}, where it hasn't rained all year. It loves {comfort}, leaks when
      frightened, and is terrified of {fear}. Who's holding the rope?
    goal: >-
      Get Drizzle to {town} by sunset with some rain still inside.
    truth: >-
      Baroness Sear is rustling clouds because {need}. She is too proud to ask. Drizzle leaks when scared, but a truly
      happy cloud refills.
    people:
      - name: Drizzle
        who: a baby thundercloud
        wants: to know that raining won't make it vanish
        manner: "Only rumbles: hum its moods"
      - name: Baroness Sear
        who: a cloud rustler with a kite-drawn wagon
        wants: Drizzle, at any price
        manner: Croaks grandly; fans herself
    scenes:
      - title: Market Day
        text: >-
          The only road runs through a market selling nothing but {fear}. Coax Drizzle through, and catch any leaks.
          Baroness Sear offers a fortune for the cloud. Drizzle won't go, whatever you say. "See you at the gorge," she
          snaps, forgetting her umbrella.
        difficulty: easy
        setback: Drizzle soaks a stallholder, who follows you, complaining.
        moments:
          care: coaxing Drizzle past the stalls
          charm: soothing the dripping stallholders
          patience: turning down the Baroness's gold
      - title: Whistling Gorge
        text: >-
          Cross a rope bridge in a gale, towing a cloud. Halfway over, the Baroness swoops with a net. She flies off
          with Drizzle or, if you win, with its tail, which it won't go on without. A loose lightning bolt clatters
          down. Follow the drips.
        difficulty: fair
        setback: Someone is towed away, dangling from the net.
        moments:
          agility: crossing the bucking rope bridge
          might: winning a tug of war for Drizzle
          senses: following the trail of drips
      - title: The Cloud Pen
        text: >-
          The Baroness's catch is locked in her greenhouse with six other stolen clouds. Free them. She arrives, with
          {clue}, and explains her need if asked. Run, or offer {answer}? Kindness makes Drizzle visibly swell.
        difficulty: fair
        setback: The little clouds stampede, and everything is fog.
        moments:
          stealth: creeping up to the greenhouse
          craft: opening the greenhouse lock
          guile: passing off a fleece as a cloud
      - title: The First Rain
        text: >-
          A hot dust devil whirls between you and {town}. The Baroness helps if befriended, and otherwise gives chase.
          Get Drizzle through, then persuade it to let go: it thinks raining means vanishing. Any loving explanation of
          where rain goes will do.
        difficulty: hard
        setback: Drizzle shrinks to pillow size. Cheer it up, fast!
        moments:
          speed: racing Drizzle round the dust devil
          elements: pushing through the scorching wind
          nerve: staying calm as Drizzle's lightning crackles
          lore: explaining how puddles become clouds again
    dawdle:
      - Drizzle sniffles, and a bucketful is gone.
      - "A pigeon brings word from {town}: \"Down to one teacup.\""
      - Drizzle bolts up the road, dragging the rope-holder.
    endings:
      won: >-
        It pours. People dance among the {crop}, and the rope falls slack. Next morning, mist rises from the puddles,
        gathers itself up, and rumbles. It has brought you its rope.
      lost: >-
        Drizzle manages one drop, which the town puts in a museum. Then the horizon turns black, and growls. Drizzle's
        mother has come looking, and wants a word with you.
    prizes:
      - {name: The Baroness's Umbrella, helps: gliding or sheltering, scene: 1}
      - {name: Baby Lightning Bolt, helps: zapping things open, scene: 2}
    deeds:
      - make a thundercloud purr
      - learn why the Baroness steals clouds
      - catch a leak in something ridiculous

  - title: The Trial of the Echo
    varies:
      - - {insult: The king has a face like a boiled pudding, feature: face}
        - {insult: The king dances like a falling wardrobe, feature: dancing}
        - {insult: The king sings like a goose in a drain, feature: singing}
      - - {culprit: Queen Maud, motive: was letting off steam after a quarrel, token: a slipper marked with a crowned M}
        - {culprit: little Prince Wilf, motive: wanted his busy father to notice him for once, token: a toy horse labelled "Prince Wilf's"}
        - {culprit: King Osric himself, motive: "was practising being criticised, and is too embarrassed to say", token: a nightcap marked "His Majesty"}
    opening: >-
      "Silence!" cries the judge. "Silence," agrees the prisoner. The valley's echo is on trial, in a barrel. At dawn
      today, it announced to the entire kingdom: "{insult}!" At sunset it will be corked for ever. The judge points at
      you. "You lot can defend it." How does it plead?
    goal: >-
      Find who really spoke, and win the echo's freedom before sunset.
    truth: >-
      The words were shouted in the echo's cave by {culprit}, who {motive}. Prosecutor Vane is covering up.
    people:
      - name: The Echo
        who: the accused
        wants: to go home to its cave
        manner: Repeats your last few words, with feeling
      - name: Prosecutor Vane
        who: the royal family's oldest friend
        wants: nobody royal embarrassed, ever
        manner: Shouts "Objection!", even at furniture
      - name: King Osric
        who: the judge
        wants: to be liked
        manner: Booms, then asks, "Was that all right?"
    scenes:
      - title: Bail for a Barrel
        text: >-
          Persuade King Osric to lend you the prisoner and its cork. It can only repeat your questions, gladly for yes
          and glumly for no. Guess until you learn that it heard the insult in its cave. Prosecutor Vane eavesdrops.
        difficulty: easy
        setback: Vane sends a trumpeter to announce you everywhere.
        moments:
          charm: asking the king for bail
          patience: questioning a witness who only repeats
          care: cheering up the frightened echo
      - title: The Cave of Old Shouts
        text: >-
          Haul the barrel up to the cave, behind a waterfall. Old shouts hang like bats, and go off if touched. Pocket a
          "Boo!" and search. You find {token}. Vane snatches it and toboggans away on his briefcase.
        difficulty: fair
        setback: Three centuries of yodels go off at once.
        moments:
          might: hauling the barrel up the mountain
          elements: pushing through the icy waterfall
          stealth: tiptoeing under the sleeping shouts
          senses: searching the cave for clues
      - title: Catch That Briefcase
        text: >-
          Chase Vane down to the palace garden. Caught or not, he crashes, and the briefcase lands beside {culprit}, who
          confesses everything, then begs you not to tell. Choose: name the speaker, coax a public confession, or invent
          another defence.
        difficulty: fair
        setback: The barrel cracks. The echo starts leaking secrets.
        moments:
          speed: chasing Vane down the mountain
          agility: vaulting the palace garden wall
          craft: patching the barrel on the move
      - title: The Verdict
        text: >-
          Each character gives a speech or stunt, and Vane objects. His law book punishes speakers, but never mentions
          repeaters. Finally the king whispers, "But is it true, about my {feature}?" Answer him.
        difficulty: hard
        setback: Whoever was speaking is put in a barrel too.
        moments:
          lore: finding the loophole in Vane's law book
          guile: tricking Vane into blurting out the truth
          nerve: answering the king's awful question
    dawdle:
      - The echo loudly repeats the most useful thing anyone has said.
      - The court bell tolls. Guards warm the sealing wax.
      - Vane hurries past towards the next scene, stuffing evidence into his briefcase.
    endings:
      won: >-
        "Not guilty!" says the king, and laughs until his crown slips. "Thank you," you hear from the mountains that
        evening. Nobody had said it first.
      lost: >-
        In goes the cork, and the valley falls silent. That night, someone royal rolls a barrel to your door. "Get it
        over the border." "Border," whispers the barrel.
    prizes:
      - {name: Pocket Hushing Cork, helps: silencing one noisy thing, scene: 1}
      - {name: A Spare "Boo!", helps: startling someone, scene: 2}
    deeds:
      - put good words in the echo's mouth
      - make Vane object to himself
      - tell the king something both true and kind

  - title: The Steeple Chase
    varies:
      - - {house: Henrietta, quirk: stops to sit on anything egg-shaped}
        - {house: Old Dampwalls, quirk: runs faster when someone is cooking}
        - {house: Mrs Thatch, quirk: goes backwards whenever anyone is rude}
      - - {reason: ringing would deafen its newly hatched owlets, clue: some owlet-sized earmuffs, cure: promise to move the nest}
        - {reason: it is ashamed of its cracked bell, clue: a chip of bell metal, cure: promise to mend its bell}
        - {reason: "it longs to see the sea, just once", clue: well-thumbed seaside postcards, cure: promise it seaside holidays}
    opening: >-
      The kitchen lurches. You are riding {house}, a cottage on chicken legs, in the yearly race for houses. The first
      to catch the town's runaway steeple and ring its bell wins the sunny hilltop for ever. Your cottage has spent
      ninety years in a bog, and she {quirk}. They're off! Who's steering?
    goal: >-
      Catch the steeple before it reaches the sea cliffs at sundown.
    truth: >-
      The steeple usually lets itself be caught. This year it is really fleeing, because {reason}.
    people:
      - name: "{house}"
        who: your elderly cottage
        wants: dry feet
        manner: Clucks; flaps her shutters when pleased
      - name: Lord Gable
        who: the rider of a forty-legged mansion
        wants: the hilltop, since his cellars are rotting
        manner: Drawls, sipping tea while cheating
      - name: Pip
        who: a girl racing a garden shed
        wants: to finish, just once
        manner: Shouts everything, bouncing
    scenes:
      - title: The High Street Jam
        text: >-
          Thirty houses wedge in the town gate as the steeple gallops away. Steer through, over or round. Lord Gable
          unrolls his stair carpet to trip you: grab it. Pip's shed is getting squashed, and she yells that she knows a
          short cut.
        difficulty: easy
        setback: Your porch falls off. Someone was on it.
        moments:
          speed: steering through the stampede of houses
          charm: persuading a pub to give way
          might: heaving Pip's shed out of the crush
      - title: The Short Cut
        text: >-
          Every route hits bog. {house} loses heart and sits. Get her moving. In the steeple's footprints lie its
          weathercock and {clue}. Ahead, Gable's mansion is sinking. Pull him out, or take the lead?
        difficulty: fair
        setback: The kitchen floods. You now have eels.
        moments:
          elements: wading out to find firm ground
          care: putting heart into an old cottage
          senses: reading the steeple's muddy footprints
      - title: The Pit Stop
        text: >-
          At the compulsory tea stop, a bell-ringer explains why the steeple fled: {reason}. Gable arrives with a
          steeple-toppling harpoon on his roof. Spoil it, or talk him round. If you rescued him, he listens.
        difficulty: fair
        setback: Gable swaps your signpost, and leaves first.
        moments:
          patience: sitting through the compulsory tea
          stealth: sneaking up to the mansion's roof
          guile: sending Gable the wrong way
      - title: The Cliffs
        text: >-
          The steeple is skidding towards the edge. Draw alongside, leap across and stop it: it only digs its heels in
          if you {cure}. Friends you made grab hold. Then choose who rings the bell, however softly: you, Pip or Gable.
        difficulty: hard
        setback: The steeple tips over, hanging by its bell rope.
        moments:
          agility: leaping from roof to steeple
          nerve: hanging on above the sea
          craft: rigging a brake from the furniture
          lore: calculating just where to lasso the steeple
    dawdle:
      - A wheezing bandstand overtakes you.
      - "Pip thunders by: \"THIS WAY! IT'S HEADING FOR THE CLIFFS!\""
      - "{house} smells the sea and bolts."
    endings:
      won: >-
        One small ding, and the race is won. The hilltop turns out to have room for neighbours. {house} turns round
        three times, sits in the sun, and lays a doll's house.
      lost: >-
        The steeple plunges off the cliff, bobs up, and paddles away with astonishing grace. The race isn't over until
        somebody rings that bell. {house} dips one toe in the sea.
    prizes:
      - {name: Endless Stair Carpet, helps: bridging or lassoing, scene: 1}
      - {name: The Steeple's Weathercock, helps: finding the way, scene: 2}
    deeds:
      - make your cottage's bad habit useful
      - stop for a rival house
      - win ground with a piece of furniture

  - title: Wash Day for a Giant
    varies:
      - - {village: Nether Lint, pride: prize marrow}
        - {village: Fluffing, pride: brass band}
        - {village: Much Rummage, pride: stone bridge}
      - - {holdout: Old Dunstan, reason: his lost goat is somewhere in the coat's lining, fix: Follow the bleating}
        - {holdout: Aunt Bryony, reason: "she secretly darns the giant's coat, and one hole remains", fix: Help her darn}
        - {holdout: Mayor Dobbs, reason: "he secretly arranged the pocketing, to dodge taxes", fix: Help him own up}
    opening: >-
      A paper dart hits you. "Help," it says. "A giant picked up our village last spring, and forgot. We are in her coat
      pocket. It's been quite cosy, but today is wash day. Yours, {village}." Above you, a coat hangs from a mountain.
      Beyond it, a lake is starting to steam. How do you get up?
    goal: >-
      Get all forty villagers out before the coat is washed at noon.
    truth: >-
      Hulda, the giant, means no harm, but hears small voices only from inside her ear. {holdout} refuses to leave:
      {reason}.
    people:
      - name: Hulda
        who: a forgetful giant
        wants: a clean coat for her first dance
        manner: Hums; speaks very slowly
      - name: Duchess Moth
        who: the queen of the coat's moths
        wants: nobody warning Hulda, who would buy mothballs
        manner: Nibbles her sleeve between threats
      - name: "{holdout}"
        who: the most stubborn villager
        wants: five more minutes
        manner: Folds arms; says "Shan't"
    scenes:
      - title: The North Face
        text: >-
          Climb the coat, past millstone buttons, a swamp of gravy and a handy pin. Duchess Moth bars the pocket flap,
          demanding a toll of wool. Pay, trick or dodge her. Beyond her, chimneys smoke.
        difficulty: easy
        setback: Moths eat everyone's socks, and want more.
        moments:
          agility: climbing from button to button
          elements: wading across the gravy swamp
          guile: passing off string as finest wool
      - title: The Pocket
        text: >-
          {village} sits between a toffee and a handkerchief. Rally the villagers, chip off some toffee, and build a way
          down: the handkerchief would make a parachute. They insist on bringing their {pride}. A head count finds
          {holdout} missing, down a hole.
        difficulty: fair
        setback: The villagers also pack the pigs, who panic.
        moments:
          charm: rallying forty arguing villagers
          craft: rigging a parachute from the handkerchief
          lore: checking heads against the parish register
      - title: Down in the Lining
        text: >-
          Cross the dark lining, among sleeping caterpillars, and learn why {holdout} won't leave. {fix}, or resort to
          carrying. Duchess Moth appears: her children will be washed too. She offers wings, if you save them and never
          mention moths to Hulda. Deal?
        difficulty: fair
        setback: The caterpillars wake, and eat your way back.
        moments:
          stealth: creeping between the sleeping caterpillars
          senses: finding the way through the dark lining
          patience: hearing out the stubbornest villager
      - title: The Tub
        text: >-
          Hulda lifts the coat towards the steaming lake. Launch the villagers over the suds, or race up her sleeve and
          speak into her ear, which could save houses and caterpillars too. Moths carry you if you made the deal, and
          otherwise mob you.
        difficulty: hard
        setback: Someone floats off inside a soap bubble.
        moments:
          speed: racing up the giant's sleeve
          nerve: speaking up inside a giant's ear
          might: hauling the villagers clear of the suds
          care: getting the smallest ones out safely
    dawdle:
      - Hulda tests the water. Warm rain falls.
      - She pats her pockets, tumbling everyone onwards.
      - Soap flakes drift down, as big as sledges.
    endings:
      won: >-
        "SO THAT'S WHERE I PUT YOU," says Hulda, noticing at last. She sets {village} down in the sun, {pride} and all.
        That night a paper dart hits you. It says, "Thanks. Bit draughty."
      lost: >-
        Everyone survives the wash, in bubbles, but {village} has shrunk. It now fits on a tea tray. The villagers look
        up at you. Have you got a pocket?
    prizes:
      - {name: Giant's Pin, helps: prodding or anchoring, scene: 1}
      - {name: Lump of Giant Toffee, helps: sticking things together, scene: 2}
    deeds:
      - save the village's {pride}
      - strike a fair deal with a moth
      - make a giant notice you
