accent: teal
face: slab
frame: double
