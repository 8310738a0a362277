package process

import "os"

// allProcesses lists the id of every process, among other names.
func allProcesses() []string {
	proc, err := os.Open("/proc")
	if err != nil {
		return nil
	}
	defer proc.Close()
	names, _ := proc.Readdirnames(0) // as many as there are
	return names
}

// sharesStreamsWith finds a child that has left the session. A daemon, which also closes the
// streams, is meant to outlive the program.
func (f family) sharesStreamsWith(pid string) bool {
	return f.errors.isOpenAs("/proc/"+pid+"/fd/2") || f.input.isOpenAs("/proc/"+pid+"/fd/0")
}
