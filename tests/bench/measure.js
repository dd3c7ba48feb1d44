/** The median microseconds a call of each action. Their rounds alternate, so they meet the same noise. */
export function race(actions, rounds = 15) {
  const times = actions.map(() => []);
  for (let round = -2; round < rounds; round++) {
    actions.forEach((action, i) => {
      const start = performance.now();
      let calls = 0;
      for (; performance.now() - start < 60; calls++) action();
      if (round >= 0) times[i].push((1000 * (performance.now() - start)) / calls);
    });
  }
  return times.map(median);
}

/** The milliseconds that an action takes. */
export function timed(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** The total, median and worst milliseconds of each world's next ticks, which they take in turn. */
export function ticksOf(worlds, count) {
  const times = worlds.map(() => []);
  for (let tick = 0; tick < count; tick++) {
    worlds.forEach((world, i) => times[i].push(timed(() => world.step())));
  }
  return times.map((each) => ({
    total: each.reduce((sum, time) => sum + time),
    median: median(each),
    worst: Math.max(...each),
  }));
}

export const describe = (ticks) =>
  `median ${ticks.median.toPrecision(3)} ms a tick, worst ${ticks.worst.toPrecision(3)} ms`;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints one result, and says whether it meets its target. */
export function report(name, ratio, [relation, target], detail) {
  const met = relation === 'at least' ? ratio >= target : ratio <= target;
  console.log(
    `${name}: ${ratio.toFixed(2)}x (${met ? 'meets' : 'MISSES'} ${relation} ${target}x)\n  ${detail}`,
  );
}
