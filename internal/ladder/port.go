package ladder

//go:generate go tool mockgen -source port.go -destination laddertest/mock.go -package laddertest -exclude_interfaces Random -write_command_comment=false

// RungLayer is the port through which chance reaches a ladder game. A scenario scripts it with a
// drawing; the games use a BridgeCreator or a FairLayer.
type RungLayer interface {
	LayRungs(in Ladder)
}

// Random draws a number from 0 to n-1.
type Random interface{ IntN(n int) int }
