package game

//go:generate go tool mockgen -source ports.go -destination mock/ports.go -package mock -write_command_comment=false

// Input gives the player's answers, a line at a time.
type Input interface{ ReadLine() (string, error) }

// Output shows a text of one line or several.
type Output interface{ WriteLine(text string) }

// Random draws a number from 0 to n-1.
type Random interface{ IntN(n int) int }
