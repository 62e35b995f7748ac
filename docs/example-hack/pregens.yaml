game: bigfoot
names: [Pinch, Barnaby, Old Limpet, Dulse, Winkle, Marina, Scuttle, Kelp]
descriptors:
  - {name: Nosy, strengths: [Peers Under Rocks, Knows the Gossip], struggles: [Leaving Things Alone]}
  - {name: Ancient, strengths: [Remembers Every Storm, Endless Patience], struggles: [Anything New]}
  - {name: Tiny, strengths: [Fits Any Crack, Easily Overlooked], struggles: [Open Water]}
  - {name: Bold, strengths: [Goes First, Stares Down Gulls], struggles: [Looking Foolish]}
  - {name: Dreamy, strengths: [Reads the Ripples, Has Odd Ideas], struggles: [Loud Noises]}
  - {name: Tidy, strengths: [Finds What Is Lost, Builds With Pebbles], struggles: [Mud]}
nouns:
  - name: Hermit Crab
    strengths: [{name: Hard to Crack, trick: Thimble Shell, kind: Gear}, Strong Pinch]
    struggles: [Moving House]
  - name: Starfish
    strengths: [{name: Never Lets Go, trick: A Sixth Arm, kind: Power}, Opens Anything]
    struggles: [Being Hurried]
  - name: Shrimp
    strengths: [{name: Darts Away, trick: Clear as Glass, kind: Power}, Cleans Wounds]
    struggles: [Nets]
  - name: Blenny
    strengths: [{name: Hops Over Rocks, trick: Cousin in the Next Pool, kind: Contact}, Sharp Teeth]
    struggles: [Long Shadows]
  - name: Octopus
    strengths: [{name: Solves Puzzles, trick: Puff of Ink, kind: Power}, Changes Colour]
    struggles: [Being Stared At]
  - name: Sea Snail
    strengths: [{name: Climbs Anything, trick: Silver Trail, kind: Power}, Shuts Out the World]
    struggles: [Dry Sand]
