# Names for the mystery theme of every game. Any first name goes with any last name.
names:
  first:
    [Adele, Agnes, Alden, Alfie, Anton, Archie, Arlette, Augusta, Basil, Beatrix, Benedict, Bertie, Blanche, Bruno,
     Bunty, Carlotta, Cecil, Celeste, Clara, Claude, Clive, Conrad, Constance, Cyril, Daphne, Dashiell, Delia, Desmond,
     Dinah, Dolores, Dora, Edith, Edmund, Eloise, Elsa, Emil, Esme, Eudora, Felix, Fitz, Flora, Florian, Freddie,
     Georgia, Gideon, Gilda, Greta, Harlan, Harriet, Hector, Hedda, Horace, Hugo, Imogen, Irene, Iris, Ivan, Jules,
     Kitty, Lavinia, Lena, Leopold, Lionel, Lola, Lucian, Lulu, Mabel, Magnus, Margot, Maxine, Mei, Miles, Mina, Monty,
     Myrtle, Nadia, Nico, Nora, Octavia, Olive, Oscar, Percy, Philippa, Prudence, Rafael, Rex, Rita, Roland, Ruby,
     Rufus, Sabine, Silas, Simone, Sybil, Thea, Theo, Ursula, Valentine, Vera, Victor, Viola, Vivian, Wallace, Winnie,
     Zelda]
  last:
    [Abernathy, Archer, Ashcombe, Bannister, Baptiste, Beaumont, Bellamy, Blackwood, Blythe, Brandywine, Brass,
     Calloway, Carmichael, Carstairs, Chalk, Chen, Cheswick, Cordova, Crane, Crumpet, Dalrymple, Danvers, Dashwood,
     Delacroix, Devereux, Diamond, Drummond, Duval, Eastlake, Ellery, Fairfax, Falcone, Featherstone, Finnegan, Flint,
     Fontaine, Fortescue, Foxworth, Galloway, Gaslight, Gimlet, Graves, Greenbaum, Halloran, Harker, Hatchett,
     Haversham, Holloway, Ingleby, Ives, Jardine, Kane, Kapoor, Keyhole, Kincaid, Lacroix, Lamplighter, Larkin,
     Latimer, Lockhart, Loveday, Lyle, Maddox, Malone, Marchetti, Merriweather, Midnight, Montague, Moreau,
     Nightingale, Noir, Novello, O'Dare, Oyelaran, Paget, Pemberton, Penhallow, Petrov, Pettigrew, Plover, Quayle,
     Quintero, Rathbone, Ravenel, Redherring, Rosetti, Sallow, Savoy, Sharpe, Sinclair, Slate, St. Cloud, Sterling,
     Stiletto, Tanaka, Thackeray, Thorne, Trent, Underhill, Valdez, Vandermeer, Wexler, Whitlock, Wolcott, Zabriskie]
