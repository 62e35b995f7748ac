# Names for the fantasy theme of every game. Any first name goes with any last name.
names:
  first:
    [Ailsa, Alaric, Aldith, Amabel, Anwen, Arden, Aster, Baldwin, Barnaby, Berrin, Bram, Branwen, Briar, Brisa, Bryony,
     Cadoc, Calla, Caspar, Cedric, Corin, Cressida, Dagny, Dara, Delwyn, Dorrit, Dunstan, Edda, Edric, Elowen, Ember,
     Emrys, Eskil, Fable, Farrow, Fenna, Fergus, Finch, Freya, Garrick, Gerda, Gisla, Godwin, Griselda, Gwyn, Hale,
     Hawise, Hob, Idris, Ilse, Ingram, Isolde, Ivo, Jessamy, Jory, Juna, Kasim, Keir, Kestrel, Lark, Leofric, Linnet,
     Lorcan, Lyra, Mabyn, Maddock, Marigold, Merrin, Mirabel, Mungo, Nessa, Nim, Nuala, Odo, Olwen, Orla, Osric,
     Perrin, Petra, Pim, Quill, Ragna, Rhoswen, Rook, Rowan, Runa, Sable, Saffron, Sigrun, Sorcha, Tamsin, Tancred,
     Tansy, Thora, Tobin, Tuck, Ulric, Una, Vesna, Wendel, Wilmot, Wren, Wystan, Yara, Yorick, Zora]
  last:
    [Amberley, Anvilsong, Applewhistle, Ashgrove, Barleycorn, Barrowby, Beetlebrow, Bellweather, Blackbriar,
     Bogwhistle, Bramblefoot, Brightwater, Broadbuckle, Candlewick, Cinderby, Cloudberry, Cobblewick, Copperkettle,
     Crookstaff, Crowfeather, Dapplegray, Deepdelve, Dewfall, Dimwood, Dragonsneeze, Duskwater, Eelmarsh, Elderflower,
     Emberfall, Evenfall, Fairweather, Fallowfield, Farthing, Fennimore, Flintwick, Foxglove, Frostwhisker,
     Gallowglass, Glimmerwick, Goodbushel, Goosefeather, Greenmantle, Grumblethorpe, Halfpenny, Hammerfall, Harrowgate,
     Hawthorn, Hearthside, Hedgerow, Highbough, Hollyhock, Honeywort, Inkhorn, Ironkettle, Ivybridge, Jackdaw,
     Kettleblack, Kingsfoil, Lanternlight, Larkrise, Lightfoot, Longbarrow, Mallowmere, Marshlight, Meadowsweet,
     Mistlethwaite, Moonpenny, Mossgrave, Mudlark, Nettlebed, Nightjar, Oakapple, Oddfellow, Otterburn, Owlglass,
     Pennyroyal, Pepperpot, Puddlefoot, Quickthorn, Quillfeather, Rainbarrel, Ravenscar, Rushlight, Saltmarsh,
     Sevenoaks, Silverbirch, Sparrowgrass, Starling, Stonecrop, Stoutheart, Tallowmere, Tanglewood, Thistledown,
     Thornapple, Threadneedle, Toadflax, Tumbledown, Underbough, Wayfarer, Weatherby, Whinberry, Willowherb,
     Winterbourne, Woolgather, Yarrow]
