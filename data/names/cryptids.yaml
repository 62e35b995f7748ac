# Names for the cryptids theme of every game. Any first name goes with any last name.
names:
  first:
    [Abner, Ada, Alma, Amos, Arlo, Barb, Beau, Bernie, Bess, Birdie, Bo, Bonnie, Boone, Buck, Bud, Cal, Carmen, Cass,
     Chet, Clem, Cleo, Clover, Cora, Dale, Darcy, Deb, Del, Dewey, Dolly, Dot, Duane, Dusty, Earlene, Eddie, Effie,
     Elmer, Emmett, Enid, Etta, Fern, Floyd, Frankie, Gail, Gil, Goldie, Hank, Hattie, Hazel, Homer, Ida, Ike, Imani,
     Inez, Jasper, Jo, Josie, Jude, June, Kenji, Kit, Lacey, Lalo, Lem, Leon, Lorna, Lottie, Luz, Mack, Mae, Marisol,
     Maude, Merle, Midge, Milo, Minh, Nell, Norm, Odell, Ollie, Orson, Otis, Patsy, Pearl, Priya, Quincy, Ramona, Ray,
     Reba, Rosa, Roscoe, Rudy, Rusty, Sadie, Shay, Skeeter, Sunny, Tess, Toby, Trudy, Vern, Virgil, Wade, Wanda, Willa,
     Zeke]
  last:
    [Acorn, Alvarez, Applegate, Barlow, Beanblossom, Bellwether, Birchbark, Blevins, Bogg, Bramlett, Briarpatch,
     Buckwheat, Burdock, Cattail, Chowder, Cobb, Coldwater, Cornbread, Crabtree, Crawdad, Creekmore, Culpepper, Dabney,
     Dewberry, Dinkle, Dogwood, Doolittle, Duckworth, Dunlap, Elkhorn, Fernandez, Fiddlehead, Flapjack, Fogbottom,
     Gant, Goodnight, Gooseberry, Gravel, Griddle, Gunderson, Hackberry, Haywood, Hickory, Higgins, Hollow, Honeycutt,
     Hubcap, Huckabay, Ivey, Jessup, Juniper, Kettle, Kimura, Kowalski, Larkspur, Ledbetter, Lindqvist, Loon, Lumley,
     Mayhew, McGill, Millpond, Mossback, Mudd, Mulberry, Nettles, Nguyen, Oakes, Okafor, Ortega, Overby, Patel, Pawpaw,
     Peabody, Persimmon, Pickens, Pinecone, Plunkett, Possum, Puckett, Quarry, Ragweed, Rhubarb, Rutabaga, Sassafras,
     Sawyer, Shadwell, Skaggs, Sorrel, Spruce, Stump, Sumac, Swope, Tackett, Tadlock, Tibbets, Timberlane, Tubbs,
     Underbrush, Varney, Wagstaff, Whipple, Whittle, Yoder, Zook]
