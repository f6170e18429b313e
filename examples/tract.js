// Checks a level of Tract, measures it, and has the autopilot fly it.
import {
  checkLevel,
  createFlight,
  createPilot,
  geometryOf,
  LEVELS,
  outcome,
  paceOf,
  step,
  TICKS_PER_SECOND,
  view,
} from 'gauntlet-arcade/tract';

// A file's text would do as well.
const { level, valid, errors } = checkLevel(JSON.stringify(LEVELS[1]));
if (!level || !valid) throw new Error(errors.map(({ place, message }) => `${place}: ${message}`).join('\n'));

const tube = geometryOf(level);
console.log(`${level.name}: ${tube.length} long, ${tube.freeRadius(0).toFixed(1)} free at its start`);
console.log(`Pressure by beat: ${paceOf(level).pressure.join(', ')}`);

const flight = createFlight(level, 'novice');
const pilot = createPilot(flight);
let busiest = 0;
let end = outcome(flight);
while (!end) {
  step(flight, pilot());
  busiest = Math.max(busiest, view(flight).things.length);
  end = outcome(flight);
}
console.log(`${end.result} in ${(end.ticks / TICKS_PER_SECOND).toFixed(2)} s with ${end.score} points`);
console.log(`At most ${busiest} things were in sight.`);
