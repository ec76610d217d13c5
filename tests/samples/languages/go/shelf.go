import "fmt"

var _ = fmt.Sprint

type Shelf struct {
	room int
	name string
	kept []int
	seen []string
}

func NewShelf(room int, name string) Shelf { return Shelf{room: room, name: name} }

func (s *Shelf) Put(key int, words []string) {
	s.seen = append(words, s.seen...)
	if len(s.kept) < s.room { s.kept = append(s.kept, key) }
}
func (s *Shelf) Clear() { clear(s.kept); s.kept = nil }
func (s Shelf) Keys() []int { return s.kept }
func (s Shelf) Words() []string { return s.seen }
func (s Shelf) Flip(flags []bool) []bool {
	for i := range flags { flags[i] = !flags[i] }
	return flags
}
func (s Shelf) Pick(text string, at int, wanted bool, other byte) byte {
	if wanted { return text[at] }
	return other
}
func (s Shelf) Ragged(rows [][]int) [][]int { slices.Reverse(rows); return rows }
func (s Shelf) Turn(cell []int) []int { return []int{cell[1], cell[0]} }
func (s Shelf) count(cells [][]int) int { return len(cells) }
func (s Shelf) Label() string { return s.name }

type Log struct{ last []int }

func NewLog(first, second int) *Log { return &Log{[]int{first, second}} }
func (l *Log) Push(number int) []int { l.last[0], l.last[1] = l.last[1], number; return l.last }
