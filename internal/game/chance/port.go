package chance

//go:generate go tool mockgen -source port.go -destination ../console/mock/random.go -package mock -write_command_comment=false

// Random draws a number from 0 to n-1.
type Random interface {
	IntN(n int) int
}
