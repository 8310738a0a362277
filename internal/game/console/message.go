package console

// Message is something to show. It holds values and no words, so that a Wording can translate or
// colour it. Each dialogue adds its own.
type Message interface{ IsMessage() }

// Question names something that a dialogue asks.
type Question string

// Every dialogue uses these messages.
type (
	// Prompt asks a question, for the first time or again after a refusal.
	Prompt struct {
		Question Question
		Again    bool
	}
	// Refusal says why an answer was not accepted.
	Refusal struct {
		Question Question
		Cause    error
	}
	// Abort says why the game cannot continue.
	Abort struct{ Cause error }
)

func (Prompt) IsMessage()  {}
func (Refusal) IsMessage() {}
func (Abort) IsMessage()   {}
