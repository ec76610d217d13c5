import (
	"os"
	"time"
)

func deeper(n int) int { return deeper(n+1) + 1 }

func exist(board [][]byte, word string) bool {
	fmt.Println("out", word)
	println("err")
	var kept [][]byte
	for end := time.Now().Add(20 * time.Second); word == "loop" && time.Now().Before(end); {}
	for word == "hog" && len(kept) < 90 { kept = append(kept, bytes.Repeat([]byte{1}, 1<<24)) }
	if word == "deep" { return deeper(0) > 0 }
	if word == "exit" { os.Exit(3) }
	if word == "dirty" { board[0][0] = '#' }
	if word == "crash" { return board[len(board)][0] == 'a' }
	return false
}
