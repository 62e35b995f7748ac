# Names for the space theme of every game. Any first name goes with any last name.
names:
  first:
    [Ace, Aiko, Alto, Amara, Andro, Anik, Apollo, Aria, Astra, Atlas, Axel, Bex, Blip, Bolt, Calix, Callisto, Carina,
     Cassio, Ceres, Chidi, Cosmo, Cyra, Dash, Dax, Deneb, Dex, Echo, Eka, Elara, Electra, Enzo, Eris, Esko, Farah,
     Fizz, Flux, Gemma, Gizmo, Halley, Helix, Hiro, Indra, Io, Ion, Isa, Jax, Jet, Jinx, Juno, Kai, Kepler, Kiran, Koa,
     Lazlo, Leda, Lumen, Luna, Lux, Mako, Mars, Maya, Mika, Mira, Nadir, Nebula, Neo, Nix, Noor, Nova, Nyla, Oberon,
     Omar, Onyx, Orion, Oz, Pax, Phoebe, Pixel, Pluto, Quark, Quinn, Ravi, Rhea, Rigel, Rix, Roz, Sagan, Sol, Stella,
     Suki, Sy, Tala, Tau, Tycho, Umbra, Uri, Vega, Vesper, Vox, Xan, Xiu, Yuri, Zadie, Zed, Zuri]
  last:
    [Achebe, Afterburn, Airlock, Altair, Andromeda, Antares, Aphelion, Apogee, Arcturus, Azimuth, Banerjee, Bellatrix,
     Betelgeuse, Blueshift, Booster, Brightside, Bulkhead, Canopus, Capella, Castellanos, Centauri, Chandra, Cometson,
     Corona, Countdown, Crater, Cygnus, Darkmatter, Deepfield, Delta-Vee, Doppler, Draco, Driftwell, Dustring, Eclipse,
     Equinox, Eridani, Faraday, Farside, Fomalhaut, Fusion, Gantry, Ganymede, Gigawatt, Gimbal, Graviton, Halflife,
     Heliopause, Hubble, Hyperion, Ironstar, Isotope, Jettison, Jovian, Kelvin, Kuiper, Lagrange, Lightspeed, Lodestar,
     Longhaul, Magellan, Mbeki, Meridian, Moondust, Nakamura, Neutrino, Nine, Novak, Okonkwo, Oort, Orbital, Parallax,
     Parsec, Payload, Perigee, Photon, Polaris, Procyon, Proxima, Pulsar, Quasar, Radian, Redshift, Retrograde,
     Ringside, Sato, Singh, Sirius, Skyhook, Slipstream, Solaris, Sprocket, Stardust, Sunspot, Tachyon, Telemetry,
     Terminus, Thruster, Titan, Umlaut, Vector, Voidwalker, Warpwell, Zenith, Zero-Two]
