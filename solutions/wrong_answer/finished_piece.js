// Bug: a piece on FINISH can be chosen again, which wastes the die. Reads with readline.
const readline = require('readline');

/** @type {number[]} */
let dice = [];

const FINISH = 21;
const score = [
  0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 0,
  13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35,
];
const next = score.map((_, cell) => cell + 1);
next[FINISH] = FINISH;
next[24] = next[26] = 30;
next[32] = 20;
const blue = new Map([[5, 22], [10, 25], [15, 27]]);

const pieces = [0, 0, 0, 0];

/**
 * @param {number} from
 * @param {number} die
 * @returns {number} the cell where the move ends
 */
function walk(from, die) {
  let cell = blue.get(from) ?? next[from];
  for (let step = 1; step < die; step++) cell = next[cell];
  return cell;
}

/**
 * @param {number} turn
 * @returns {number} the most that this turn and the later ones can score
 */
function dfs(turn) {
  if (turn === dice.length) return 0;
  let best = 0;
  for (let i = 0; i < 4; i++) {
    const from = pieces[i];
    if (pieces.indexOf(from) < i) continue;
    const to = walk(from, dice[turn]);
    if (to !== FINISH && pieces.includes(to)) continue;
    pieces[i] = to;
    best = Math.max(best, score[to] + dfs(turn + 1));
    pieces[i] = from;
  }
  return best;
}

readline
  .createInterface({ input: process.stdin })
  .on('line', (line) => (dice = line.trim().split(' ').map(Number)))
  .on('close', () => {
    console.log(dfs(0));
    process.exit();
  });
