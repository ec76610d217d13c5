var StreamChecker = function (words) {
  this.root = {}
  this.letters = []
  words.forEach(word => {
    let node = this.root
    for (const ch of word.split('').reverse()) {
      node[ch] = node[ch] || {}
      node = node[ch]
    }
    node.isEnd = true
  })
}

StreamChecker.prototype.query = function (letter) {
  this.letters.push(letter)
  let node = this.root
  let i = this.letters.length - 1
  while (node && i >= 0) {
    node = node[this.letters[i--]]
    if (node && node.isEnd) return true
  }
  return false
}
