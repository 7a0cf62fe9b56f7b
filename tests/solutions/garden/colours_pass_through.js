// expect: 18809 wrong-answer colours-pass-through
// Searches once for each colour and counts the cells at equal distance.
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [[n, m, g, r], ...map] = lines.map((line) => line.trim().split(" ").map(Number));
const sites = [];
map.forEach((row, y) => row.forEach((kind, x) => kind === 2 && sites.push([y, x])));

function distances(starts) {
  const dist = map.map((row) => row.map(() => -1));
  const queue = [...starts];
  for (const [y, x] of starts) dist[y][x] = 0;
  for (const [y, x] of queue) {
    for (const [ny, nx] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) {
      if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
      if (map[ny][nx] === 0 || dist[ny][nx] >= 0) continue;
      dist[ny][nx] = dist[y][x] + 1;
      queue.push([ny, nx]);
    }
  }
  return dist.flat();
}

function search(i, greens, reds) {
  if (greens.length > g || reds.length > r) return 0;
  if (greens.length === g && reds.length === r) {
    const red = distances(reds);
    return distances(greens).filter((d, cell) => d > 0 && d === red[cell]).length;
  }
  if (i === sites.length) return 0;
  return Math.max(
    search(i + 1, [...greens, sites[i]], reds),
    search(i + 1, greens, [...reds, sites[i]]),
    search(i + 1, greens, reds),
  );
}

console.log(String(search(0, [], [])));
