# Cryptids and small towns: shy monsters, nosy neighbours and one very long night. The format is in docs/adventures.md.
adventures:
  # A heist.
  - title: The Blur Job
    varies:
      - - {thief: Mayor Pruitt, role: unveiling a monument tomorrow, motive: to hide the misspelling on the new monument, remedy: recarving the monument}
        - {thief: Mr Okafor, role: singing his first solo tomorrow, motive: because being looked at stops him singing, remedy: rehearsing him before an audience}
        - {thief: Dot the baker, role: delivering a wedding cake tomorrow, motive: to disguise a badly collapsed wedding cake, remedy: rebuilding the cake}
      - - {vault: the bowling alley, guard: geese, hazard: freshly waxed lanes}
        - {vault: the ice rink, guard: turkeys, hazard: creaking ice}
        - {vault: the piano showroom, guard: peacocks, hazard: forty open keyboards}
    opening: >-
      "Don't look at me," says Maud, but you cannot help it. Sixty years a sasquatch, blurry in every photograph, and
      tonight you can count her eyelashes. Somebody has stolen her blur off the washing line. A coachload of
      birdwatchers arrives at sunrise, with enormous lenses. Where do you start looking?
    goal: Steal back Maud's blur and get her into it before the birdwatchers arrive at sunrise.
    truth: >-
      A blur is worn like a shawl, and smudges whatever it touches. {thief} took it {motive}, and has locked it in
      {vault} overnight.
    people:
      - {name: Maud, who: "a sasquatch, in painfully sharp focus", wants: to be a rumour again, manner: talks from behind her hands}
      - {name: "{thief}", who: "the thief, {role}", wants: not to be laughed at, manner: says "everything is fine" ever higher}
      - {name: Lyle, who: "night watchman at {vault}", wants: a buyer for his trombone, manner: narrates his patrol in a whisper}
    scenes:
      - title: Follow the Smudge
        text: >-
          The blur was still wet, and dripped. Follow the fuzzy fences and unreadable signposts across a creek, hiding
          Maud from dog walkers. The drips end at {vault}, beside a dropped library card. It names {thief}.
        difficulty: easy
        setback: Someone steps in a drip. That foot is vague until sunrise.
        moments:
          senses: telling blurred fences from merely old ones
          elements: wading a creek whose banks are out of focus
          care: coaxing Maud out from behind a tree
      - title: Casing the Joint
        text: >-
          Lyle guards the door. Get him chatting, or borrow his notebook. Either reveals a loose skylight, six sleeping
          guard {guard}, and an office safe that {thief} hired tonight, in tears. Let the players plan.
        difficulty: fair
        setback: Lyle takes to one character and follows them, playing trombone.
        moments:
          charm: getting Lyle talking about his job
          guile: posing as a serious trombone buyer
          lore: deciphering Lyle's private shorthand
      - title: The Approximate Safe
        text: >-
          Cross {hazard} without waking the {guard}. The blur has soaked into the safe, so the combination need only be
          roughly right, but the handle is only roughly there. Open it. Then {thief} switches on the lights.
        difficulty: fair
        setback: The {guard} wake, and pursue everyone for the rest of the night.
        moments:
          agility: picking a way across {hazard}
          stealth: tiptoeing between six sleeping {guard}
          craft: cracking a safe with no definite edges
      - title: Say Cheese
        text: >-
          {thief} grabs one end of the blur and confesses why. Choose: wrench it free, tear it and share, or earn it by
          {remedy}. Then race to Maud's wood, where the birdwatchers are unfolding their tripods, and get it over her
          head.
        difficulty: hard
        setback: One birdwatcher gets a perfect picture of Maud's left ear.
        moments:
          might: hanging on to one end of the blur
          patience: hearing the whole confession with sunrise coming
          speed: racing the blur back to Maud's wood
          nerve: stepping in front of forty enormous lenses
    dawdle:
      - The blur spreads. The roof of {vault} goes fuzzy.
      - Maud sharpens further. You can hear her hair growing.
      - The coach arrives early. Someone shouts, "Is that an owl?"
    endings:
      won: Forty cameras click. Forty photographs show what might be a stump. Maud sends you one, framed. She may be smiling.
      lost: Maud makes the cover of Birding Monthly. She hates it, until fan mail brings a blurry snapshot signed "Your long-lost sister".
    prizes:
      - {name: Clothes Peg of Blur, helps: going unrecognised, scene: 1}
      - {name: Lyle's Felt Overshoes, helps: moving silently, scene: 2}
    deeds: [make Maud feel better about her face, "get past the {guard} in style", leave the thief less afraid of tomorrow]

  # An escort.
  - title: Float Number Nine
    varies:
      - - {parade: Pickle Day, costume: gherkin}
        - {parade: Sausage Week, costume: frankfurter}
        - {parade: Knitting Festival, costume: scarf}
      - - {secret: Winnie saved him from drowning and nobody believed him, price: a sincere "I believe you"}
        - {secret: he has promised his daughter a real monster by her birthday, price: a ride on Winnie for his daughter}
        - {secret: his museum closes on Monday without a star exhibit, price: Winnie's shed skin for his museum}
      - - {urge: sing along to brass bands, cure: humming lullabies}
        - {urge: swallow anything round and shiny, cure: feeding her pickled eggs}
        - {urge: wag her tail at applause, cure: scratching her chin}
    opening: >-
      The last of the reservoir gurgles down a crack, leaving you in the mud with Winnie, fifty feet of embarrassed lake
      monster. She must reach the river before she dries out. The only road is closed for the {parade} parade. Nothing
      gets through but floats. What do you do?
    goal: Get Winnie through the parade and into the river, still damp, by noon.
    truth: >-
      Ninety years unseen have left Winnie longing for applause. Dr Crake wants to expose her because {secret}. He would
      settle for {price}.
    people:
      - {name: Winnie, who: a lake monster with stage fever, wants: "the river, but first an audience", manner: whispers at the volume of a foghorn}
      - {name: Dr Crake, who: a monster hunter with a net van, wants: proof that Winnie exists, manner: sniffs things and says "Lake!"}
      - {name: Mrs Tubb, who: the parade judge, wants: one decent float before she retires, manner: marks everything out of ten}
    scenes:
      - title: Fifty Feet of Costume
        text: >-
          Heave Winnie onto a hay trailer and disguise her as a giant {costume}, using junk from the reservoir bed. Ask
          what everyone finds. She admits an urge to {urge}. Only {cure} stops it.
        difficulty: easy
        setback: The costume is six feet short. Someone must wear her tail.
        moments:
          might: heaving Winnie onto the hay trailer
          craft: making a giant {costume} out of junk
          elements: dredging the deep mud for costume parts
      - title: Inspection
        text: >-
          Mrs Tubb bans live animals. Explain why your float is breathing. She thinks it a poor likeness, and numbers it
          nine. Behind you queues Dr Crake's van. Search it, or ask him, to learn that {secret}.
        difficulty: fair
        setback: Mrs Tubb rides along to see how the eyes work.
        moments:
          guile: explaining why the float is breathing
          lore: finding a loophole in the parade rules
          stealth: slipping into Dr Crake's van
      - title: High Street, Walking Pace
        text: >-
          Winnie is drying out. Soak her from shops and fountains, and make it look like the act. Shiny tubas boom,
          crowds clap, and her urge strikes. Crake sees, and speeds ahead to the bridge.
        difficulty: fair
        setback: Half the costume falls off outside the newspaper office.
        moments:
          care: settling Winnie by {cure}
          charm: turning a bucket chain into a dance
          patience: keeping to walking pace while Crake overtakes
      - title: The Bridge
        text: >-
          The trailer runs away downhill towards Crake's net, strung across the bridge. Winnie begs to take one bow,
          uncovered. Do you let her? Then dodge the net, unhook it, or offer Crake {price}.
        difficulty: hard
        setback: The net scoops up a character, and the town band.
        moments:
          speed: steering a runaway trailer full of monster
          agility: climbing the bridge to unhook the net
          nerve: standing between Dr Crake and Winnie
          senses: spotting a gap in Crake's net
    dawdle:
      - Winnie's scales begin to curl like old sandwiches.
      - A toddler announces, loudly, that the {costume} winked.
      - Crake's loudhailer offers a reward for anything with flippers.
    endings:
      won: The splash soaks the whole town. A long neck rises, and bows. Mrs Tubb wrings out her scorecard. "Nine," she says. "You could see the strings."
      lost: Noon strikes, and Winnie flops into the town swimming pool. She is safe, famous and teaching aqua aerobics. But what cracked the reservoir from below?
    prizes:
      - {name: Never-Dry Sponge, helps: soaking things, scene: 1}
      - {name: Steward's Golden Whistle, helps: moving a crowd, scene: 2}
    deeds: [get Winnie her applause, tell a fib that impressed Mrs Tubb, give Dr Crake something better than a capture]

  # A siege.
  - title: The Siege of the Laundrette
    varies:
      - - {cloth: the town's hundred-year-old quilt, short: quilt}
        - {cloth: the yeti's enormous wedding dress, short: dress}
        - {cloth: Mothman's only winter cardigan, short: cardigan}
      - - {need: their four hundred babies have no sleeping bags, proof: a tiny cot lined with a receipt, answer: sew tiny sleeping bags}
        - {need: they feed a huge worm that otherwise eats foundations, proof: a tiny menu for one huge worm, answer: knot a gigantic woollen dinner}
        - {need: they plug the leaks in the lake beneath town, proof: a tiny map of an underground flood, answer: stuff the leaks with towels}
    opening: >-
      Midnight at the laundrette, and you are minding {cloth} through its wash. A knitting needle thuds into the wall,
      bearing a note. "SURRENDER THE LAUNDRY." Outside, the car park is grey with thousands of thumb-sized warriors made
      of fluff. They have a catapult. What do you barricade first?
    goal: Keep the {short} in one piece until its wash ends at dawn.
    truth: >-
      The Lintfolk have always taken one sock from every wash, because {need}. Last month Mr Pappas fitted a sock trap.
      Now they are desperate.
    people:
      - {name: General Bobble, who: "commander of the Lintfolk, two inches tall", wants: "wool, without admitting why", manner: bellows in a squeak}
      - {name: Mr Pappas, who: the laundrette's owner, wants: one customer to leave with matching socks, manner: folds things when frightened}
      - {name: Wisp, who: a very young Lintfolk scout, wants: to be a sock puppet someday, manner: announces secrets as secrets}
    scenes:
      - title: Bar the Cat Flap
        text: >-
          Mr Pappas cannot stop the machine. Find the three ways in (cat flap, drain and ceiling vent) and block them
          with laundry gear. The first wave bounces off, leaving one scout, Wisp, stuck to somebody by static.
        difficulty: easy
        setback: Raiders unravel one character's sleeve and carry it off, singing.
        moments:
          might: shoving a dryer against the cat flap
          senses: tracing tiny war drums to the drain
          agility: climbing stacked baskets to the ceiling vent
      - title: The Prisoner
        text: >-
          Win Wisp over while catapulted buttons fly. Wisp carries {proof}, and explains: they take socks because
          {need}. Mr Pappas confesses to his rooftop sock trap.
        difficulty: fair
        setback: Wisp shouts your defence plans down the drain.
        moments:
          care: unsticking Wisp without losing any fluff
          lore: reading the Lintfolk's cross-stitch writing
          charm: taking a thumb-sized soldier perfectly seriously
      - title: Sortie Through the Suds
        text: >-
          General Bobble's sappers cut the lights and flood the shop with foam. Wade to the roof ladder, pass her
          sentries and open the trap. It holds two hundred socks. Thrown, they make splendid decoys. Given, they might
          start talks.
        difficulty: fair
        setback: Sentries darn a character firmly to the ladder.
        moments:
          elements: wading through chin-deep foam
          stealth: creeping past fluff sentries on the roof
          craft: opening Mr Pappas's patent sock trap
      - title: The Final Spin
        text: >-
          The Lintfolk clump into one giant and lift the spinning machine. Choose: lure the giant off and hold out until
          dawn, or make peace with Bobble. Her terms: help {answer} tonight, and persuade Mr Pappas to scrap his trap.
        difficulty: hard
        setback: A thread of the {short} snags, and starts to run.
        moments:
          nerve: staring down twelve feet of furious fluff
          guile: luring the giant away with decoy socks
          speed: catching the machine as it spins loose
          patience: sitting through General Bobble's forty-one grievances
    dawdle:
      - A large wooden sock is left at the door. It giggles.
      - Paratroopers drift through the vent on handkerchiefs.
      - Bobble takes Mr Pappas's wig hostage and demands an answer.
    endings:
      won: Ping. The {short} comes out warm and whole. The car park is empty. Walking home, each of you notices one cold ankle, and a tiny receipt.
      lost: The {short} vanishes down the drain in one long thread. Next week it returns, reknitted, with a map in the pattern and the word HELP.
    prizes:
      - {name: Supercharged Static Balloon, helps: sticking to things, scene: 1}
      - {name: Wisp's Thimble Trumpet, helps: being heard by anyone, scene: 2}
    deeds: [turn laundry into a fortification, treat Wisp as a guest, give up a sock of your own]

  # A contest.
  - title: Winner Takes Saturday
    varies:
      - - {mount: shopping trolleys, course: Cemetery Hill}
        - {mount: tin baths, course: the mill rapids}
        - {mount: prize pumpkins, course: the old ski jump}
      - - {job: cranks the earth round, reason: to see her grandson's school play, cover: a rota for cranking the earth}
        - {job: pushes up every mushroom, reason: to see the sea just once, cover: a rota for pushing mushrooms}
        - {job: does all the valley's echoes, reason: to sleep late just once, cover: a rota for shouting things back}
      - - {cheat: has tied her end of the rope to an oak}
        - {cheat: has buttered your end of the rope}
        - {cheat: has hired moles to undermine you}
    opening: >-
      Friday night, and every Saturday has just slid off the calendar. Something with horns and an apron is stuffing
      them into a sack. "Your founder bet me these in 1850," says Granny Hodag. "Town never showed up to play. You have
      until midnight." Everyone else steps back. What is your team called?
    goal: Win back the town's Saturdays in a three-round contest that ends at midnight.
    truth: >-
      Granny Hodag {job} and has never had a day off. She wants a Saturday {reason}. Only the last round decides; each
      earlier win brings fifty neighbours to help pull in it.
    people:
      - {name: Granny Hodag, who: a horned beast from under the hill, wants: a day off, manner: "boasts, cracks her knuckles, hides a yawn"}
      - {name: Umpire Pym, who: the ghost of the founder's lawyer, wants: to blow the final whistle and rest, manner: says "I'll allow it" mournfully}
    scenes:
      - title: "Round One: The Plummet"
        text: >-
          Race Granny down {course} in {mount}. Umpire Pym allows any improvements, so ask what everyone adds. Win or
          lose, Granny is found snoring at the finish, beside a timesheet that has no days off since 1850.
        difficulty: easy
        setback: Granny wins, and eats a Saturday morning as her prize.
        moments:
          craft: fitting the {mount} with steering
          speed: overtaking Granny on the last bend
          elements: ploughing through icy puddles at the finish
      - title: "Round Two: The Whopper"
        text: >-
          Tell the biggest lie, one sentence each. Granny's: "It was so cold, my shadow froze and I sold it." Pym
          disqualifies her second lie, "I am tired", for being true. She stomps home for half-time, leaving her door
          ajar.
        difficulty: fair
        setback: The lie comes true, in a small way, until midnight.
        moments:
          guile: telling the whopper with a straight face
          charm: getting the crowd to gasp on cue
          patience: letting Granny heckle without answering back
      - title: Half-Time Under the Hill
        text: >-
          Sneak in, or knock. Here Granny {job}, alone. Her diary wishes for a Saturday {reason}. Her plans for round
          three, a tug-of-war, show she {cheat}. Tell Pym, or cheat back?
        difficulty: fair
        setback: Granny makes someone do her job. They return exhausted.
        moments:
          stealth: following Granny down her creaking cellar stairs
          lore: reading a diary written in claw marks
          senses: finding Granny's plans in her teapot
          care: getting Granny to put her feet up
      - title: "Round Three: The Tug"
        text: >-
          All the Saturdays are knotted into a rope across the quarry pond. Pym whistles. Out-pull Granny, or offer her
          {cover} and talk the neighbours into signing, mid-heave. Either way, everybody falls over.
        difficulty: hard
        setback: One Saturday snaps off. It was somebody's birthday.
        moments:
          might: anchoring the rope against Granny Hodag
          agility: keeping a footing on the quarry's edge
          nerve: holding on when Granny finally roars
    dawdle:
      - The school bell starts ringing for Monday.
      - Everyone begins to forget what pancakes are.
      - Pym starts counting to ten. Granny eyes the Sundays.
    endings:
      won: Midnight strikes, and it is Saturday, slightly stretched. It lasts thirty-one hours. Granny snores on her empty sack. Somebody has tucked her in.
      lost: You wake on Sunday. A postcard has come from Granny, who is having a lovely time. "Rematch?" it says. "I'll stake a day you've never heard of."
    prizes:
      - {name: Pym's Spare Whistle, helps: making everyone freeze, scene: 2}
      - {name: Five Leftover Saturday Minutes, helps: finishing just in time, scene: 3}
    deeds: [tell a lie that made Pym smile, play fair when Granny did not, find Granny a day off]

  # A negotiation.
  - title: The Cow Who Came Back
    varies:
      - - {building: the school, inside: a spelling test}
        - {building: the library, inside: toddler story time}
        - {building: the retirement home, inside: the bingo final}
      - - {longing: her dented bell, hint: keeps touching her bare neck, fate: It is now the fire station's alarm, snag: the firefighters need a replacement}
        - {longing: her scratching post, hint: keeps rubbing against the furniture, fate: It now holds up the bandstand, snag: the band is playing there}
        - {longing: her herd, hint: keeps mooing and waiting for answers, fate: Its descendants live at the petting zoo, snag: they are terrified of saucers}
    opening: >-
      Your shoes leave the pavement. So does {building}. Above you hangs a flying saucer, and down its ramp floats a cow
      in a cape. "I was abducted from this spot in 1974," she says. "I have since been promoted. I have come for my
      meadow. Who speaks for Earth?"
    goal: Strike a deal with Admiral Buttercup before she leaves with {building} at milking time, five o'clock.
    truth: >-
      Buttercup is taking her old meadow, and everything built on it. Really she misses {longing}, and thinks that
      nobody looked for her. Farmer Edna has looked every night.
    people:
      - {name: Admiral Buttercup, who: "a cow, commanding nine galaxies", wants: to have been missed, manner: chews slowly before every answer}
      - {name: Ensign Zib, who: her three-eyed alien lawyer, wants: to stop pretending that he likes hay, manner: gets Earth sayings slightly wrong}
      - {name: Edna, who: "her old farmer, aged eighty", wants: not to admit leaving the gate open, manner: changes the subject to rain}
    scenes:
      - title: Point of Order
        text: >-
          Up goes {building}, with {inside} still going on. Catch whoever drifts out, tether it to something, and give
          Buttercup one good objection. Ensign Zib rules that any objection requires a formal lunch.
        difficulty: easy
        setback: The tether takes the bus shelter up too, queue included.
        moments:
          agility: catching people as they drift from windows
          might: hauling {building} down by a rope
          lore: finding an objection in Zib's galactic deed
      - title: Lunch Is Hay
        text: >-
          Survive seven courses of hay and make a first offer. Buttercup refuses, but {hint}. Slip into her stall, or
          ask Zib. She has painted {longing} on every wall, and one farmer, crossed out, labelled EDNA.
        difficulty: fair
        setback: Someone offers her cheese. She adds their house to the claim.
        moments:
          charm: complimenting the seventh course of hay
          senses: noticing what makes the Admiral's ears droop
          stealth: slipping into the Admiral's private stall
      - title: Edna's Gate
        text: >-
          Edna left Buttercup's gate open in 1974. Her barn overflows with LOST COW posters. Bring her, or a poster, to
          show Buttercup. Edna knows what the cow misses: {longing}. {fate}, but {snag}. Fetch it anyway, through upward
          rain.
        difficulty: fair
        setback: It takes so long that Buttercup starts her engines.
        moments:
          care: helping Edna talk about that night
          elements: crossing town through upward-falling rain
          craft: rigging a trailer to carry {longing}
      - title: The Summit
        text: >-
          Drive Edna's tractor up the beam with {longing}. Buttercup asks, "Who left the gate open?" Tell the truth, or
          cover for Edna. Then agree terms: what will the town promise her every year?
        difficulty: hard
        setback: Buttercup stampedes round the controls. The saucer tips sideways.
        moments:
          speed: driving up the beam before it closes
          nerve: standing firm before a snorting Admiral
          guile: keeping Edna's secret under cross-examination
          patience: staying silent while Buttercup chews it over
    dawdle:
      - "{building} rises another hundred feet. Someone inside waves."
      - Every cow in the county stands up and salutes.
      - Zib whispers, "Find Edna. Do not cry over spilt cows."
    endings:
      won: >-
        {building} settles gently, facing the other way. The stars shuffle into a cow, and Edna finally switches off her
        porch light.
      lost: >-
        {building} now orbits Saturn. Everyone commutes. Zib slips you an appeal form. The hearing is on the Moon.
    prizes:
      - {name: Weightless Lollipop, helps: floating a little, scene: 1}
      - {name: Zib's Translating Napkin, helps: talking to animals, scene: 2}
    deeds: [eat the hay, show Buttercup that she was missed, make a promise that the town can keep]

  # A rescue.
  - title: Ready or Not
    varies:
      - - {site: Dabney's department store, clutter: shop dummies, top: the rooftop toy department}
        - {site: the Regal cinema, clutter: cardboard film stars, top: the projection room}
        - {site: the Lakeview Hotel, clutter: dust-sheeted armchairs, top: the attic ballroom}
      - - {why: her family moved away that very afternoon, token: an unopened goodbye note}
        - {why: she was told that he was imaginary, token: her drawing of him with REAL crossed out}
        - {why: she peeked while counting and fled in shame, token: an unposted apology for peeking}
    opening: >-
      A paper aeroplane hits you on the ear. It came from {site}, empty for thirty years, where a wrecking crane is
      warming up. You unfold it. "Dear Josie, have you finished counting? No rush. I think I am winning." Behind an
      upstairs curtain, something giggles. What do you do?
    goal: Find whoever is hiding in {site}, and get them out before it falls at six o'clock.
    truth: >-
      Pip is a hidebehind, a creature who is always behind something. He has been playing hide-and-seek for thirty
      years. His seeker, Josie, stopped because {why}. She is now Jo Mallet, who drives the crane.
    people:
      - {name: Pip, who: "a thin, furry champion hider", wants: to be found fairly, manner: speaks from behind you; calls "warmer" and "colder"}
      - {name: Jo Mallet, who: "the demolition boss, once called Josie", wants: this dangerous ruin down before it hurts somebody, manner: "counts under her breath, never saying a hundred"}
    scenes:
      - title: Hard Hats Only
        text: >-
          Jo Mallet has searched twice and says that nobody is inside. Shown the note, she goes pale and denies
          everything. Talk or sneak past her fence. She cannot delay: the building is collapsing anyway, and a gale is
          coming.
        difficulty: easy
        setback: Jo's crew board up the door behind you.
        moments:
          guile: passing as an inspector of condemned buildings
          charm: talking Jo into lending hard hats
          stealth: slipping through the fence behind a wheelbarrow
      - title: Warmer, Colder
        text: >-
          Pip is somewhere among two hundred {clutter}. Outwit him with mirrors, jokes or standing back to back.
          Glimpsed, he says that only Josie may find him, and bolts upstairs. Behind him lies {token}, signed Josie
          Mallet.
        difficulty: fair
        setback: The {clutter} tumble downstairs, taking the staircase along.
        moments:
          senses: spotting one furry elbow among the {clutter}
          patience: not turning round when Pip giggles
          lore: making out thirty-year-old joined-up crayon
      - title: The Best Hiding Place
        text: >-
          The gale arrives. Climb the lift shaft to {top}, where a fallen beam pins Pip's tail. Free him. He asks why
          Josie never came. Tell him, or invent something kinder. He still refuses to leave unfound.
        difficulty: fair
        setback: The floor drops away behind you. Only the window remains.
        moments:
          agility: climbing the lift shaft's swaying cable
          might: lifting the beam off Pip's tail
          care: telling Pip how long it has been
      - title: One Hundred
        text: >-
          The walls are going. Signal Jo, and persuade her to finish counting and look. Or convince Pip that the
          wrecking ball is an even better thing to hide behind. Either way, Jo swings the ball gently up to you. Jump
          on!
        difficulty: hard
        setback: Someone dangles by their belt, with Pip hiding behind them.
        moments:
          craft: rigging an old lamp to signal Jo
          elements: shouting from the ledge into the gale
          nerve: stepping off onto a wrecking ball
          speed: outrunning the collapsing floor
    dawdle:
      - 'Another aeroplane lands: "Colder! Try higher up."'
      - A chimney topples. Pip calls, "Missed me!"
      - Jo's radio crackles. She is whispering, "Ninety-eight, ninety-nine."
    endings:
      won: The dust settles. "A hundred," says Jo, and turns round very fast. "Found you." Pip beams, and covers his eyes. "Your turn," he says. "One, two..."
      lost: You tumble down the rubbish chute as the roof falls. No sign of Pip. But walking home, you hear one extra set of footsteps, and a giggle.
    prizes:
      - {name: Hard Hat with Mirrors, helps: seeing behind you, scene: 1}
      - {name: Pip's Unerring Paper Aeroplane, helps: getting a message through, scene: 2}
    deeds: [out-think the champion of hide-and-seek, answer Pip's question kindly, help Jo reach a hundred]
