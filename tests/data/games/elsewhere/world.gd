extends Node

var gravity := 1200.0
