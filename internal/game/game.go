// Package game is the layer of the three katas: bridge, numbered and named. They share console and
// chance. The two ladder katas share ladder, and fair lays the rungs of the named one.
//
// It imports only the layer text. Its objects do no I/O: a kata talks through the ports in console.
package game
