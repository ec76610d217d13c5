var suggestedProducts = function (products, searchWord) {
  let fitting = [...products].sort();
  return [...searchWord].map((letter, i) => {
    fitting = fitting.filter((product) => product[i] === letter);
    return fitting.slice(0, 3);
  });
};
