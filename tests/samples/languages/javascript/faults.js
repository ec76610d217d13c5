const deeper = (n) => deeper(n + 1) + 1;

function exist(board, word) {
  console.log("out", word);
  console.error("err");
  for (const end = Date.now() + 20000; word === "loop" && Date.now() < end; );
  if (word === "hog") console.log(Array.from({ length: 90 }, () => new Array(1 << 21).fill(0.5)).length);
  if (word === "deep") return deeper(0) > 0;
  if (word === "exit") process.exit(3);
  if (word === "dirty") board[0][0] = "#";
  if (word === "crash") return board[board.length][0] === "a";
  return false;
}
