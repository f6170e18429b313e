/** An input other than 0 ("nothing"), and the tick that takes it. Ticks count from 1. */
export type TimedInput = readonly [tick: number, input: number];

/** Hands out sorted inputs as ticks go by. */
export function inputReader(inputs: readonly TimedInput[]): (tick: number) => number {
  let next = 0;
  return (tick) => {
    while ((inputs[next]?.[0] ?? tick) < tick) next++;
    const entry = inputs[next];
    return entry?.[0] === tick ? entry[1] : 0;
  };
}
