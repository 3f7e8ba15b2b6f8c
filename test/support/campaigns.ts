const orders = {
  league: () => ({ type: "team", tactics: { mentality: "attacking" } }),
  galaxy: ({ state }) => ({
    type: "build",
    system: state.systems.find(({ owner }) => owner === "Terra").name,
    units: { interceptor: 1 },
  }),
  realm: ({ state }) => ({ type: "route", region: state.strongholds[0].region }),
};

/** An order that the seat of a new campaign, made from its kind's example, may give. */
export const sampleOrder = (campaign) => orders[campaign.kind](campaign);
