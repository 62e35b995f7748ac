# Pulp mystery: fog, night trains, stolen jewels and everyone gathered in the library. The format is in docs/adventures.md.
adventures:
  # A whodunit. Each clue fits two suspects, and the two clues together fit one.
  - title: The Body in the {pudding}
    varies:
      - - {pudding: Trifle, dish: trifle}
        - {pudding: Blancmange, dish: blancmange}
        - {pudding: Meringue, dish: meringue}
      - - {culprit: Cressida, motive: to save her secret otter hospital, first: a sticky peppermint, second: ginger cat hairs}
        - {culprit: Captain Roe, motive: because he has nowhere else to live, first: ginger cat hairs, second: blue chalk thumbprints}
        - {culprit: Finch, motive: because the buyer's cheque is forged and Basil never listens, first: a blue chalk handprint, second: a half-sucked peppermint}
      - - {cache: the stopped tower clock, hint: the tower clock has not chimed since}
        - {cache: the organ's tallest pipe, hint: the chapel organ has wheezed ever since}
        - {cache: the rooftop weathercock, hint: the weathercock has jammed against the wind}
    opening: >-
      After twenty dark minutes, the lights return. Your host, Sir Basil, lies face down in an enormous {dish}. "I have
      been murdered," he bubbles. He was about to sell his island, and the deed has vanished from his hand. Three other
      diners look innocent. The buyer's boat comes at midnight. Who examines the body?
    goal: Find the deed and name who pushed him by midnight, or Sir Basil has everyone arrested.
    truth: >-
      {culprit} pushed him and hid the deed, {motive}. Each clue fits two suspects; together they fit one. Basil is
      unhurt, and only selling because he feels unwanted.
    people:
      - {name: Sir Basil, who: the body, wants: to be missed, manner: corrects everyone with his eyes shut}
      - {name: Cressida, who: Basil's niece, wants: the island left wild, manner: gasps before every answer}
      - {name: Captain Roe, who: a weekend guest since 1919, wants: to stay for breakfast, manner: barks "Preposterous!"}
      - {name: Finch, who: Basil's secretary, wants: to finish one sentence, manner: raises a finger and trails off}
    scenes:
      - title: The Body Complains
        text: >-
          Extract Sir Basil, who insists on being called "the deceased" and doubts that anyone will miss him. Search
          him. On his back, where he was pushed, you find {first}. The suspects retreat to the billiard room.
        difficulty: easy
        setback: Basil decides that one character did it, and haunts them.
        moments:
          might: pulling Sir Basil out of the {dish}
          senses: searching a dinner jacket for clues
          care: comforting a man who insists he is dead
      - title: Three Dreadful Alibis
        text: >-
          Question everyone. All three wandered off during the blackout. Only Cressida and Finch eat peppermints, only
          Finch and Roe use blue billiard chalk, and the ginger cat sits only on Roe and Cressida. Someone mentions that
          {hint}.
        difficulty: fair
        setback: An offended suspect locks you in the pantry.
        moments:
          charm: questioning Cressida between her gasps
          guile: pretending to know who did it
          patience: letting Finch finish a whole sentence
      - title: Up in the Storm
        text: >-
          A storm breaks. Cross the flooding courtyard and climb to {cache}. Work the deed loose. Inside its folds you
          find {second}, and a typed note: "Sorry, Basil. We would all miss you." Let the players compare their clues.
        difficulty: fair
        setback: The deed tears. Half blows onto the library roof.
        moments:
          elements: wading the courtyard in a howling storm
          agility: climbing up to {cache}
          craft: easing the deed out of {cache}
      - title: Everyone in the Library
        text: >-
          Let the players accuse. Right or wrong, {culprit} snatches the deed and bolts through a revolving bookcase.
          Give chase, and hear why. Then choose: hand over the culprit, or convince Basil to forgive them and stay.
        difficulty: hard
        setback: The passage ends above the second {dish}. Someone falls in.
        moments:
          lore: laying out the clues before everyone
          speed: diving through the revolving bookcase
          stealth: creeping up on the culprit in the passage
          nerve: telling Sir Basil that he is wrong
    dawdle:
      - Basil dictates his obituary, leaving the mourners blank.
      - The cook shouts that {hint}.
      - The buyer's boat hoots. Basil fetches handcuffs.
    endings:
      won: Midnight strikes. Sir Basil reads the typed note twice, blows his nose, and announces that he has recovered from his murder. He hands round spoons.
      lost: Basil has everyone arrested, then gets lonely and joins you in the cell. From its window you watch the buyer land, and start digging.
    prizes:
      - {name: Basil's Ear Trumpet, helps: listening through walls, scene: 1}
      - {name: Telescopic Billiard Cue, helps: reaching high things, scene: 2}
    deeds: [name the culprit from the clues, let Finch finish, make the deceased glad to be alive]

  # A heist, backwards.
  - title: Putting Back the {gem}
    varies:
      - - {gem: Midnight Ruby, fake: a cough sweet}
        - {gem: Tsar's Emerald, fake: a lime jelly cube}
        - {gem: Moon Diamond, fake: a glass bath tap}
      - - {secret: he loves her, evidence: forty unsent valentines, ask: one waltz with Lady Vi}
        - {secret: she is his long-lost sister, evidence: a photograph of them as children, ask: Lady Vi home for Sunday lunch}
        - {secret: he wants a rematch, evidence: forty years of training charts, ask: one fair chase across the roof}
      - - {alarm: a web of bell-hung threads, beast: a dozing leopard}
        - {alarm: a floor of piano keys, beast: a light-sleeping walrus}
        - {alarm: a ring of swinging searchlights, beast: a short-tempered ostrich}
    opening: >-
      Something heavy plops into your teacup. It is the {gem}. "I stole it forty years ago," says Lady Vi, "and left
      {fake}. Nobody noticed. But an expert tests it at midnight, and that dear old guard will go to prison. I need it
      put back." What is your plan?
    goal: Swap the real {gem} back into its museum case before the midnight test.
    truth: >-
      Albert the guard saw Vi steal it, and kept quiet because {secret}. Only her confession or a perfect swap will
      clear him.
    people:
      - {name: Lady Vi, who: "a cat burglar, aged eighty-two", wants: a clear conscience without apologising, manner: hands people back their own watches}
      - {name: Albert, who: the museum's night guard, wants: "{ask}", manner: sighs and polishes things}
      - {name: Inspector Voss, who: an insurance investigator, wants: to know why the jewel looks cheap, manner: repeats your last word suspiciously}
    scenes:
      - title: Searched on the Way In
        text: >-
          The museum is holding a ball, and Inspector Voss searches every guest. Smuggle in the jewel, and Lady Vi, who
          keeps stealing spoons. Voss boasts that the alarm plans are safe in Albert's basement office.
        difficulty: easy
        setback: The jewel lands in the punch bowl, which is being served.
        moments:
          guile: passing off the jewel as a cheap trinket
          charm: waltzing Inspector Voss away from the door
          patience: returning Lady Vi's spoons, one by one
      - title: Albert's Office
        text: >-
          Enter through the flooded boiler room. The plans show {alarm}, then {beast}. Beneath them you find {evidence}.
          Albert's diary explains: he let Vi escape because {secret}. Will you tell her?
        difficulty: fair
        setback: Voss finds wet footprints, and starts checking everyone's shoes.
        moments:
          elements: wading through the steaming boiler room
          lore: making sense of the alarm plans
          senses: finding the false bottom in Albert's drawer
      - title: The Jewel Room
        text: >-
          Get past {alarm}, settle {beast} and open the case. Albert steps out and shuts it again. He will help, in
          return for {ask}. Agree, or outfox him.
        difficulty: fair
        setback: A cage drops over one character, labelled as an exhibit.
        moments:
          agility: getting past {alarm}
          care: soothing {beast}
          craft: opening the case without a scratch
      - title: In Front of Everybody
        text: >-
          Just then, Voss arrives and wheels the case to the ballroom, fake and all. Make the swap before two hundred
          guests: ask what distraction each player provides. Vi offers to confess instead, and go to prison. Will you
          let her?
        difficulty: hard
        setback: Voss seizes both jewels. Get the right one tested.
        moments:
          stealth: making the swap under Voss's nose
          speed: overtaking the case on the grand staircase
          might: lowering a friend from the chandelier rope
          nerve: holding Voss's stare with full pockets
    dawdle:
      - Lady Vi, bored, steals the conductor's baton mid-waltz.
      - Voss measures Albert's wrists for handcuffs.
      - The expert arrives, and unpacks a small hammer.
    endings:
      won: >-
        "Genuine," says the expert. Albert walks out free, but his watch is missing. Lady Vi dangles it from a taxi,
        with the door open.
      lost: >-
        "This is {fake}," says the expert. Lady Vi confesses magnificently. Next morning a note arrives from prison:
        "Lovely locks. Bring Albert and a rope on Thursday."
    prizes:
      - {name: Vi's Grappling Pearls, helps: swinging across rooms, scene: 1}
      - {name: Albert's Sleepy Cocoa, helps: calming man or beast, scene: 2}
    deeds: [leave the museum with nothing stolen, get Vi and Albert talking, cause a distraction worth a headline]

  # A chase.
  - title: Follow That Bank!
    varies:
      - - {hauler: six steamrollers, spill: hot tar}
        - {hauler: a dozen circus elephants, spill: squashed bananas}
        - {hauler: three stolen trams, spill: sparking cables}
      - - {box: family soup recipe, wrong: seized it over a twopenny debt, proof: Ma's hidden receipt for twopence}
        - {box: title deed, wrong: took it by forging her signature, proof: pages of practice signatures}
        - {box: only symphony, wrong: claims to have composed it, proof: a beginner's guide to reading music}
    opening: >-
      You are climbing the steps of the bank when the bank leaves. All three storeys rumble off into the fog behind
      {hauler}. "They couldn't crack my safe," howls Mr Grout, the manager, "so they took the building!" Upstairs, a
      clerk holds up a sign: HELP, PLEASE. What do you commandeer?
    goal: Stop the bank, and save the clerk, before it rolls off the pier.
    truth: >-
      The safe holds Ma Bascombe's {box}. Grout {wrong}. Ma thinks nobody is inside the bank. Her getaway barge is far
      too small.
    people:
      - {name: Ma Bascombe, who: a house mover turned bank robber, wants: "her {box}, and nothing else", manner: shouts "Mind the paintwork!"}
      - {name: Mr Grout, who: "the bank's crooked manager", wants: his safe back unopened, manner: prices everything that gets broken}
      - {name: Miss Tilly, who: "the clerk, who knows the combination", wants: everything done by the rules, manner: 'says "Next, please" in any emergency'}
    scenes:
      - title: It Went That Way
        text: >-
          Grab any vehicle the players fancy. Follow bent lampposts and {spill} through the foggy fish market. Mr Grout
          tags along, begging you never to open the safe. The bank is waiting at a red light.
        difficulty: easy
        setback: You gain a furious fishmonger and lose your brakes.
        moments:
          speed: swerving through the fish market
          senses: tracking a building through thick fog
          charm: borrowing a vehicle from its startled owner
      - title: Boarding the Bank
        text: >-
          The light turns green. Leap aboard while Ma Bascombe's sons pelt you with piggy banks. Inside, desks slide at
          every corner. Miss Tilly refuses rescue until her books balance. Help her, and discover {proof} in Grout's
          drawer.
        difficulty: fair
        setback: The revolving door flings someone onto the flagpole.
        moments:
          agility: leaping onto the bank's moving doorstep
          lore: balancing the books at thirty miles an hour
          care: steadying Miss Tilly among the sliding desks
      - title: Ma at the Wheel
        text: >-
          Sneak or bluff past the sons to the balcony, where Ma steers. She wants her {box} from the safe: Grout
          {wrong}. Bargain, or grab the controls. Either way, the bank slips its towlines on Harbour Hill.
        difficulty: fair
        setback: A low bridge removes the roof, and everyone's hats.
        moments:
          stealth: crawling past Ma's sons behind the counter
          guile: posing as the gang's new safecracker
          patience: hearing Ma out while lampposts whip past
      - title: The End of the Pier
        text: >-
          The bank rolls towards a very small barge. Stop it with anchors, awnings, coin sacks or anything wilder. Tilly
          will open the safe if shown Grout's wrongdoing. Police are coming: do you give them Ma, Grout or both?
        difficulty: hard
        setback: The lobby tips over the edge. The sea comes in.
        moments:
          might: heaving an anchor through the front door
          craft: building a brake from a filing cabinet
          elements: making a rope fast among breaking waves
          nerve: leaning out over the sea as a counterweight
    dawdle:
      - 'Tilly holds up a new sign: THEY MENTIONED THE PIER.'
      - The bank collects a wedding party on its steps.
      - A ship's horn sounds, very close. Gulls enter the lobby.
    endings:
      won: The bank stops with its doorstep over the waves. A fisherman rows up and asks to open an account. Miss Tilly straightens her cuffs. "Next, please."
      lost: Everyone swims clear as the barge sinks. The bank, surprisingly, floats. It is last seen heading for France, with a light on in the cellar.
    prizes:
      - {name: Fishmonger's Long Hook, helps: catching hold of things, scene: 1}
      - {name: Unbreakable Pen Chain, helps: tying things down, scene: 2}
    deeds: [board a building at speed, balance Miss Tilly's books, "return Ma's {box}"]

  # An escort.
  - title: The Witness Wants a Cracker
    varies:
      - - {boss: Judge Marlow, evidence: "I, Judge Marlow, hid the gold in Nell's piano", crime: stealing gold}
        - {boss: Countess Orlo, evidence: "I, Countess Orlo, forged the will with Nell's pen", crime: forging a will}
        - {boss: Mayor Dunn, evidence: "I, Mayor Dunn, sank the yacht with Nell's corkscrew", crime: sinking a yacht}
      - - {cue: a kettle's whistle, hold: her brother's debts}
        - {cue: a violent sneeze, hold: her theatre's lease}
        - {cue: a cuckoo call, hold: her stolen dachshund}
    opening: >-
      The night train is already moving when a lawyer thrusts a birdcage through your window. "Nell Gray goes on trial
      at nine for {crime}. This is the only witness. Don't let him learn anything new!" The parrot clears his throat.
      "{evidence}." Someone knocks. Where do you hide him?
    goal: Get Horace the parrot to court by nine with his one sentence intact.
    truth: >-
      {boss} framed Nell, and is blackmailing Mimi over {hold} to teach the parrot nonsense. Write down Horace's
      sentence, as setbacks change it. Hearing {cue}, as he did during the crime, restores it.
    people:
      - {name: Horace, who: a parrot who collects catchy words, wants: crackers and an audience, manner: repeats players in their own voices}
      - {name: Mimi Vox, who: a ventriloquist in many disguises, wants: "to be free of {boss}", manner: smiles without ever moving her lips}
      - {name: "{boss}", who: "the real culprit, waiting at court", wants: Nell convicted before lunch, manner: gloats in complete sentences}
    scenes:
      - title: Tickets, Please
        text: >-
          The conductor is Mimi, moustached, saying "rhubarb" at every hiding place. Keep Horace quiet and his ears
          covered until she goes. She drops a telegram: SCRAMBLE BIRD STOP TRY DINING CAR. Horace, starving, will scream
          unless taken there.
        difficulty: easy
        setback: Horace swaps one word of his sentence for "rhubarb".
        moments:
          stealth: hiding a parrot in a tiny compartment
          senses: noticing that the conductor's lips never move
          craft: making earmuffs to fit a parrot
      - title: The Jingle Writers' Dinner
        text: >-
          Mimi has bought dinner for thirty advertising songwriters. Reach the crackers without hearing a chorus: hush
          them, bore them or outsing them. Then the soup appears to shout "Cat!" and Horace flees through the skylight,
          with Mimi after him.
        difficulty: fair
        setback: Horace swaps a word for one that a player just said.
        moments:
          charm: hushing thirty songwriters in full voice
          guile: passing Horace off as a hat
          patience: not humming the catchiest tune ever written
      - title: On the Roof
        text: >-
          Crawl through sleet and fetch Horace before the tunnel. Mimi slips and dangles. Rescued, she explains about
          {hold}, and that {cue} restores his memory. Otherwise she lands in a snowdrift, and her dropped notebook says
          the same.
        difficulty: fair
        setback: Horace swaps a word for somebody's scream.
        moments:
          agility: crossing the carriage roofs towards Horace
          elements: clinging on through the driving sleet
          might: hauling Mimi back onto the train
      - title: Call the Parrot
        text: >-
          Dash to court. Horace sees {boss} and freezes. Coaching is forbidden, so calm him and somehow produce {cue} in
          a silent courtroom. Or have someone fake his voice, and hope. Mimi, if rescued, will help.
        difficulty: hard
        setback: Horace recites the players' private conversations first.
        moments:
          speed: racing from the station to the courthouse
          care: coaxing Horace onto the witness stand
          lore: finding a law that lets parrots testify
          nerve: facing down {boss} in open court
    dawdle:
      - A suitcase starts whispering limericks in Mimi's voice.
      - Horace begins practising the train whistle.
      - 'A newsboy shouts: "Nell Gray trial to start early!"'
    endings:
      won: >-
        "{evidence}," says Horace. "I said it better than that!" snaps {boss}. There is a long silence. Nell buys the
        crackers.
      lost: >-
        "Rhubarb," says Horace. The trial is put off for a week while police question greengrocers. That night he
        mutters a second sentence, one nobody has heard.
    prizes:
      - {name: Mimi's Spare Moustache, helps: passing as an official, scene: 1}
      - {name: Irresistible Cheese Cracker, helps: luring anything hungry, scene: 2}
    deeds: [keep a word out of Horace's ears, give Mimi a way out, win the case honestly]

  # A sting.
  - title: The Ghost Is Misquoted
    varies:
      - - {ghost: Colonel Ames, widow: Mrs Ames, power: chill one spoon}
        - {ghost: Professor Lark, widow: Mrs Lark, power: wobble one jelly}
        - {ghost: Bishop Tuck, widow: Mrs Tuck, power: tickle one nose}
      - - {spy: the maid, method: voice comes from a gramophone in the chimney, memory: he proposed while stuck in a turnstile}
        - {spy: the chauffeur, method: voice comes up a hosepipe from the cellar, memory: he accidentally swallowed their engagement ring}
        - {spy: the nephew, method: voice comes from inside the suit of armour, memory: they once stole a swan boat together}
    opening: >-
      "Give Madame Zora the house, my angel," moans the voice in the dark, and {widow} sobs. Beside you, a transparent
      gentleman snorts. "I never said angel in my life," says the late {ghost}. "I called her Old Boot. She signs
      tomorrow at midnight, and only you can hear me." What do you whisper back?
    goal: Out-haunt Madame Zora at tomorrow's seance, before {widow} signs away her house.
    truth: >-
      Zora's ghostly {method}, worked by {spy}. {widow} half suspects, but the seances are her only company. Zora has
      never met a real ghost.
    people:
      - {name: "{ghost}", who: "a ghost who can only {power}", wants: to say goodbye properly, manner: harrumphs instead of saying anything tender}
      - {name: Madame Zora, who: "a fake medium, thrice evicted", wants: a home that nobody can take, manner: drops her grand accent when startled}
      - {name: "{widow}", who: his widow, wants: somebody to talk to, manner: pours tea for an empty chair}
    scenes:
      - title: Under the Tablecloth
        text: >-
          The seance goes on. Slip out of the hand-holding circle and explore in the dark. The {method}, worked by
          {spy}. If exposed, Zora blames a rival, and {widow} believes her.
        difficulty: easy
        setback: Zora declares one character possessed, and has them watched.
        moments:
          stealth: leaving the circle without breaking it
          senses: tracing the false voice in the dark
          patience: sitting still through Zora's dreadful moaning
      - title: Something Only He Knows
        text: >-
          Next day, in his rainy tomb, {ghost} is too embarrassed to share anything private. Shift the door, and coax
          him or decode the love letters buried there. You learn that {memory}. Only his wife knows that, so it will
          prove who is speaking.
        difficulty: fair
        setback: He sulks, and will speak only through charades until tonight.
        moments:
          might: shifting the tomb's marble door
          care: getting a gruff ghost to reminisce
          lore: decoding love letters written in cipher
          elements: crossing the graveyard in a cloudburst
      - title: Rig the Parlour
        text: >-
          While Zora naps, ask each player to build one haunting from household things. Then {spy} walks in. Recruit or
          bamboozle them. You learn that Zora is homeless, and terrified of ghosts.
        difficulty: fair
        setback: Zora finds one haunting, and will use it against you.
        moments:
          craft: making a bedsheet fly on cue
          agility: threading wires along the picture rail
          charm: talking {spy} into changing sides
      - title: The Duel of Ghosts
        text: >-
          Zora unleashes flying trumpets and glowing cheesecloth. Answer with your hauntings, let {ghost} {power}, and
          speak his memory. Zora cracks. {widow} then asks what Zora deserves: the police, or the spare room and honest
          conversation?
        difficulty: hard
        setback: Your best haunting collapses, revealing whoever is working it.
        moments:
          guile: faking a trance better than Zora's
          nerve: speaking for the dead over Zora's shrieks
          speed: snatching the pen before {widow} signs
    dawdle:
      - The ghost fades a little. His boots have gone.
      - Zora starts measuring the parlour for curtains.
      - A solicitor arrives early, and uncaps his pen.
    endings:
      won: >-
        {widow} tears up the papers. "Goodnight, Old Boot," says the ghost, and this once she hears. In the empty
        chair's cup, the tea goes slowly down.
      lost: >-
        She signs, and moves into your office with her teapot. {ghost} stays behind to practise haunting. Within a week,
        Zora comes begging for help.
    prizes:
      - {name: Zora's Luminous Paint, helps: looking supernatural, scene: 1}
      - {name: Bottled Graveyard Chill, helps: giving people the shivers, scene: 2}
    deeds: [make Zora drop her accent, get the ghost to say something tender, "find {widow} some living company"]

  # A rescue, with puzzles that the players can solve.
  - title: Seven Across Is HELP
    varies:
      - - {lair: the lighthouse, riddle: "not heavy, then a home", hazard: the tide is rising up the stairs}
        - {lair: the windmill, riddle: "moving air, then a grinder", hazard: the sails are tearing loose}
        - {lair: the clock tower, riddle: "it has hands, then one who tows", hazard: the great bell is slipping}
      - - {flaw: it has no answer at all, stake: he cannot marry until he solves it, mend: get her to admit the mistake}
        - {flaw: it spells SORRY and was meant for him, stake: he and Quill were once friends, mend: get her to say the word aloud}
        - {flaw: his answer was right and hers wrong, stake: it cost him the national championship, mend: get her to print a correction}
    opening: >-
      The editor slaps today's crossword on your table. The answers read KIDNAPPED, NOT JOKING and, at seven across,
      HELP. "Miss Quill has set our puzzle for thirty years," he says. "She vanished on Monday, but they keep arriving
      by pigeon. Tomorrow's just says ROOF UNSAFE." A pigeon lands. Who grabs it?
    goal: Find Miss Quill and get her out before tonight's storm wrecks her prison.
    truth: >-
      Mr Nibb has locked her in {lair} until she explains an eleven-year-old clue, nineteen down. She will not admit
      that {flaw}.
    people:
      - {name: Miss Quill, who: a crossword setter who is never wrong, wants: rescue without any apologising, manner: 'counts her letters, as in "Nonsense (8)"'}
      - {name: Mr Nibb, who: "her kidnapper, and most devoted solver", wants: the truth about nineteen down, manner: "threatens people, then offers them a cushion"}
    scenes:
      - title: Catch the Pigeon
        text: >-
          Corner the pigeon among the thundering printing presses. Its message: "Kidnapper: see complaints. Prison:
          {riddle}." Let the players guess ({lair}). The editor's complaints drawer holds five hundred letters, and Mr
          Nibb's address.
        difficulty: easy
        setback: Someone goes through the press, and wears today's headline.
        moments:
          speed: chasing the pigeon between the presses
          care: calming a ruffled carrier pigeon
          lore: unpicking Miss Quill's clue to her prison
      - title: Nineteen Down
        text: >-
          Get past Nibb's landlady. Search his room, papered with copies of one clue, nineteen down. His diary says that
          {stake}. A rent book confirms {lair}, and notes its password: any word spelt the same backwards.
        difficulty: fair
        setback: The landlady telephones Nibb, who bolts the front door.
        moments:
          charm: winning over Nibb's long-suffering landlady
          senses: finding the diary among a thousand crosswords
          guile: posing as a fellow puzzle fanatic
      - title: Mind the Black Squares
        text: >-
          Reach {lair} through the storm. Each player gives Nibb's door a password, or finds another entrance. The floor
          inside is a crossword whose black squares are trapdoors. Cross it. Upstairs, Nibb and Quill are shouting over
          tea.
        difficulty: fair
        setback: A trapdoor drops someone into a cellar full of dictionaries.
        moments:
          elements: battling through the storm to {lair}
          agility: hopping from white square to white square
          craft: wedging the trapdoors shut
          stealth: climbing the stairs unheard by Nibb
      - title: The Last Word
        text: >-
          The roof splits. {hazard}. Neither will leave first. Quill whispers the truth about nineteen down: {flaw}.
          Choose: {mend}, fool Nibb, or carry both out.
        difficulty: hard
        setback: The stairs go. Everyone must leave by knotted tablecloth.
        moments:
          might: carrying Miss Quill out in her armchair
          nerve: going back under the roof for Nibb
          patience: letting Miss Quill reach the point herself
    dawdle:
      - 'Another pigeon: "Do this, it rhymes with curry." (Hurry.)'
      - The storm arrives. Slates fly from {lair}.
      - 'A very wet pigeon, with no clue at all: "PLEASE."'
    endings:
      won: Behind you, {lair} folds up like a newspaper. Nibb puts away his pencil at last. On Monday, seven across is THANKS, and your names run down through it.
      lost: The fire brigade digs out both of them, unhurt and still arguing. No crossword appears on Monday. On Tuesday, one does. Nobody knows who set it.
    prizes:
      - {name: Quill's Cleverest Pigeon, helps: fetching help, scene: 1}
      - {name: Nibb's Enormous Eraser, helps: undoing small mistakes, scene: 2}
    deeds: [solve a clue without a hint, settle nineteen down, save the kidnapper too]
