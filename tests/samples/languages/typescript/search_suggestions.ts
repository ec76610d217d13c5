function suggestedProducts(products: string[], searchWord: string): string[][] {
  const sorted = [...products].sort((a, b) => a.localeCompare(b));
  const lists: string[][] = [];
  let low = 0, high = sorted.length - 1;
  for (let i = 0; i < searchWord.length; i++) {
    while (low <= high && sorted[low][i] !== searchWord[i]) low++;
    while (low <= high && sorted[high][i] !== searchWord[i]) high--;
    lists.push(sorted.slice(low, Math.min(low + 3, high + 1)));
  }
  return lists;
}
