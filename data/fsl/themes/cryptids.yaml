# Cryptids and small towns: shy monsters, nosy neighbours and something odd out by the reservoir.
# The format is in docs/pregens.md.
game: fsl

concepts:
  - name: Sasquatch with a day job
    positive_traits:
      [Heavy lifting, Woodcraft, Avoiding cameras, Long strides, Thin disguises, Talking to wildlife, Keen nose,
       Throwing logs, Gentle advice, Enduring weather]
    negative_traits: [Small cars, Keyboards, Covering tracks]
  - name: "Mothman, safety inspector"
    positive_traits:
      [Flying, Premonitions, Night vision, Spotting hazards, Looming, Building codes, Silent landings, Daring rescues,
       Perching unseen, Evacuations]
    negative_traits: [Ignoring lamps, Reassuring people, Bright daylight]
  - name: Lake monster and lifeguard
    positive_traits:
      [Swimming, Diving, First aid, Making waves, Posing as a log, Local history, Peering over things, Towing boats,
       Finding sunken things, Fish gossip]
    negative_traits: [Dry land, Ladders, Fiddly work]
  - name: Sheriff who has seen enough
    positive_traits:
      [Taking charge, Questioning, Car chases, Staying calm, Cover stories, Searching a scene, Tackling,
       Knowing everyone, Town bylaws, Stakeouts]
    negative_traits: [Computers, Climbing fences, Understanding magic]
  - name: Host of a monster podcast
    positive_traits:
      [Monster lore, Interviewing, Recording gear, Trespassing, Wild theories, Online research, Running away,
       Rallying listeners, Spotting hoaxes, All-nighters]
    negative_traits: [Keeping quiet, Being believed, Camping]
  - name: Night-shift diner cook
    positive_traits:
      [Cooking, Skillet swinging, Local gossip, Reading customers, Unshockable, Putting out fires, Remembering faces,
       Fixing appliances, Bribing with pie, Breaking up fights]
    negative_traits: [Mornings, Map reading, Holding back opinions]
  - name: Alien exchange student
    positive_traits:
      [Advanced science, Mind reading, Gadgets, Levitating things, Stargazing, Mimicry, Fast learning,
       Turning invisible, Healing touch, Flying saucers]
    negative_traits: [Earth customs, Gym class, Telling lies]
  - name: Ghost of the town founder
    positive_traits:
      [Passing through walls, Vanishing, Haunting, Old secrets, Speechmaking, Forgotten tunnels, Cold spots,
       Consulting the dead, Ancient bylaws, Floating]
    negative_traits: [Holding things, Modern gadgets, Getting past dogs]
  - name: Paper-route detective
    positive_traits:
      [Cycling, Throwing, Shortcuts, Noticing changes, Befriending dogs, Climbing trees, Looking innocent,
       Secret codes, Hiding, Slingshots]
    negative_traits: [Being taken seriously, Heavy lifting, Staying up late]
  - name: Werewolf dog groomer
    positive_traits:
      [Tracking by scent, Animal handling, Sprinting, Growling, Scissor work, Sharp ears, Brawling, Digging,
       Howling for help, Quick healing]
    negative_traits: [Ignoring squirrels, Keeping calm, Formal dinners]
  - name: Librarian of the locked room
    positive_traits:
      [Research, Dead languages, Warding circles, Shushing, Moving silently, Town records, Puzzles, Mending things,
       Spotting fibs, Rolling ladders]
    negative_traits: [Shouting, Fistfights, Roughing it]
  - name: Jackalope rodeo champion
    positive_traits:
      [Leaping, Lassoing, Hanging on, Throwing voices, Antler charges, Dodging, Burrowing, Showing off,
       Desert survival, Campfire songs]
    negative_traits: [Sitting still, Pushing and shoving, Refusing a dare]
  - name: Retiree with a monster truck
    positive_traits:
      [Driving, Engine repair, Scolding, Baking, Knitting, Calling in favors, Winching, Fearlessness, Home remedies,
       Ramming gates]
    negative_traits: [Sneaking, Sprinting, Hearing whispers]
  - name: Agent from no such agency
    positive_traits:
      [Flashing a badge, Surveillance, Classified files, Poker face, Lockpicking, Judo, Odd gadgets, Tailing,
       Hiding evidence, Calling in helicopters]
    negative_traits: [Straight answers, Small talk, Dealing with children]
