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

function timeTicks(worlds, count) {
  const times = worlds.map(() => []);
  for (let tick = 0; tick < count; tick++) {
    worlds.forEach((world, i) => times[i].push(timed(() => world.step())));
  }
  return times;
}

export const summarise = (times) => ({
  total: times.reduce((sum, time) => sum + time),
  median: median(times),
  worst: Math.max(...times),
});

/** The total, median and worst milliseconds of each world's next ticks, which they take in turn. */
export const ticksOf = (worlds, count) => timeTicks(worlds, count).map(summarise);

/**
 * The same for worlds that are made afresh and played three times. Each tick does the same work every
 * time, so its median leaves out the compiler's warming up and the machine's hiccups.
 */
export async function replayed(makeWorlds, count) {
  const plays = [];
  for (let play = 0; play < 3; play++) plays.push(timeTicks(await makeWorlds(), count));
  return plays[0].map((times, world) =>
    summarise(times.map((_, tick) => median(plays.map((play) => play[world][tick])))),
  );
}

export const worstOf = (ticks) => `${(1000 * ticks.worst).toFixed(0)} µs`;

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
