// Sines made of plain arithmetic, which every engine rounds alike.

export const TURN = 2 * Math.PI;

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** Within 1e-9 of the true value. */
export function sin(angle: number): number {
  const halfTurns = Math.round(angle / Math.PI);
  const x = angle - halfTurns * Math.PI;
  const x2 = x * x;
  const tail = 1 - (x2 / 72) * (1 - (x2 / 110) * (1 - x2 / 156));
  const value = x * (1 - (x2 / 6) * (1 - (x2 / 20) * (1 - (x2 / 42) * tail)));
  return halfTurns % 2 === 0 ? value : -value;
}

export const cos = (angle: number): number => sin(angle + Math.PI / 2);

export const hypot = (x: number, y: number, z = 0): number => Math.sqrt(x * x + y * y + z * z);
