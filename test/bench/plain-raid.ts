// The raid as a game would first write it, with one object a unit. It is the baseline for `odds`.
const types = {
  mercenary: { hp: 20, attack: 5, defence: 4, strong: "marksman", weak: "banditGunner" },
  musketeer: { hp: 15, attack: 7, defence: 3, strong: "bombThrower", weak: "bandit" },
  gunner: { hp: 8, attack: 12, defence: 1, strong: "bandit", weak: "bombThrower" },
  officer: { hp: 25, attack: 7, defence: 5, strong: "banditGunner", weak: "marksman" },
  bandit: { hp: 18, attack: 4, defence: 4, strong: "musketeer", weak: "gunner" },
  bombThrower: { hp: 10, attack: 8, defence: 2, strong: "gunner", weak: "musketeer" },
  banditGunner: { hp: 6, attack: 11, defence: 1, strong: "mercenary", weak: "officer" },
  marksman: { hp: 13, attack: 7, defence: 4, strong: "officer", weak: "mercenary" },
};

const coin = () => Math.random() < 0.5;

function lineUp({ units, morale = 50 }) {
  const line = Object.entries(units).flatMap(([type, count]) =>
    Array.from({ length: count }, () => ({ type, hp: types[type].hp })),
  );
  for (let last = line.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [line[last], line[other]] = [line[other], line[last]];
  }
  return { line, morale, size: line.length };
}

function strike(unit, own, enemy) {
  const [target] = enemy.line;
  const attack =
    (types[unit.type].attack + own.morale / 50 - 1) * (types[unit.type].strong === target.type ? 1.1 : 1);
  const defence =
    (types[target.type].defence + enemy.morale / 50 - 1) * (types[target.type].weak === unit.type ? 0.9 : 1);
  target.hp -= Math.round(1000 * Math.max(1, attack - defence)) / 1000;
  if (target.hp > 0.0005) return;
  enemy.line.shift();
  if (coin()) enemy.morale = Math.max(0, enemy.morale - 1);
  if (coin()) own.morale = Math.min(100, own.morale + 1);
}

const flees = ({ line, morale, size }) => morale === 0 || (morale < 20 && coin()) || line.length < size / 2;

/** The winning side. */
export function plainRaid({ sides }) {
  const armies = sides.map(lineUp);
  const order = coin() ? [0, 1] : [1, 0];
  for (;;) {
    const waiting = armies.map(({ line }) => [...line]);
    while (waiting.some((units) => units.length > 0)) {
      for (const side of order) {
        let unit = waiting[side].shift();
        while (unit && unit.hp <= 0.0005) unit = waiting[side].shift();
        if (unit) strike(unit, armies[side], armies[1 - side]);
        if (armies[1 - side].line.length === 0) return side;
      }
    }
    const [first, second] = armies;
    const fleeing = armies.map(flees);
    if (fleeing[0] !== fleeing[1]) return fleeing[0] ? 1 : 0;
    if (!fleeing[0]) continue;
    const lead =
      first.line.length / first.size - second.line.length / second.size || first.morale - second.morale;
    return (lead === 0 ? coin() : lead > 0) ? 0 : 1;
  }
}
