import { Game, galaxy } from "../../src/index.ts";

/** Systems named "0", "1", … in a row. `extras` gives fields to them by name. */
export const chain = (length, extras = {}) =>
  Array.from({ length }, (_, at) => ({ name: `${at}`, links: at > 0 ? [`${at - 1}`] : [], ...extras[at] }));

export const empire = (name, fleets = {}, fields = {}) => ({
  name,
  fleets: Object.entries(fleets).map(([system, units]) => ({ system, units })),
  ...fields,
});

export const galaxyOf = (systems, empires, fields = {}, seed = "s") =>
  new Game(galaxy, { systems, empires, pirates: 0, ...fields }, { seed });

export const move = (from, to, units) => ({ type: "move", from: `${from}`, to: `${to}`, units });

/** An empire's ships by system. */
export const fleetsOf = ({ fleets }, name) =>
  Object.fromEntries(
    fleets.filter(({ empire }) => empire === name).map(({ system, units }) => [system, units]),
  );
