/** The maps of the custom tests, each as the rows inside a border. */
export const CUSTOM_MAPS: readonly (readonly string[])[] = [
  ["$XI", " @B"],
  ["$@ ", "XB ", " XS", "BXI"],
  [" @BT", "TX $"],
  ["I@", "$X"],
  ["XBW", "$@ ", "  X"],
  ["IB I", "E @I", " $X "],
  ["$T", "@T"],
  ["$B", " @"],
];
