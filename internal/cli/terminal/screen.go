package terminal

import (
	"syscall"

	tea "charm.land/bubbletea/v2"
)

// Show gives the screen to a model. However that ends, a signal included, the terminal is put back
// and then afterwards is called.
func (t *Terminal) Show(model tea.Model, afterwards func()) {
	var endedBy syscall.Signal
	catchEnding := func(_ tea.Model, message tea.Msg) tea.Msg {
		if key, isKey := message.(tea.KeyPressMsg); isKey && endingKeys[key.Keystroke()] != 0 {
			endedBy = endingKeys[key.Keystroke()]
			return tea.Quit()
		}
		return message
	}
	program := tea.NewProgram(model, tea.WithInput(t.in), tea.WithOutput(t.out), tea.WithoutSignalHandler(),
		tea.WithFilter(catchEnding))
	ended := make(chan struct{})
	finish, _ := t.guard.Do(func() error { return nil }, func() {
		program.Quit()
		<-ended
		afterwards()
	})
	_, _ = program.Run() // if the screen fails, the user still needs the output that follows
	close(ended)
	finish()
	if endedBy != 0 {
		t.guard.End(endedBy)
	}
}
