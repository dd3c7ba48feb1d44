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

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints one result, and says whether it meets its target. */
export function report(name, ratio, [relation, target], detail) {
  const met = relation === 'at least' ? ratio >= target : ratio <= target;
  console.log(
    `${name}: ${ratio.toFixed(2)}x (${met ? 'meets' : 'MISSES'} ${relation} ${target}x)\n  ${detail}`,
  );
}
