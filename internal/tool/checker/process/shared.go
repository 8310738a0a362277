package process

import (
	"context"
	"encoding/base64"
	"errors"
	"net/url"
	"sync/atomic"

	"dari/internal/harness/vocabulary"
	"dari/internal/tool/checker/driver"
)

// Shared plays one game after another in a host: a process that loads the program afresh for each. Whenever its
// game waits for input or is over, the host signals a read, and takes one command:
//
//	play VARIABLES   drop that game, and start one in this scene, which is written as a URL's query
//	type BASE64      send it input
//	end              end its input
//
// A game writes to the host's own streams. The host signals "ended STATUS" at a game's end, and "alone" if it
// cannot give the game what a process would. An exit, a flood or a limit ends the host, and the next game
// starts another. It serves the general steps, which know no prompts, and not the probes, which rest on chance.
type Shared struct {
	alone     *Driver
	command   []string
	free      chan *session // the hosts that no game is using, and nil for each that may be started
	losses    atomic.Int32
	isGivenUp atomic.Bool
}

// One host is the quickest, since its code is soon compiled. A program that keeps ending its host gains more from
// running side by side, so each host that it ends makes room for one more, up to this many.
const mostHosts = 16

// NewShared returns a driver of the same program as the given one, which plays the games that the host cannot.
func NewShared(alone *Driver, host []string) *Shared {
	d := &Shared{alone: alone, command: host, free: make(chan *session, mostHosts)}
	d.free <- nil
	return d
}

// Afresh returns a driver that starts a process for each game.
func (d *Shared) Afresh() driver.Driver { return d.alone.Afresh() }

// Start waits for a host, and starts a game there.
func (d *Shared) Start(ctx context.Context, scene vocabulary.Scene) (_ driver.Session, err error) {
	host := <-d.free
	if d.isGivenUp.Load() {
		d.free <- host
		return d.alone.Start(ctx, scene)
	}
	if host != nil && !host.loan.Reuse(scene.Files) {
		host.Close()
		host = nil
	}
	if host == nil {
		if host, err = d.alone.start(ctx, d.command, vocabulary.Scene{Files: scene.Files}, &habits{}); err != nil {
			d.free <- nil
			return nil, err
		}
	}
	variables := url.Values{}
	for name, value := range scene.Variables() {
		variables.Set(name, value)
	}
	return &hostedGame{Shared: d, ctx: ctx, host: host, commands: []string{"play " + variables.Encode()}}, nil
}

// Close stops the hosts. Every game must have been closed.
func (d *Shared) Close() {
	for range len(d.free) {
		if host := <-d.free; host != nil {
			host.Close()
		}
		d.free <- nil
	}
}

type hostedGame struct {
	*Shared
	ctx      context.Context
	host     *session
	commands []string // that the host has not been sent yet

	hasBeenTypedAt bool
	hasEnded       bool
	status         int
}

func (g *hostedGame) Send(text string) {
	if text != "" {
		g.commands = append(g.commands, "type "+base64.StdEncoding.EncodeToString([]byte(text)))
	}
	g.hasBeenTypedAt = true
}

func (g *hostedGame) EndInput() {
	g.commands = append(g.commands, "end")
	g.hasBeenTypedAt = true
}

// Await lets the game run until it waits or ends, even if an earlier part of the screen would be enough.
func (g *hostedGame) Await(ready func(driver.Screen) driver.Readiness) (screen driver.Screen, err error) {
	for len(g.commands) > 0 && !g.hasEnded && err == nil {
		var more driver.Screen
		more, err = g.carryOut()
		screen.Out, screen.Err = screen.Out+more.Out, screen.Err+more.Err
	}
	// As with a process, the end that follows what was looked for is left to the next call.
	if g.hasEnded && err == nil && ready(screen) != driver.Enough {
		screen.Ended, screen.Status = true, g.status
	}
	return screen, err
}

// carryOut sends the host the next command. It gives up on sharing if the game is slow, reads in a way that the
// host does not know or cannot start, since only a process of its own tells why.
func (g *hostedGame) carryOut() (driver.Screen, error) {
	host := g.host
	ctx, cancel := context.WithTimeout(g.ctx, g.alone.Timeout/2)
	defer cancel()
	host.Send(g.commands[0] + "\n")
	g.commands, host.ctx, host.hasBeenTypedAt = g.commands[1:], ctx, g.hasBeenTypedAt
	screen, err := limited{host}.Await(func(driver.Screen) driver.Readiness { return driver.Perhaps })
	now := host.output.peek()
	g.hasEnded, g.status = screen.Ended, screen.Status
	if now.hasGameEnded && err == nil {
		g.hasEnded, g.status, err = true, now.gameStatus, host.unstarted(now.gameStatus)
	}
	stopped, isStopped := errors.AsType[*driver.StoppedError](err)
	switch {
	case g.ctx.Err() != nil:
		return screen, g.ctx.Err()
	case isStopped && stopped.IsFlood:
		return screen, err
	case err == nil && !now.wantsOwnProcess && now.isLoaded && (g.hasEnded || now.waits(host.bytesSent)):
		return screen, nil
	}
	g.isGivenUp.Store(true)
	return screen, driver.ErrPlayAgain
}

func (g *hostedGame) StandIn() driver.StandIn {
	return driver.StandIn{IsLoaded: true, Receipt: g.host.readReceipt(), IsRemembered: true}
}

// Close keeps the host only if that waits for a command.
func (g *hostedGame) Close() {
	_, isOverLimit := g.host.process.Overrun()
	if isOverLimit || g.isGivenUp.Load() || !g.host.output.peek().waits(g.host.bytesSent) {
		g.host.Close()
		g.free <- nil
		if g.losses.Add(1) < mostHosts {
			g.free <- nil
		}
		return
	}
	g.host.takeNotes()
	g.host.output.forgetGame()
	g.free <- g.host
}
