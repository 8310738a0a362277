// Package game is the wing of the three katas: bridge, numbered and named. They share ladder,
// console and chance.
//
// It imports only the wing text. Its objects do no I/O: a kata talks through the ports in console.
package game
