// Four regions meet at a crossroads, and a road runs through each.
import type { MapBlock, Point } from "../../display.ts";
import { clamp, type Kind, withId } from "../state.ts";
import { isOwn, isSeated } from "../view.ts";
import { actionName, colourOf, percent, playerCell, type Reader } from "./reader.ts";

/** `x,y x,y …` */
function line(points: string): Point[] {
  return points.split(" ").map((point) => {
    const [x = 0, y = 0] = point.split(",").map(Number);
    return { x, y };
  });
}

// Each border runs from the crossroads to the coast, and each coast clockwise from one border to the next.
const borders = [
  line("400,300 338,312 270,292 196,306 120,288 62,302 14,292"),
  line("400,300 388,244 408,186 392,124 410,66 398,16"),
  line("400,300 466,288 536,308 612,292 690,312 742,298 788,308"),
  line("400,300 414,356 394,416 410,478 390,536 404,586"),
];
const coasts = [
  line("6,226 18,160 8,96 28,38 84,12 164,18 244,6 324,18"),
  line("470,6 552,16 636,6 718,14 772,40 792,104 782,172 794,240"),
  line("794,374 782,440 792,506 770,564 714,590 636,582 556,594 478,584"),
  line("328,594 248,584 166,594 86,586 30,560 8,498 18,432 6,362"),
];

interface Land extends Record<Kind | "label", Point> {
  road: Point[];
}

const lands: Land[] = [
  {
    label: { x: 200, y: 54 },
    camp: { x: 104, y: 142 },
    castle: { x: 296, y: 142 },
    road: line("10,244 80,256 150,246 220,256 290,254 350,272 400,300"),
  },
  {
    label: { x: 600, y: 54 },
    castle: { x: 504, y: 142 },
    camp: { x: 696, y: 142 },
    road: line("792,258 720,248 650,258 580,248 510,252 450,268 400,300"),
  },
  {
    label: { x: 600, y: 538 },
    castle: { x: 504, y: 414 },
    camp: { x: 696, y: 414 },
    road: line("790,346 720,352 650,342 580,352 510,346 450,330 400,300"),
  },
  {
    label: { x: 200, y: 538 },
    camp: { x: 104, y: 414 },
    castle: { x: 296, y: 414 },
    road: line("10,342 80,350 150,340 220,350 290,348 350,334 400,300"),
  },
];

/** The points of a road at which raids are marked, in the order in which they are used. */
const AMBUSHES = [3, 1, 4, 2, 5];
/** The raid risks at which a region looks calmest and hottest. */
const CALM = 20;
const HOT = 70;

export function mapOf(reader: Reader): MapBlock {
  const { seen, say } = reader;
  return {
    kind: "map",
    title: say({ en: "The realm", de: "Das Reich" }),
    scenery: "land",
    width: 800,
    height: 600,
    areas: seen.regions.map(({ id, name, risk }, index) => ({
      outline: outlineOf(index),
      label: name,
      note: say({ en: `${percent(reader, 100 - risk)} safe`, de: `${percent(reader, 100 - risk)} sicher` }),
      labelAt: landOf(reader, id).label,
      heat: clamp((risk - CALM) / (HOT - CALM), 0, 1),
    })),
    paths: [...roads(reader), ...marches(reader)],
    sites: seen.strongholds.map((stronghold) => ({
      ...siteOf(reader, stronghold.id),
      figure: stronghold.kind,
      label: stronghold.name,
      notes: [playerCell(reader, stronghold.owner)],
      ...colourOf(reader, stronghold.owner),
      marked: isOwn(stronghold),
      to: { at: stronghold.id },
    })),
    battles: battles(reader),
  };
}

function outlineOf(index: number): Point[] {
  const back = borders[(index + 1) % borders.length] ?? [];
  return [...(borders[index] ?? []), ...(coasts[index] ?? []), ...back.slice(1).reverse()];
}

function landOf({ seen }: Reader, region: string): Land {
  return lands[seen.regions.findIndex(({ id }) => id === region)] as Land;
}

function siteOf(reader: Reader, id: string): Point {
  const { region, kind } = withId(reader.seen.strongholds, id);
  return landOf(reader, region)[kind];
}

function ambushOn(reader: Reader, region: string, number: number): Point {
  return landOf(reader, region).road[AMBUSHES[number % AMBUSHES.length] as number] as Point;
}

function roads(reader: Reader): MapBlock["paths"] {
  const { seen, seat, say } = reader;
  return seen.regions.map(({ id }) => ({
    points: landOf(reader, id).road,
    style: "road",
    ...(isSeated(seen) &&
      seen.route === id && {
        ...colourOf(reader, seat),
        label: say({ en: "Your caravan", de: "Deine Karawane" }),
      }),
  }));
}

function marches(reader: Reader): MapBlock["paths"] {
  return reader.seen.strongholds.filter(isOwn).flatMap(({ id, owner, actions }) =>
    actions.map((action) => ({
      points: [
        siteOf(reader, id),
        action.do === "attack" ? siteOf(reader, action.target) : ambushOn(reader, action.target, 0),
      ],
      style: "march" as const,
      ...colourOf(reader, owner),
      label: actionName(reader, action),
    })),
  );
}

function battles(reader: Reader): MapBlock["battles"] {
  return reader.battles.map(({ id, tag }, index) => {
    const earlier = reader.battles.slice(0, index).filter((other) => other.tag.at === tag.at).length;
    if (tag.kind === "raid") return { ...ambushOn(reader, tag.at, earlier), battle: id };
    const { x, y } = siteOf(reader, tag.at);
    return { x: x + (earlier % 2 === 0 ? 58 : -58), y: y - 10, battle: id };
  });
}
