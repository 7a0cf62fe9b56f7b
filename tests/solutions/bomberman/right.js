// expect: 16918 accepted -
// Reads /dev/stdin and maps the rows through at most two rounds of blasts.
const input = require("fs").readFileSync("/dev/stdin").toString().trim().split(/\s+/);
const [rows, cols, n] = input.slice(0, 3).map(Number);
let board = input.slice(3);

function explode(before) {
  const bomb = (y, x) => y >= 0 && y < rows && before[y][x] === "O";
  const hit = (y, x) =>
    bomb(y, x) || bomb(y - 1, x) || bomb(y + 1, x) || bomb(y, x - 1) || bomb(y, x + 1);
  return before.map((row, y) => [...row].map((_, x) => (hit(y, x) ? "." : "O")).join(""));
}

if (n % 2 === 0) {
  board = board.map(() => "O".repeat(cols));
} else if (n > 1) {
  board = explode(board);
  if (n % 4 === 1) board = explode(board);
}
console.log(board.join("\n"));
