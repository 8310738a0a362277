package player

import "time"

// WarnOfExits is what a learner's module is told before its scenarios are played.
var WarnOfExits = warnOfExits

// PlaceIn finds the learner's line in a stack.
var PlaceIn = placeIn

// Hurry shortens the wait for a stuck game.
func Hurry() { tick = 5 * time.Millisecond }
