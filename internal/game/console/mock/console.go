package mock

import (
	"go.uber.org/mock/gomock"

	"dari/internal/game/console"
)

// NewConsole returns a console whose ports are mocks, and the recorders of their expectations.
func NewConsole(mocks *gomock.Controller) (console.Console, *MockInputMockRecorder, *MockOutputMockRecorder) {
	in, out := NewMockInput(mocks), NewMockOutput(mocks)
	return console.Console{In: in, Out: out}, in.EXPECT(), out.EXPECT()
}
