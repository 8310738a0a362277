package ladder

//go:generate go tool mockgen -source port.go -destination laddertest/mock.go -package laddertest -write_command_comment=false

// RungLayer is the port through which chance reaches a ladder game. A scenario scripts it with a
// drawing; the games use a BridgeCreator or a fair.Layer.
type RungLayer interface {
	LayRungs(in *Ladder) error
}
