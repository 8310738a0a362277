package course

import "time"

//go:generate go tool mockgen -source ports.go -destination mock.go -package course -write_command_comment=false

// Clock is the port for "today is …".
type Clock interface {
	Now() time.Time
}

// Files is the port for "the file … holds:".
type Files interface {
	ReadFile(path string) (string, error)
}

// Shuffler is the port for "a shuffle puts … first".
type Shuffler interface {
	Shuffle(items []string) []string
}
