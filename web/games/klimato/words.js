// The game's own names for things, as the referee sends them.

export const PILES = ["forest", "well", "mine"];
/** The resources that stay in the city that uses them. */
export const KEPT = ["hydrocarbon", "uranium", "waste"];
export const ENDINGS = {
  six_buildings: "Six buildings",
  no_resources: "Nobody can play",
  world_end: "The world ended",
};
export const FULL_CITY = 6;
