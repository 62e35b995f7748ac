short: >-
  Unofficial. Adapted and reworded from the Bigfoot Players Reference SRD by Jeff Moore (dreamsdragons.com),
  under CC BY 4.0 (creativecommons.org/licenses/by/4.0).
full: >-
  Adapted from the Bigfoot Players Reference SRD by Jeff Moore
  (https://www.dreamsdragons.com/2023/12/bigfoot-players-reference-srd.html), under CC BY 4.0
  (https://creativecommons.org/licenses/by/4.0/). It has been reworded, with odds and marked rulings added.
  This edition is unofficial.
