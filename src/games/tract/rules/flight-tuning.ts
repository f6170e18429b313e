export const FLIGHT = {
  hullRadius: 0.9,
  cruiseSpeed: 18,
  boostSpeed: 21.6,
  brakeSpeed: 10,
  /** Along the tube, in units a second each second. */
  acceleration: 22,
  steerSpeed: 15,
  /** The share of the gap to the stick's speed that one tick closes. */
  grip: 0.17,
  /** A bend throws the ship outward at its curvature times its speed times this. */
  sling: 7,
  rollTicks: 30,
  /** From the start of one roll to the next. */
  rollEveryTicks: 54,
  /** Steering in a roll, as a factor on the usual. */
  rollDash: 1.35,
  /** Speed and steering in mucus, as a factor on the usual. */
  mired: 0.55,
  /** The inward speed with which the ship leaves a wall. */
  rebound: 5,
};

export type FlightTuning = Readonly<typeof FLIGHT>;
