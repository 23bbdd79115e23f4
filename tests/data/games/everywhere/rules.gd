extends Node

const Sizes = preload("sizes.gd")
const BONUS = Sizes.STEP * 2.0

static var shared := 15.0
