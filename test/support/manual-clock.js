/** A server's clock, which stands still until a test moves it. */
export function manualClock() {
  const alarms = new Set();
  let time = 1000;
  return {
    now: () => time,
    at(due, work) {
      const alarm = { due, work };
      alarms.add(alarm);
      return () => alarms.delete(alarm);
    },
    advance(ms) {
      const end = time + ms;
      for (;;) {
        const [next] = [...alarms].filter(({ due }) => due <= end).sort((one, other) => one.due - other.due);
        if (!next) break;
        alarms.delete(next);
        time = Math.max(time, next.due);
        next.work();
      }
      time = end;
    },
  };
}
