package process

import "os"

// family is a program and every process that it has started.
type family struct {
	leader        *os.Process
	input, errors pipeID // the leader's standard input and standard error, if they are ours
}
